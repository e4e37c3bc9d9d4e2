#include "player.hpp"

namespace pushdown::screens {

TEST_CASE_FIXTURE(Player, "a rebinding and a best time survive a restart") {
    pick().clear_stage();
    const Ticks time = world().tick;
    CHECK(new_best_time());
    constexpr auto q = static_cast<Key>(SDL_SCANCODE_Q);
    pick(2).pick(3).pick(option::controls).pick(static_cast<int>(Button::jump)).tap(q);

    restart();
    CHECK(game().saves.progress.of("rooftops") == StageRecord{true, {parcel}, time, 0});
    CHECK(pick().game().attempts.live->attempt.name() == "foundry");
    CHECK(wait().tap(q).world().hero.body.name() == "Jump");

    tap(Menu::pause).pick(1).pick(option::controls).tap(Menu::up).pick();  // Reset all.
    CHECK(saved().settings == Settings{});
}

TEST_CASE_FIXTURE(Player, "a slower run leaves the best time alone") {
    const Ticks best = pick().clear_stage().world().tick;
    pick(1).wait(10).clear_stage();
    CHECK(!new_best_time());
    CHECK(saved().progress.of("rooftops").best_time == best);
}

TEST_CASE_FIXTURE(Player, "a run that used an assist clears the stage but sets no best time") {
    pick();
    SUBCASE("a slower speed") {
        CHECK(change_option(option::speed).screens->speed() < 1);
    }
    SUBCASE("no damage, for a moment") {
        change_option(option::no_damage).wait().change_option(option::no_damage);
    }
    clear_stage();
    CHECK(saved().progress.of("rooftops") == StageRecord{true, {parcel}});
}

TEST_CASE_FIXTURE(Player, "no damage, switched on mid-stage, is recorded and replays the same") {
    pick().hold(Button::left).until([&] { return world().score.hits_taken == 1; });
    release(Button::left).change_option(option::no_damage);
    const int health = world().hero.health;
    CHECK(hold(Button::left).wait(5 * ticks_per_second).world().hero.health >= health);
    const WorldHash played = hash(world());
    const Ticks length = world().tick;
    go(clear(Title{}));
    const Path file = files.folder.write("run.txt", format_script(game().attempts.ended.back()));

    game().saves.settings.rules = {};
    go(clear(Play{"rooftops", Replay::read(file)}));
    CHECK(hash(wait(length.count).world()) == played);
    CHECK(game().notices.waiting.empty());
}

TEST_CASE_FIXTURE(Player, "a damaged save is told on screen, for a while") {
    const Image usual = picture();
    files.folder.write(files.preferences / "progress.json", "{\"vers");
    restart();
    REQUIRE(game().notices.waiting.size() == 1);
    CHECK(game().notices.waiting.front().starts_with("progress.json"));
    CHECK(picture().pixels != usual.pixels);
    CHECK(wait(10 * ticks_per_second).game().notices.waiting.empty());
}

TEST_CASE_FIXTURE(Player,
                  "a save that fails is tried again at the next change, not on every tick") {
    files.folder.write(files.preferences, "a file where the folder should be");
    pick(3).pick(option::music).tap(Menu::up).pick();
    REQUIRE(stack() == "Title Options Rebind");
    CHECK(game().notices.waiting.size() == 1);
    std::filesystem::remove(files.preferences);
    CHECK(wait(10).saved().settings == Settings{});
    CHECK(tap(Menu::back).saved().settings == game().saves.settings);
}

TEST_CASE_FIXTURE(Player, "a broken file met in a later stage is named, and loses no progress") {
    const Ticks time = pick().clear_stage().world().tick;
    Path file;
    SUBCASE("the level") {
        file = files.assets.level("foundry");
    }
    SUBCASE("its picture") {
        file = files.levels / "tiles.png";
    }
    files.folder.write(file, read_start(file, 60));
    CHECK(pick().wait().stack() == "Title");
    CHECK(game().notices.waiting.front().find(to_text(file.filename())) != std::string::npos);
    CHECK(saved().progress.stages ==
          std::map<std::string, StageRecord>{{"rooftops", {true, {parcel}, time, 0}}});
    REQUIRE(game().attempts.ended.size() == 1);
    CHECK(std::ssize(game().attempts.ended.front().buttons) == time.count);
}

TEST_CASE_FIXTURE(Player, "a broken first stage leaves the menus working, and plays once mended") {
    const Path file = files.assets.level("rooftops");
    const std::string whole = read_file(file, 1 << 20);
    files.folder.write(file, whole.substr(0, 60));
    restart();
    CHECK(game().notices.waiting.size() == 1);
    game().notices.waiting.clear();
    CHECK(pick(1).pick().wait().stack() == "Title StageSelect");
    REQUIRE(game().notices.waiting.size() == 1);
    CHECK(game().notices.waiting.front().find("rooftops.tmx") != std::string::npos);
    files.folder.write(file, whole);
    CHECK(pick().wait().stack() == "Play");
}

TEST_CASE_FIXTURE(Player, "an act break passes over a stage that cannot be loaded") {
    go(clear(Play{"foundry"}));
    std::filesystem::remove(files.assets.level("rooftops"));
    clear_stage().pick().until([&] { return !game().notices.waiting.empty(); }).picture();
    CHECK(until([&] { return stack() == "Play"; }).level() == "core");
}

TEST_CASE_FIXTURE(Player, "a bad tune or sound is told on screen, and the game plays on") {
    files.folder.write(files.assets.built_in / "music/rooftops.ogg", "not a tune");
    std::filesystem::remove_all(files.assets.built_in / "sounds");
    restart();
    pick().clear_stage();
    REQUIRE(game().notices.waiting.size() == 2);
    CHECK(game().notices.waiting[0].find(" more)") != std::string::npos);
    CHECK(game().notices.waiting[1].find("rooftops.ogg") != std::string::npos);
}

TEST_CASE_FIXTURE(Player, "a parcel, the exit and the time are saved on the tick that earns them") {
    pick().hold(Button::right).until([&] { return !world().parcels.empty(); });
    CHECK(saved().progress.of("rooftops") == StageRecord{false, {parcel}});
    until([&] { return world().cleared; });
    CHECK(saved().progress.of("rooftops") == StageRecord{true, {parcel}, world().tick, 0});
}

TEST_CASE_FIXTURE(Player, "a time that another copy of the game has beaten is no new best") {
    Saves other = saved();
    other.progress.merge("rooftops", {true, {}, Ticks{1}});
    other.save();
    CHECK(!pick().clear_stage().new_best_time());
    CHECK(saved().progress.of("rooftops") == StageRecord{true, {parcel}, Ticks{1}, 0});
}

}  // namespace pushdown::screens
