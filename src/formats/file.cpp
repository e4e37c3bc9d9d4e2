#include "formats/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include "formats/text.hpp"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace pushdown {
namespace {

namespace fs = std::filesystem;

struct Close {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};

using Stream = std::unique_ptr<std::FILE, Close>;

// The standard library cannot wait for the disk or lock, so these are each system's own.
#ifdef _WIN32
Stream open_stream(const Path& file, const char* mode) {
    return Stream(_wfopen(file.c_str(), Path(mode).c_str()));
}

bool reach_disk(const Stream& stream) {
    return _commit(_fileno(stream.get())) == 0;
}

Stream lock_folder(const Path& folder) {
    Stream stream = open_stream(folder / "lock", "ab");
    OVERLAPPED start{};
    if (stream)
        LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream.get()))),
                   LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &start);
    return stream;
}
#else
Stream open_stream(const Path& file, const char* mode) {
    return Stream(std::fopen(file.c_str(), mode));
}

bool reach_disk(const Stream& stream) {
    return fsync(fileno(stream.get())) == 0;
}

Stream lock_folder(const Path& folder) {
    Stream stream = open_stream(folder, "rb");
    if (stream) flock(fileno(stream.get()), LOCK_EX);
    return stream;
}
#endif

void require(bool worked) {
    if (!worked) throw std::system_error(errno, std::generic_category());
}

void refuse_folder(const Path& file) {
    std::error_code unknown;
    if (fs::is_directory(file, unknown)) throw FileError(file, "this is a folder, not a file");
}

void put(const Stream& stream, std::string_view content) {
    require(stream != nullptr);
    require(content.empty() || std::fwrite(content.data(), content.size(), 1, stream.get()) == 1);
    require(std::fflush(stream.get()) == 0);
}

/// The name that a new file must take, or nothing if the path leads to a device or an open stream.
std::optional<Path> name_to_replace(Path file) {
    if (fs::is_other(fs::status(file))) return std::nullopt;
    for (file = fs::absolute(file); fs::is_symlink(file);
         file = file.parent_path() / fs::read_symlink(file)) {
        // /dev/stdout leads through here, even when the shell has pointed it at a plain file.
        if (to_text(fs::canonical(file.parent_path())).starts_with("/proc/")) return std::nullopt;
    }
    return file;
}

/// Where a file's new content waits until it is whole. A read-only file is refused.
Path draft_for(const Path& file) {
    if ((fs::status(file).permissions() & fs::perms::owner_write) == fs::perms::none)
        throw std::system_error(std::make_error_code(std::errc::permission_denied));
    return file.parent_path() / fmt::format(".{:08x}.tmp", std::random_device{}());
}

FileError write_error(const Path& file, const std::system_error& error) {
    return {file, "cannot write it: " + error.code().message()};
}

void replace(const Path& file, std::string_view content) {
    const fs::file_status old = fs::status(file);
    const Path draft = draft_for(file);
    try {
        Stream stream = open_stream(draft, "wb");
        require(stream != nullptr);
        std::error_code unsupported;  // As on a FAT memory stick.
        if (fs::exists(old)) fs::permissions(draft, old.permissions(), unsupported);
        put(stream, content);
        require(reach_disk(stream));
        stream.reset();
        fs::rename(draft, file);
    } catch (const std::system_error&) {
        std::error_code never_made;
        fs::remove(draft, never_made);
        throw;
    }
    // The new name lasts through a power cut once its folder does, where folders can be opened.
    if (const Stream folder = open_stream(file.parent_path(), "rb")) reach_disk(folder);
}

}  // namespace

FileError::FileError(const Path& file, std::string_view cause)
    : std::runtime_error(fmt::format("{}: {}", to_text(file), cause)) {}

FileError::FileError(const Path& file, std::size_t line, std::string_view cause)
    : std::runtime_error(fmt::format("{}:{}: {}", to_text(file), line, cause)) {}

std::string to_text(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Path to_path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string read_start(const Path& file, std::size_t count) try {
    refuse_folder(file);
    const Stream stream = open_stream(file, "rb");
    require(stream != nullptr);

    // In blocks, since a pipe does not know its size.
    constexpr std::size_t block = 1U << 16U;
    std::string bytes;
    std::error_code unknown;
    if (const auto size = fs::file_size(file, unknown); !unknown)
        bytes.reserve(static_cast<std::size_t>(std::min<std::uintmax_t>(size + 1, count)));
    while (bytes.size() < count && std::feof(stream.get()) == 0) {
        const std::size_t had = bytes.size();
        const std::size_t room = bytes.capacity() - had;
        bytes.resize(had + std::min(room > 0 ? room : block, count - had));
        bytes.resize(had + std::fread(&bytes[had], 1, bytes.size() - had, stream.get()));
        require(std::ferror(stream.get()) == 0);
    }
    return bytes;
} catch (const std::system_error& error) {
    throw FileError(file, "cannot read it: " + error.code().message());
}

std::string read_file(const Path& file, std::size_t most_bytes) {
    std::error_code unknown;
    if (const auto size = fs::file_size(file, unknown); unknown || size <= most_bytes) {
        std::string bytes = read_start(file, std::max(most_bytes, most_bytes + 1));
        if (bytes.size() <= most_bytes) return bytes;
    }
    throw FileError(file, too_many("bytes", most_bytes));
}

void write_file(const Path& file, std::string_view content) try {
    refuse_folder(file);
    if (const auto name = name_to_replace(file)) {
        replace(*name, content);
    } else {
        put(open_stream(file, "ab"), content);
    }
} catch (const std::system_error& error) {
    throw write_error(file, error);
}

void require_writable(const Path& file) try {
    refuse_folder(file);
    if (const auto name = name_to_replace(file)) {
        const Path draft = draft_for(*name);
        require(open_stream(draft, "wb") != nullptr);
        fs::remove(draft);
    }
} catch (const std::system_error& error) {
    throw write_error(file, error);
}

bool is_stream(const Path& file) {
    return !name_to_replace(file);
}

bool has_content(const Path& file) {
    return fs::is_regular_file(file) && fs::file_size(file) > 0 && !is_stream(file);
}

Path numbered(const Path& file) {
    for (int number = 1;; ++number) {
        Path name = file.parent_path() / file.stem();
        name += fmt::format("-{:03}", number);
        name += file.extension();
        if (!fs::exists(fs::symlink_status(name))) return name;
    }
}

FolderLock::FolderLock(const Path& folder) : held_(lock_folder(folder)) {}

}  // namespace pushdown
