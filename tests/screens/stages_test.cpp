#include "player.hpp"

namespace pushdown::screens {
namespace {

/// Adds objects to the corridor.
void write_corridor(const Player& player, const Path& file, const std::string& objects) {
    std::string text = read_file(player.files.levels / "corridor.tmx", 1 << 20);
    player.files.folder.write(file, text.insert(text.find("</objectgroup>"), objects));
}

const std::string parcel_on_the_left = R"(<object id="9" type="parcel" x="30" y="16"/>)";

void copy_progress(const Player& player, const char* name) {
    const Path released = to_path(PUSHDOWN_SOURCE_DIR "/tests/support/version_1");
    player.files.folder.write(player.files.preferences / "progress.json",
                              read_file(released / name, 1 << 20));
}

std::string open_stages(Player& player) {
    std::string names;
    for (const Stage& stage : player.game().assets.stages)
        if (player.game().records.is_open(stage)) names += stage.name + " ";
    return names;
}

}  // namespace

TEST_CASE_FIXTURE(Player, "a parcel stays collected when another is put before it") {
    pick().clear_stage().pick(2);
    write_corridor(*this, files.assets.level("rooftops"), parcel_on_the_left);
    CHECK(pick(1).wait_for_table().screen<StageSelect>().table.standings[0].parcels ==
          std::vector{false, true});
}

TEST_CASE_FIXTURE(Player, "the first release's progress opens whole, and then no edit moves it") {
    copy_progress(*this, "progress.json");
    restart();
    CHECK(game().notices.waiting.empty());
    write_corridor(*this, files.assets.level("rooftops"), parcel_on_the_left);
    restart();
    CHECK(game().saves.progress ==
          Progress{{{"rooftops", {true, {parcel}, Ticks{374}}}, {"foundry", {}}}});
}

TEST_CASE_FIXTURE(Player, "someone who won the first release finds the second act open") {
    std::string list;
    for (const std::string_view name : {"rooftops", "foundry", "core", "boss", "fifth", "sixth"})
        list += "[[stage]]\nmap = 'levels/corridor.tmx'\nname = '" + std::string{name} +
                (name == "fifth" ? "'\nact = 2\n" : "'\n");
    files.folder.write("assets/stages.toml", list);
    files.assets = Assets{files.assets.built_in};
    copy_progress(*this, "progress_won.json");
    restart();
    CHECK(open_stages(*this) == "rooftops foundry core boss fifth ");
    CHECK(saved().progress.of("core").parcels == std::set{parcel});
    CHECK(pick().level() == "fifth");
}

TEST_CASE_FIXTURE(Player, "progress in a stage that is not listed is kept until it is again") {
    files.folder.write(
        files.preferences / "progress.json",
        R"({"version": 1, "stages": {"extra0": {"cleared": true, "parcels": [0]}}})");
    restart();
    pick().clear_stage();
    add_stages(1);
    CHECK(game().saves.progress.of("extra0") == StageRecord{true, {parcel}});
}

TEST_CASE_FIXTURE(Player, "added stages open one by one, and keep none of the game's shut") {
    add_stages("[[stage]]\nname = 'a'\nact = 1\n[[stage]]\nname = 'b'");
    CHECK(open_stages(*this) == "rooftops a ");
    game().saves.progress.merge("foundry", {true});
    CHECK(open_stages(*this) == "rooftops foundry a core ");
    game().saves.progress.merge("a", {true});
    CHECK(open_stages(*this) == "rooftops foundry a b core ");
}

TEST_CASE_FIXTURE(Player, "an added stage keeps a best time, until its level is changed") {
    add_stages("[[stage]]\nname = 'mine'\nmap = 'levels/own.tmx'");
    write_corridor(*this, "mine/levels/own.tmx", "");
    CHECK(go(clear(Play{"mine"})).clear_stage().new_best_time());
    CHECK(!pick(1).wait(10).clear_stage().new_best_time());

    write_corridor(*this, "mine/levels/own.tmx", parcel_on_the_left);
    const Standing& own =
        pick(2).pick(1).wait_for_table().screen<StageSelect>().table.standings.back();
    CHECK(own.record.cleared);
    CHECK(!own.record.best_time);
    CHECK(go(clear(Play{"mine"})).wait(20).clear_stage().new_best_time());
    CHECK(saved().progress.of("mine").best_time == world().tick);
}

TEST_CASE_FIXTURE(Player, "a stage's tune is the listed one, its namesake, or the first stage's") {
    files.folder.write("mine/music/b.ogg", "");
    add_stages(
        "[[stage]]\nname = 'a'\nmusic = 'boss'\n[[stage]]\nname = 'b'\n[[stage]]\nname = 'c'");
    CHECK(files.assets.music("a") == "boss");
    CHECK(files.assets.music("b") == "b");
    CHECK(files.assets.music("c") == "rooftops");
}

TEST_CASE_FIXTURE(Player, "with fifty stages the selected one is always in view") {
    add_stages(46);
    const auto& select = pick(1).wait(20).screen<StageSelect>();
    for (std::size_t step = 1; step <= 50; ++step) {
        tap(Menu::down).picture();
        REQUIRE(select.cursor.at == step % 50);
        REQUIRE(std::ranges::count(game().menu.targets.shown, select.cursor.at, &Target::row) == 1);
    }
    CHECK(tap(Menu::right, 3).screen<StageSelect>().cursor.at == 14);
    CHECK(tap(Menu::down).tap(Menu::left, 2).pick().level() == "extra0");
}

TEST_CASE_FIXTURE(Player, "an act break tells its captions, last first, and starts the next act") {
    go(clear(Play{"foundry"})).clear_stage().pick();
    std::vector<std::string> shown;
    until([&] {
        if (shown.empty() || shown.back() != level()) shown.push_back(level());
        return stack() != "ActBreak";
    });
    CHECK(shown == std::vector<std::string>{"foundry", "rooftops", "core"});
    CHECK(stack() == "Play");
}

TEST_CASE_FIXTURE(Player, "the ending outlasts stray jumps and shots, and leads to the totals") {
    go(clear(Play{"boss"})).clear_stage().pick();
    CHECK(tap(Key::space).tap(Key::x).stack() == "Ending");
    std::vector<Pixel> before;
    while (!screen<Ending>().delivery.done())
        CHECK(std::exchange(before, wait(60).picture().pixels) != picture().pixels);
    CHECK(pick().stack() == "Totals");
    CHECK(pick().stack() == "Title");
}

TEST_CASE_FIXTURE(Player, "the totals add up fifty stages, and tell when one has no figure") {
    add_stages(46);
    for (const Stage& stage : files.assets.stages)
        if (stage.name != "boss")
            game().saves.progress.merge(stage.name, {true, {}, Ticks{100}, 2});
    bool whole = true;
    SUBCASE("all have") {}
    SUBCASE("one has not") {
        game().saves.progress.stages.erase("core");
        whole = false;
    }
    const Ticks last = go(clear(Play{"boss"})).clear_stage().world().tick;
    const auto& totals = pick().tap(Menu::pause).wait_for_table().screen<Totals>();
    const auto [ticks, hits, found, parcels] = Totals::figures_of(totals.table.standings);
    CHECK(ticks.value == (whole ? 4900 : 4800) + last.count);
    CHECK(hits.value == (whole ? 98 : 96));
    CHECK(ticks.whole == whole);
    CHECK(std::pair{found, parcels} == std::pair{1, 50});
    tap(Menu::down, 60).picture();
    CHECK(totals.table.scroll.end() == totals.table.scroll.rows);
}

}  // namespace pushdown::screens
