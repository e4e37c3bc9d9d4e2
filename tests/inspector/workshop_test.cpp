#include "formats/tuning_file.hpp"
#include "game/hero/stance.hpp"
#include "game/hero/tuning.hpp"
#include "inspector/overlay.hpp"
#include "inspector/readout.hpp"
#include "workbench.hpp"

namespace pushdown::inspector::workshop_test {
namespace {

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
