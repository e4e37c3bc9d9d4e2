#include "formats/tuning_file.hpp"
#include "game/dials.hpp"
#include "game/hero/stance.hpp"
#include "game/hero/tuning.hpp"
#include "inspector/bookmark.hpp"
#include "inspector/overlay.hpp"
#include "inspector/readout.hpp"
#include "workbench.hpp"

namespace pushdown::inspector::workshop_test {
namespace {

bool says(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

Tuning faster(Tuning tuning) {
    const Dial speed = dials(tuning).front();
    speed.set(speed.get() + 1);
    return tuning;
}

TEST_CASE_FIXTURE(Workbench, "a pause holds the world, and a step moves it one tick") {
    wait(10);
    workshop.set_paused(true);
    wait(10);
    CHECK(world().tick == Ticks{10});
    workshop.step();
    hold(SDL_SCANCODE_SPACE, 10);
    CHECK(world().tick == Ticks{11});
    CHECK(world().hero.body.name() == "Jump");
}

TEST_CASE_FIXTURE(Workbench, "the recorded buttons play on until the player takes over") {
    wait(5);
    hold(SDL_SCANCODE_SPACE, 95);
    workshop.seek({});
    workshop.set_paused(false);
    wait(7);
    CHECK(world().hero.body.name() == "Jump");
    CHECK(live().attempt.last() == Ticks{100});
    hold(SDL_SCANCODE_X, 1);
    CHECK(live().attempt.last() == Ticks{8});
}

TEST_CASE_FIXTURE(Workbench, "pausing, stepping and rewinding do not fire a charge") {
    hold(SDL_SCANCODE_X, 200);
    REQUIRE(world().hero.arms.name() == "Charge");
    SUBCASE("a pause") {
        workshop.set_paused(true);
    }
    SUBCASE("a step") {
        workshop.step();
    }
    SUBCASE("a rewind") {
        workshop.seek({195});
    }
    wait(5);
    workshop.set_paused(false);
    wait(30);
    CHECK(world().hero.arms.name() == "Charge");
}

TEST_CASE_FIXTURE(Workbench, "rewinding from just after the exit goes on with the stage") {
    while (!world().cleared) hold(SDL_SCANCODE_RIGHT, 1);
    wait(30);
    workshop.seek({});
    live().attempt.forget_future();
    workshop.set_paused(false);
    wait(200);
    CHECK(screens.machine().is<screens::Play>());
}

TEST_CASE_FIXTURE(Workbench, "a tool takes the place of the pause menu") {
    hold(SDL_SCANCODE_ESCAPE, 3);
    REQUIRE(screens.machine().is<screens::Pause>());
    workshop.seek({});
    CHECK(screens.machine().is<screens::Play>());
    CHECK(workshop.paused());
}

TEST_CASE_FIXTURE(Workbench, "a run that used a tool sets no best time") {
    bool timed = false;
    wait(5);
    SUBCASE("none") {
        timed = true;
    }
    SUBCASE("pause") {
        workshop.set_paused(true);
    }
    SUBCASE("rewind") {
        workshop.seek({1});
    }
    SUBCASE("slow motion") {
        workshop.slow_down();
    }
    SUBCASE("saving") {
        workshop.save_recording();
    }
    SUBCASE("tuning left over from the run before") {
        workshop.retune(faster(workshop.tuning()));
        screens.go(clear(screens::Play{"rooftops"}));
    }
    SUBCASE("tuning that was saved before the run") {
        workshop.retune(faster(workshop.tuning()));
        workshop.save_tuning();
        workshop.pass(std::chrono::seconds{1});
        screens.go(clear(screens::Play{"rooftops"}));
    }
    SUBCASE("an exit that was moved before the run") {
        edit(assets.level("rooftops"), R"(x="120")", R"(x="100")");
        screens.go(clear(screens::Play{"rooftops"}));
    }
    SUBCASE("but scenery that was edited before the run does no harm") {
        edit(assets.level("rooftops"), "#336699", "#000000");
        screens.go(clear(screens::Play{"rooftops"}));
        timed = true;
    }
    SUBCASE("a reloaded level") {
        edit(assets.level("rooftops"), "#336699", "#000000");
    }
    SUBCASE("a reloaded sheet") {
        edit(assets.built_in / "sprites" / "hud.json", "{", "{ ");
    }
    workshop.pass(std::chrono::seconds{1});
    workshop.set_paused(false);
    hold(SDL_SCANCODE_RIGHT, 600);
    const StageRecord record = screens.game.saves.progress.of("rooftops");
    CHECK(record.cleared);
    CHECK(record.best_time.has_value() == timed);
}

TEST_CASE_FIXTURE(Workbench, "a saved recording never overwrites, and owns up to an edit") {
    hold(SDL_SCANCODE_SPACE, 70);
    const Path first = folder / "recordings/rooftops-001.txt";
    CHECK(says(workshop.save_recording(), to_text(first)));
    const Script script = live().attempt.recording();

    edit(assets.level("rooftops"), "\"parcel\"", "\"spring\"");
    wait(10);
    CHECK(says(workshop.save_recording(), "changed after tick 70"));
    CHECK(says(read(folder / "recordings/rooftops-002.txt"), "changed after tick 70"));
    CHECK(read_script(first) == script);
}

TEST_CASE_FIXTURE(Workbench,
                  "a replay plays with its own tuning, and then gives the player's back") {
    const Tuning own = workshop.tuning();
    workshop.retune(faster(own));
    hold(SDL_SCANCODE_RIGHT, 8);
    workshop.retune(faster(faster(own)));
    hold(SDL_SCANCODE_LEFT, 12);
    const WorldHash played = hash(world());
    const Replay replay{live().attempt.recording(), "run.txt"};

    workshop.retune(own);
    screens.go(clear(screens::Play{"rooftops", replay}));
    wait(15);
    workshop.seek({2});
    workshop.set_paused(false);
    SUBCASE("also after a rewind") {
        wait(18);
        CHECK(hash(world()) == played);
        wait(1);
        CHECK(live().attempt.tuning() == own);
    }
    SUBCASE("unless a slider is moved") {
        const Tuning fastest = faster(faster(faster(own)));
        workshop.retune(fastest);
        wait(10);
        CHECK(live().attempt.tuning() == fastest);
    }
}

TEST_CASE_FIXTURE(Workbench, "sliders save to the file, and the file moves the sliders") {
    const Tuning before = workshop.tuning();
    const std::string text = read(assets.tuning_file());
    workshop.retune(faster(before));
    CHECK(says(workshop.save_tuning(), "Saved"));
    CHECK(assets.tuning().get<RunTuning>().speed > before.get<RunTuning>().speed);
    CHECK(workshop.tuning() == workshop.saved_tuning());

    edit(assets.tuning_file(), read(assets.tuning_file()), text);
    CHECK(live().attempt.tuning() == before);
}

TEST_CASE_FIXTURE(Workbench, "a folder of one's own is watched, and is all that is written to") {
    const TempFolder own;
    const std::string built_in = read(assets.tuning_file());
    screens::Screens mine{Assets{assets.built_in, own.path()}, folder.path()};
    Workshop shop{mine, folder.path()};
    mine.go(clear(screens::Play{"rooftops"}));
    const auto look = [&] { shop.pass(std::chrono::seconds{1}); };

    own.write("tuning.toml", "[jump]\nlate = 41\n");
    look();
    CHECK(shop.tuning().get<JumpTuning>().late.count == 41);

    std::string level = read(assets.level("rooftops"));
    own.write("levels/rooftops.tmx", level.replace(level.find("\"parcel\""), 8, "\"turret\""));
    std::string legs = read(assets.sheet("hero_legs"));
    own.write("sprites/hero_legs.json",
              legs.insert(legs.find('[', legs.find("\"slices\"")) + 1, R"({"name": "box", "keys":
                  [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 7, "h": 21}}]},)"));
    look();
    CHECK(mine.game.attempts.live->attempt.world().creatures.size() == 1);
    CHECK(upright(shop.tuning()).size == Vec2{7, 21});

    std::filesystem::remove(own / "tuning.toml");
    look();
    Tuning changed = shop.tuning();
    changed.get<RunTuning>().speed.value += 1;
    shop.retune(changed);
    CHECK(says(shop.save_tuning(), "Saved"));
    const std::string saved = read(own / "tuning.toml");
    CHECK(says(saved, "[run]\nspeed = "));
    CHECK(std::ranges::count(saved, '=') == 1);
    CHECK(read(assets.tuning_file()) == built_in);
}

TEST_CASE_FIXTURE(Workbench, "a broken edit shows until it is fixed, and the game plays on") {
    struct Edit {
        Path file;
        std::string_view good;
        std::string_view bad;
        std::string_view cause;
    };
    for (const auto& [file, good, bad, cause] :
         {Edit{assets.tuning_file(), "[jump]", "[jmup]", "jmup"},
          {assets.level("rooftops"), "tiles.png", "lost.png", "lost.png"},
          {assets.level("rooftops"), "orthogonal", "isometric", "isometric"}}) {
        CAPTURE(bad);
        edit(file, good, bad);
        for (int look = 0; look < 9; ++look) workshop.pass(std::chrono::seconds{1});
        CHECK(says(screens.game.notices.problem, cause));

        screens.go(clear(screens::Play{"rooftops"}));
        hold(SDL_SCANCODE_SPACE, 60);
        screens.draw();
        CHECK(world().tick == Ticks{60});

        edit(file, bad, good);
        CHECK(screens.game.notices.problem == "");
    }
}

TEST_CASE_FIXTURE(Workbench,
                  "a tag or slice that an edit loses is named once, and the game plays on") {
    screens.game.keep_up();  // A new state may have no art yet.
    screens.game.notices.waiting.clear();
    for (const auto& [sheet, name] : {std::pair{"hud.json", "heart"},
                                      {"effects.json", "dust_jump"},
                                      {"glyphs.json", "key"},
                                      {"hero_torso.json", "neck"},
                                      {"hunter.json", "mouth"}}) {
        CAPTURE(name);
        const std::string quoted = std::string{'"'} + name + '"';
        edit(assets.built_in / "sprites" / sheet, quoted, "\"renamed\"");
        for (int look = 0; look < 9; ++look) workshop.pass(std::chrono::seconds{1});
        const auto told = std::exchange(screens.game.notices.waiting, {});
        REQUIRE(told.size() == 1);
        CHECK(says(told.front(), quoted));

        screens.go(clear(screens::Play{"rooftops"}));
        hold(SDL_SCANCODE_SPACE, 60);
        screens.draw();
        CHECK(world().tick == Ticks{60});

        edit(assets.built_in / "sprites" / sheet, "\"renamed\"", quoted);
        CHECK(screens.game.notices.waiting.empty());
    }
}

TEST_CASE_FIXTURE(Workbench, "an edited level arrives under the hero") {
    hold(SDL_SCANCODE_SPACE, 6);
    const Vec2 feet = world().hero.mover.feet;
    edit(assets.level("rooftops"), "\"parcel\"", "\"turret\"");
    CHECK(world().creatures.size() == 1);
    CHECK(world().hero.mover.feet == feet);

    const Viewpoint view = live().view.viewpoint(live().subject());
    const auto click = [&](const Mover& mover) {
        return creature_at(view, view.on_screen(mover.box().centre()));
    };
    CHECK(click(world().creatures[0].mover) == CreatureId{});
    CHECK(!click(world().hero.mover));
    CHECK(read_out(world(), {CreatureId{}}).machines[0].name == "turret");
    CHECK(read_out(world(), {CreatureId{1}}).name == "hero");
}

TEST_CASE_FIXTURE(Workbench, "a click on a fixture shows its machine") {
    edit(assets.level("rooftops"), "\"parcel\"", "\"crusher\"");
    const Viewpoint view = live().view.viewpoint(live().subject());
    Focus focus;
    focus.fixture = fixture_at(view, view.on_screen(world().fixtures.at(0).box.centre()));
    focus.keep_up_with(live().attempt);
    const MachineReadout machine = read_out(world(), focus).machines.at(0);
    CHECK(machine.name == "crusher");
    CHECK(machine.stack.at(0).name == "Rest");
}

TEST_CASE_FIXTURE(Workbench, "a bookmark brings back the moment, its future and the sliders") {
    const auto turn = [&] {
        Tuning tuning = workshop.tuning();
        const Dial gravity = dials(tuning).at(*dial_named("air.gravity"));
        gravity.set(gravity.get() * 0.7);
        workshop.retune(tuning);
    };
    turn();
    hold(SDL_SCANCODE_SPACE, 10);
    turn();
    hold(SDL_SCANCODE_X, 210);
    workshop.seek({15});
    turn();
    write_bookmark(folder / "mark.txt", workshop, {{-5, 6, 700, 800}, true, {CreatureId{3}}});

    screens::Screens again{assets, folder.path()};
    Workshop resumed{again, folder.path()};
    const Desk desk = resume_bookmark(folder / "mark.txt", resumed);
    CHECK(hash(again.game.attempts.live->attempt.world()) == hash(world()));
    CHECK(again.game.attempts.live->attempt.last() == Ticks{220});
    CHECK(resumed.paused());
    CHECK(resumed.tuning() == workshop.tuning());
    CHECK(desk.window == Rect{-5, 6, 700, 800});
    CHECK(desk.focus.creature == CreatureId{3});
    CHECK(desk.open);
}

TEST_CASE_FIXTURE(Workbench, "a bookmark replaces or removes only a bookmark") {
    const Path mark = folder / "mark.txt";
    const Path run = folder.write("run.txt", format_script(live().attempt.recording()));
    const std::string text = read(run);
    std::filesystem::copy(PUSHDOWN_SOURCE_DIR "/tests/support/version_1/bookmark.txt", mark);
    resume_bookmark(mark, workshop);
    CHECK(world().tick == Ticks{174});

    SUBCASE("in a stage") {}
    SUBCASE("in a menu") {
        screens.go(clear(screens::Title{}));
    }
    CHECK_THROWS_AS(write_bookmark(run, workshop, {}), FileError);
    CHECK(read(run) == text);
    write_bookmark(mark, workshop, {});
    CHECK(exists(mark) == (workshop.in_play() != nullptr));
}

TEST_CASE_FIXTURE(Workbench, "a replay earns nothing by way of a bookmark") {
    screens.go(clear(screens::Play{"rooftops", Replay{parse_script("3 right", ""), ""}}));
    wait(3);
    write_bookmark(folder / "mark.txt", workshop, {});
    resume_bookmark(folder / "mark.txt", workshop);
    workshop.set_paused(false);
    hold(SDL_SCANCODE_RIGHT, 600);
    CHECK(world().cleared);
    CHECK(!screens.game.saves.progress.of("rooftops").cleared);
}

TEST_CASE_FIXTURE(Workbench, "the readout has each state's data and age, and the last transition") {
    wait(5);
    hold(SDL_SCANCODE_SPACE, 2);
    const auto stack = read_out(world(), {}).machines.front().stack;
    REQUIRE(stack.size() == 2);
    CHECK(stack[0].name == "Stand");
    CHECK(stack[0].age == Ticks{5});
    CHECK(stack[1].age == Ticks{2});
    CHECK(std::ranges::count(stack[1].fields, Field{"from", "ground"}) == 1);
    CHECK(live().attempt.tracks().last_taken(MachineId::body, world().tick) ==
          std::vector<fsm::Edge>{{fsm::Op::push, "OnFeet", "Jump"}});

    for (int tick = 0; tick < 600 && world().hero.body.name() != "Hurt"; ++tick)
        hold(SDL_SCANCODE_LEFT, 1);
    CHECK(live().attempt.tracks().last_taken(MachineId::body, world().tick).back() ==
          fsm::Edge{fsm::Op::push, "InControl", "Hurt", "Damaged"});
}

TEST_CASE("each of the rival's three machines has a lane in the timeline") {
    const std::vector<Placement> placed{{"start", {40, 40}}, {"rival", {120, 40}}};
    const World world = begin(Level{Grid{20, 10}, placed}, ScratchAssets{}.assets.tuning());
    const auto lanes = machines_with_lanes(read_out(world, {.creature = CreatureId{0}}));
    REQUIRE(lanes.size() == 3);
    CHECK(lanes.back().id == machine_of(world, world.rivals.at(0), MachineId::arms));
}

TEST_CASE_FIXTURE(Workbench,
                  "an ability that is switched on is recorded, and costs the best time") {
    const auto dashes = [&] {
        hold(SDL_SCANCODE_C, 4);
        return world().hero.body.name() == "Dash";
    };
    wait(5);
    CHECK(!dashes());
    wait(30);
    CHECK(live().timed);
    const Ticks switched = world().tick;
    workshop.switch_ability("dash");
    CHECK(dashes());
    CHECK(!live().timed);
    const Ticks end = world().tick;
    const WorldHash played = hash(world());
    CHECK(live().attempt.recording().switches ==
          std::vector<Script::Switch>{{switched, {.abilities = Abilities::parse("dash")}}});

    workshop.seek(switched - Ticks{3});
    CHECK(!live().switched_on.has("dash"));
    workshop.set_paused(false);
    wait((end - world().tick).count);
    CHECK(hash(world()) == played);
    CHECK(live().switched_on.has("dash"));

    workshop.switch_ability("dash");
    wait(1);
    CHECK(world().abilities() == Abilities{});
}

}  // namespace
}  // namespace pushdown::inspector::workshop_test
