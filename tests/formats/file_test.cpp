#include "formats/file.hpp"

#include "formats/refusal.hpp"
#include "formats/text.hpp"
#include "support/temp_folder.hpp"

#ifdef __linux__
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#endif

namespace pushdown::file_test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

std::ptrdiff_t files_in(const TempFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST_CASE("any bytes come back from a file with any name") {
    const TempFolder folder;
    const Path file = folder / to_path("уровень #1.txt");
    const std::string bytes = times(40'000, "a\0\r\n\x1a\xff"sv);
    write_file(file, "old");
    write_file(file, bytes);
    CHECK(read_file(file, bytes.size()) == bytes);
    CHECK(to_text(file.filename()) == "уровень #1.txt");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("a file that cannot be read or written is named, with the cause") {
    const TempFolder folder;
    CHECK_REFUSED(read_file(folder / "gone", 9), "gone: cannot read it: No such file");
    CHECK_REFUSED(read_file(folder.path(), 9), "this is a folder");
    CHECK_REFUSED(read_file(folder.write("big", "1234"), 3), "too many bytes: the limit is 3");
    CHECK_REFUSED(write_file(folder.path(), ""), "this is a folder");
    CHECK_REFUSED(write_file(folder / "no" / "way", ""), "way: cannot write it: No such file");
}

TEST_CASE("a read-only file is not replaced") {
    const TempFolder folder;
    const Path file = folder.write("kept", "old");
    fs::permissions(file, fs::perms::owner_read);
    CHECK_REFUSED(write_file(file, "new"), "Permission denied");
    CHECK(read_file(file, 9) == "old");
}

TEST_CASE("text loses its byte order mark, and what is not text is refused") {
    CHECK(text_of("\xef\xbb\xbfhi", "a") == "hi");
    CHECK(text_of("\xef\xbb\xbf\xef\xbb\xbfhi", "a") == "hi");
    CHECK_REFUSED(text_of("", "a"), "a: the file is empty");
    CHECK_REFUSED(text_of("\xff\xfeh\0i\0"sv, "a"), "save it as UTF-8");
}

TEST_CASE("a quoted value is one short line of whole letters") {
    CHECK(quote("a\nb\x1b") == R"("a\x0ab\x1b")");
    CHECK(quote(std::string{"a"}.append(times(99, "é"))) ==
          std::string{"\"a"}.append(times(40, "é")) + "...\"");
}

TEST_CASE("a number is all of its text, and finite") {
    CHECK(to_real("-1.5e2") == -150);
    for (const char* text : {"", "1,5", "1 2", "2px", "nan", "inf", "1e999"}) CHECK(!to_real(text));
    CHECK(!to_whole<int>("99999999999"));
}

#ifdef __linux__
TEST_CASE("a save goes through a link, and keeps the file's permissions") {
    const TempFolder folder;
    const Path file = folder.write("dotfiles/settings", "old");
    const auto shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(file, shared);
    fs::create_symlink("dotfiles/settings", folder / "link");
    write_file(folder / "link", "new");
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(read_file(file, 9) == "new");
    CHECK(fs::status(file).permissions() == shared);
}

TEST_CASE("a link to nothing gets its file, and a loop of links is an error") {
    const TempFolder folder;
    fs::create_symlink("later", folder / "link");
    write_file(folder / "link", "new");
    CHECK(read_file(folder / "later", 9) == "new");
    fs::create_symlink("loop", folder / "loop");
    CHECK_REFUSED(write_file(folder / "loop", ""), "loop: cannot write it");
}

TEST_CASE("a save that runs out of room leaves the old content, and nothing else") {
    const TempFolder folder;
    const Path file = folder.write("progress", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    CHECK_REFUSED(write_file(file, std::string(200, 'x')), "progress: cannot write it");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    CHECK(read_file(file, 999) == "old");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("a kill in the middle of a save leaves the old content, and the next save works") {
    const TempFolder folder;
    const Path file = folder.write("progress", "old");
    const pid_t saver = fork();
    if (saver == 0) {
        const rlimit tight{100, 100};
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });  // At the hundredth byte.
        setrlimit(RLIMIT_FSIZE, &tight);
        write_file(file, std::string(200, 'x'));
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(saver, &status, 0);
    CHECK(WTERMSIG(status) == SIGKILL);
    CHECK(read_file(file, 999) == "old");
    write_file(file, "new");
    CHECK(read_file(file, 999) == "new");
}

TEST_CASE("a pipe is written to and read from, not replaced") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    write_file("/dev/fd/" + std::to_string(ends[1]), "30 right");
    close(ends[1]);
    CHECK(read_file("/dev/fd/" + std::to_string(ends[0]), 99) == "30 right");
    close(ends[0]);
}

TEST_CASE("an output stream that the shell pointed at a file keeps what it had") {
    const TempFolder folder;
    const Path file = folder.write("log", "first ");
    const int stream = open(file.c_str(), O_WRONLY | O_APPEND);
    write_file("/dev/fd/" + std::to_string(stream), "second");
    close(stream);
    CHECK(read_file(file, 99) == "first second");
}

TEST_CASE("a stream with no end is refused at the limit") {
    CHECK_REFUSED(read_file("/dev/zero", 1000), "too many bytes");
}
#endif

}  // namespace
}  // namespace pushdown::file_test
