#include "formats/saves.hpp"

#include <doctest/doctest.h>

#include "formats/save_format.hpp"
#include "support/temp_folder.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

using namespace pushdown;
namespace fs = std::filesystem;

namespace {

/// As a file that lists only this button would.
template <class Control>
void give(Layout<Control>& layout, Button button, const std::vector<Control>& controls) {
    for (const Control control : controls)
        for (auto& others : layout.controls) std::erase(others, control);
    layout[button] = controls;
}

Path crowded_settings() {
    return to_path(PUSHDOWN_SOURCE_DIR "/tests/support/version_1/settings_crowded.json");
}

/// Differs from the defaults in every member that version 1 had.
Settings chosen() {
    Settings settings{.music{3},
                      .sound{10},
                      .fullscreen = true,
                      .shake = false,
                      .flashes = false,
                      .rumble = false,
                      .stack_display = false,
                      .speed = GameSpeed::slower,
                      .rules{Damage::off}};
    settings.bindings.keys.bind(Button::jump, Key::x);
    give(settings.bindings.pad, Button::shoot, {PadControl::right_trigger, PadControl::west});
    return settings;
}

std::set<ObjectId> ids(std::initializer_list<int> numbers) {
    std::set<ObjectId> all;
    for (const int number : numbers) all.insert(static_cast<ObjectId>(number));
    return all;
}

/// Of a level whose parcels' ids are their places.
std::vector<ObjectId> three_parcels(const std::string&) {
    return {ObjectId{0}, ObjectId{1}, ObjectId{2}};
}

Progress achieved() {
    return {{{"rooftops", {true, ids({0, 2}), Ticks{4321}}}, {"foundry", {false, ids({1})}}}};
}

std::string text_of(const Path& file) {
    return read_file(file, 1U << 21U);
}

void play_and_save(Saves& saves) {
    saves.settings = chosen();
    saves.progress = achieved();
    saves.save();
}

bool told_once(Saves& saves, std::string_view words) {
    const auto notices = saves.take_notices();
    return notices.size() == 1 && notices.front().find(words) != std::string::npos;
}

void check_holds_the_samples(const Path& folder) {
    Saves saves{folder, three_parcels};
    CHECK(saves.take_notices().empty());
    CHECK(saves.settings == chosen());
    CHECK(saves.progress == achieved());
}

void check_kept_aside(const std::string& stem, const std::string& text, std::string_view words) {
    CAPTURE(text);
    const TempFolder folder;
    folder.write(stem + ".json", text);
    Saves saves{folder.path()};
    CHECK(told_once(saves, words));
    CHECK(saves.settings == Settings{});
    CHECK(saves.progress == Progress{});
    play_and_save(saves);
    CHECK(text_of(folder / (stem + ".kept-1.json")) == text);
    check_holds_the_samples(folder.path());
}

}  // namespace

TEST_CASE("a first launch has the defaults, says nothing, and writes nothing until a change") {
    const TempFolder folder;
    Saves saves{folder.path()};
    saves.save();
    CHECK(saves.settings == Settings{});
    CHECK(saves.take_notices().empty());
    CHECK(fs::is_empty(folder.path()));
}

TEST_CASE("settings and progress survive a restart, in a folder that is made if need be") {
    const TempFolder folder;
    Saves saves{folder / "not yet"};
    play_and_save(saves);
    check_holds_the_samples(folder / "not yet");
}

TEST_CASE("the ghost is saved by name, and read in any letter case") {
    for (const GhostChoice ghost : {GhostChoice::off, GhostChoice::best, GhostChoice::par})
        CHECK(decode_settings(encode(Settings{.ghost = ghost})).ghost == ghost);
    CHECK(decode_settings(R"({"version": 1, "ghost": "PAR"})").ghost == GhostChoice::par);
    CHECK_THROWS_AS(decode_settings(R"({"version": 1, "ghost": "worst"})"), BadSave);
}

// Never update these samples: players have files like them.
TEST_CASE("files of format version 1 still open, also with CRLF and a byte order mark") {
    const Path samples = to_path(PUSHDOWN_SOURCE_DIR "/tests/formats/saves_version_1");
    const TempFolder plain;
    const TempFolder edited;
    for (const char* name : {"settings.json", "progress.json"}) {
        std::string text = "\xEF\xBB\xBF";
        for (const char c : text_of(samples / name)) text += c == '\n' ? "\r\n" : std::string{c};
        plain.write(name, text_of(samples / name));
        edited.write(name, text);
    }
    check_holds_the_samples(plain.path());
    check_holds_the_samples(edited.path());
}

TEST_CASE("the very files that the first release wrote open whole") {
    const TempFolder folder;
    fs::copy(to_path(PUSHDOWN_SOURCE_DIR "/tests/support/version_1"), folder.path());
    Saves saves{folder.path(), three_parcels};
    Settings settings{.music{6}, .shake = false};
    give(settings.bindings.keys, Button::jump, {Key::q, Key::space});
    CHECK(saves.take_notices().empty());
    CHECK(saves.settings == settings);
    CHECK(saves.progress ==
          Progress{{{"rooftops", {true, ids({0}), Ticks{374}}}, {"foundry", {}}}});
}

TEST_CASE("a button that is newer than the file gets only those of its defaults that are free") {
    using enum PadControl;
    const auto [keys, pad] = decode_settings(text_of(crowded_settings())).bindings;
    CHECK(keys[Button::jump] == std::vector{Key::c, Key::space});
    CHECK(keys[Button::shoot] == std::vector{Key::k, Key::v});
    CHECK(keys[Button::dash] == std::vector{Key::l});
    CHECK(keys[Button::slash].empty());
    CHECK(pad[Button::jump] == std::vector{right_trigger, south});
    CHECK(pad[Button::shoot] == std::vector{north, east});
    CHECK(pad[Button::dash].empty());
    CHECK(pad[Button::slash].empty());
}

TEST_CASE("a button with no control is named at each launch, until it is given one" *
          doctest::test_suite("ci")) {
    const TempFolder folder;
    folder.write("settings.json", text_of(crowded_settings()));
    Saves saves{folder.path()};
    CHECK(told_once(saves, "not set for: Dash, Slash"));

    saves.settings.bindings.pad.bind(Button::dash, PadControl::east);
    saves.save();
    Saves later{folder.path()};
    CHECK(told_once(later, "not set for: Slash"));
    CHECK(later.settings == saves.settings);
    CHECK(later.settings.bindings.pad[Button::dash] == std::vector{PadControl::east});
    CHECK(later.settings.bindings.pad[Button::shoot] == std::vector{PadControl::north});
}

TEST_CASE("what a file leaves out takes its default") {
    CHECK(decode_settings(R"({"version": 1, "shake": false})") == Settings{.shake = false});
}

TEST_CASE("a file cut at any byte is noticed") {
    const auto check_cuts = [](std::string_view text, auto decode) {
        for (std::size_t size = 0; size <= text.rfind('}'); ++size)
            CHECK_THROWS_AS(decode(text.substr(0, size)), BadSave);
    };
    check_cuts(encode(chosen()), decode_settings);
    check_cuts(encode(achieved()), decode_progress);
}

TEST_CASE("an empty, cut-off, broken or newer file is kept aside, and the player is told") {
    for (const char* stem : {"settings", "progress"}) {
        check_kept_aside(stem, "", "is empty");
        check_kept_aside(stem, "{\n  \"version\": 1\n", "cut off");
        check_kept_aside(stem, std::string(100, '\0'), "damaged");
        check_kept_aside(stem, "[1]", "damaged");
        check_kept_aside(stem, R"({"version": 3})", "newer");
    }
    check_kept_aside("settings", R"({"version": 1, "shake": false, "damage": 3})", "\"damage\"");
    check_kept_aside("progress", R"({"version": 1, "stages": {"a": {"best_ticks": -1}}})",
                     "\"best_ticks\"");
}

TEST_CASE("values that the options screen could not have made are refused") {
    for (const std::string entry :
         {R"("music_volume": 11)", R"("sound_volume": 1.5)", R"("sound_volume": 1e30)",
          R"("speed_percent": 0)", R"("rumble": "yes")", R"("keys": [])",
          R"("keys": {"jump": [41]})", R"("keys": {"jump": [27], "shoot": [27]})",
          R"("keys": {"jump": [999]})", R"("keys": {"jump": [5, 6, 8]})",
          R"("pad": {"jump": ["start"]})", R"("pad": {"jump": ["pedal"]})",
          R"("pad": {"jump": [0]})"}) {
        CAPTURE(entry);
        CHECK_THROWS_AS(decode_settings(R"({"version": 1, )" + entry + "}"), BadSave);
    }
}

TEST_CASE("a file kept aside never replaces an earlier one") {
    const TempFolder folder;
    folder.write("progress.kept-1.json", "first");
    folder.write("progress.json", "second");
    Saves saves{folder.path()};
    CHECK(told_once(saves, "progress.kept-2.json"));
    CHECK(text_of(folder / "progress.kept-1.json") == "first");
    CHECK(text_of(folder / "progress.kept-2.json") == "second");
}

TEST_CASE("a file that cannot be read is never overwritten, and the other is still saved") {
    const TempFolder folder;
    const std::string huge(1'500'000, ' ');
    folder.write("progress.json", huge);
    Saves saves{folder.path()};
    play_and_save(saves);
    CHECK(told_once(saves, "progress.json cannot be read"));
    CHECK(fs::file_size(folder / "progress.json") == huge.size());
    CHECK(Saves{folder.path()}.settings == chosen());
}

TEST_CASE("with no folder to save in, the game plays and the player is told once") {
    const TempFolder folder;
    for (const Path& missing : {Path{}, folder.write("a file", "") / "folder"}) {
        Saves saves{missing};
        play_and_save(saves);
        saves.save();
        CHECK(told_once(saves, "Cannot save"));
        CHECK(saves.progress == achieved());
    }
}

TEST_CASE("two copies of the game keep each other's progress, options and bindings") {
    const TempFolder folder;
    Saves one{folder.path()};
    Saves other{folder.path()};
    Settings both;
    const auto change = [&](Saves& saves, auto how) {
        how(saves.settings);
        how(both);
        saves.save();
    };
    one.progress.merge("rooftops", {true, ids({0}), Ticks{4321}});
    other.progress.merge("rooftops", {true, ids({2}), Ticks{5000}});
    other.progress.merge("foundry", {false, ids({1})});
    change(one, [](Settings& its) { its.music = {3}; });
    change(other, [](Settings& its) { its.shake = false; });
    change(one, [](Settings& its) { its.bindings.keys.bind(Button::jump, Key::q); });
    change(other, [](Settings& its) { its.bindings.keys.bind(Button::up, Key::r); });
    CHECK(Saves{folder.path()}.settings == both);
    CHECK(Saves{folder.path()}.progress == achieved());
    CHECK(other.progress == achieved());

    // One key cannot serve two buttons, so here the later layout wins.
    other.settings.bindings.keys.bind(Button::shoot, Key::q);
    other.save();
    both.bindings = other.settings.bindings;
    CHECK(Saves{folder.path()}.settings == both);
}

TEST_CASE("a file that is spoilt while the game runs is kept aside too") {
    const TempFolder folder;
    Saves saves{folder.path()};
    folder.write("progress.json", R"({"version": 3})");
    play_and_save(saves);
    CHECK(told_once(saves, "newer"));
    CHECK(text_of(folder / "progress.kept-1.json") == R"({"version": 3})");
    check_holds_the_samples(folder.path());
}

#ifndef _WIN32
TEST_CASE("copies of the game that save at the same moment lose nothing") {
    constexpr int copies = 4;
    constexpr int saves_each = 25;
    const TempFolder folder;
    for (int copy = 0; copy < copies; ++copy) {
        if (fork() != 0) continue;
        for (int save = 0; save < saves_each; ++save) {
            Saves saves{folder.path()};
            saves.progress.merge("core", {false, ids({copy * saves_each + save})});
            saves.save();
        }
        _exit(0);
    }
    for (int copy = 0; copy < copies; ++copy) wait(nullptr);
    CHECK(Saves{folder.path()}.progress.of("core").parcels.size() == copies * saves_each);
}

TEST_CASE("a bad file in a read-only folder is left alone, even once the folder can be written") {
    const TempFolder folder;
    fs::permissions(folder.write("progress.json", "{"), fs::perms::all);
    fs::permissions(folder.path(), fs::perms{0555});
    const bool root = geteuid() == 0;  // whom no permission stops
    if (root) REQUIRE(seteuid(65534) == 0);
    Saves saves{folder.path()};
    CHECK(told_once(saves, "is cut off or damaged. It is left as it is"));
    play_and_save(saves);
    CHECK(told_once(saves, "Cannot save"));
    if (root) REQUIRE(seteuid(0) == 0);

    fs::permissions(folder.path(), fs::perms::owner_all);
    saves.save();
    CHECK(text_of(folder / "progress.json") == "{");
    CHECK(Saves{folder.path()}.settings == chosen());
}

TEST_CASE("a disk that fills during a save loses nothing, and the next save catches up") {
    const TempFolder folder;
    Saves saves{folder.path()};
    play_and_save(saves);
    saves.progress.merge("core", {.cleared = true});

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{20, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    saves.save();
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK(told_once(saves, "Cannot save"));
    check_holds_the_samples(folder.path());
    saves.save();
    CHECK(Saves{folder.path()}.progress.of("core").cleared);
}
#endif

TEST_CASE("merging a run keeps the best of both") {
    Progress progress;
    CHECK_FALSE(progress.merge("core", {false, ids({1}), Ticks{10}}));
    CHECK(progress.of("core") == StageRecord{false, ids({1})});
    CHECK(progress.merge("core", {true, ids({0}), Ticks{900}}));
    CHECK_FALSE(progress.merge("core", {true, {}, Ticks{900}}));
    CHECK_FALSE(progress.merge("core", {true, ids({2}), std::nullopt}));
    CHECK(progress.merge("core", {true, {}, Ticks{899}}));
    CHECK_FALSE(progress.merge("core", {}));
    CHECK(progress.of("core") == StageRecord{true, ids({0, 1, 2}), Ticks{899}});
    CHECK(progress.of("boss") == StageRecord{});
}

TEST_CASE("no series of rebindings leaves a button unbound or a key with two buttons") {
    std::seed_seq seed{1};
    std::mt19937 random{seed};
    Settings settings;
    for (int round = 0; round < 300; ++round) {
        const Button button = all_buttons.at(random() % all_buttons.size());
        const auto key = static_cast<Key>(static_cast<unsigned>(Key::a) + random() % 26);
        settings.bindings.keys.bind(button, key);
        CHECK(settings.bindings.keys[button].front() == key);
        CHECK(decode_settings(encode(settings)) == settings);  // which refuses a doubled key
        CHECK(std::ranges::count(settings.bindings.keys.controls, std::vector<Key>{}) == 0);
    }
}
