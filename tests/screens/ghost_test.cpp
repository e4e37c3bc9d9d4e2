#include "game/dials.hpp"
#include "racer.hpp"

namespace pushdown::screens {

TEST_CASE_FIXTURE(Racer, "a first go has no ghost, and the next races it, also after a restart") {
    CHECK(!pick().wait().game().attempts.live->race);
    CHECK(game().notices.waiting.empty());
    const WorldHash end = hash(clear_stage().world());
    CHECK(read_script(best_file()) == live().attempt.recording());

    restart();
    CHECK(!live().race);  // The title's demo.
    go(clear(Play{"rooftops"})).until([&] { return live().race.value().ghost_world().cleared; });
    CHECK(live().race->ghost_world().tick == world().tick);
    World again = live().race->ghost_world();
    again.journal.clear();
    CHECK(hash(again) == end);
}

TEST_CASE_FIXTURE(Racer, "only a faster run takes the best one's place") {
    const Ticks first = play(10);
    CHECK(play(20) > first);
    CHECK(best_run_time() == first);
    const Ticks faster = play(0);
    CHECK(best_run_time() == faster);
    CHECK(!exists(best_file().replace_filename("rooftops-001.txt")));
}

TEST_CASE_FIXTURE(Racer, "a faster run that another copy of the game saves meanwhile is not lost") {
    const Script theirs = run_of("rooftops", 0);
    pick().wait(30);
    files.folder.write(best_file(), format_script(theirs));
    clear_stage();
    CHECK(read_script(best_file()) == theirs);
}

TEST_CASE_FIXTURE(Racer, "a player of version 1 keeps their time, and gets a ghost all the same") {
    const Path released = to_path(PUSHDOWN_SOURCE_DIR) / "tests/support/version_1/settings.json";
    files.folder.write(files.preferences / "progress.json",
                       R"({"version":1,"stages":{"rooftops":{"cleared":true,"best_ticks":9}}})");
    CHECK(decode_settings(read_file(released, 1 << 20)).ghost == GhostChoice::best);
    restart();
    const Ticks time = play(0);
    CHECK(saved().progress.of("rooftops").best_time == Ticks{9});
    CHECK(best_run_time() == time);
    CHECK(pick(1).game().attempts.live->race);
}

TEST_CASE_FIXTURE(Racer, "a run that could set no best time is no best run") {
    SUBCASE("an assist") {
        pick().change_option(option::speed);
    }
    SUBCASE("a tool of the inspector's") {
        pick().game().attempts.live->timed = false;
    }
    SUBCASE("an edited level") {
        files.folder.write(files.assets.level("rooftops"), track(280));
        pick();
    }
    SUBCASE("a replay") {
        go(clear(Play{"rooftops", Replay{run_of("rooftops", 0), "run.txt"}}));
    }
    clear_stage();
    CHECK(!exists(best_file()));
}

TEST_CASE_FIXTURE(Racer, "a best run that cannot be shown is told of once, and kept for good") {
    play(0);
    std::string_view cause = "has changed";
    SUBCASE("the stage has changed") {
        ship_stages(330);
    }
    SUBCASE("the file is damaged") {
        files.folder.write(best_file(), "pushdown 2\n12 rig");
        cause = "rooftops.txt:2";
    }
    const std::string old = read_file(best_file(), 1 << 20);
    CHECK(!go(clear(Play{"rooftops"})).game().attempts.live->race);
    CHECK(told(cause));
    CHECK(read_file(best_file(), 1 << 20) == old);

    const Ticks time = play(20);
    CHECK(game().notices.waiting.empty());
    CHECK(best_run_time() == time);
    CHECK(read_file(best_file().replace_filename("rooftops-001.txt"), 1 << 20) == old);
}

TEST_CASE_FIXTURE(Racer, "on a stage of the player's own, a new tuning starts a new best run") {
    add_stages(1);
    play(0, "extra0");
    const std::array turns{DialTurn{dial_named("run.speed").value(), 3}};
    game().tuning = retuned(game().tuning, turns);
    const Ticks slower = play(30, "extra0");
    CHECK(saved().progress.of("extra0").best_time == slower);
    CHECK(length(read_script(best_run_file(files.preferences, "extra0"))) == slower);
}

TEST_CASE_FIXTURE(Racer, "a best run that cannot be written is told of, and the time is saved") {
    files.folder.write(best_file().parent_path(), "a file where the folder should be");
    const Ticks time = play(0);
    CHECK(told("Cannot keep this run"));
    CHECK(saved().progress.of("rooftops").best_time == time);
}

TEST_CASE_FIXTURE(Racer, "the ghost is chosen in the options, and changes in mid-stage") {
    files.folder.write(files.assets.par("rooftops"), format_script(run_of("rooftops", 0)));
    play(20);
    SUBCASE("with the keyboard") {}
    SUBCASE("with a pad") {
        pad.emplace();
    }
    CHECK(wait().pick(1).game().attempts.live->race.value().name() == "your ghost");
    CHECK(!wait(9).change_option(option::ghost).wait().game().attempts.live->race);
    CHECK(change_option(option::ghost).wait().game().attempts.live->race.value().name() == "par");
    CHECK(live().race->ghost_world().tick == world().tick);
    CHECK(saved().settings.ghost == GhostChoice::par);
    CHECK(live().timed);

    CHECK(!go(clear(Play{"foundry"})).game().attempts.live->race);
    CHECK(told("no par run"));
}

TEST_CASE_FIXTURE(Racer, "a ghost is seen, with its stack, and changes nothing else") {
    struct Seen {
        std::vector<WorldHash> worlds;
        std::vector<std::size_t> cues;
        Image picture;
    };
    const auto idle = [&](std::optional<Replay> ghost) {
        Seen seen;
        go(clear(Play{"rooftops", {}, std::move(ghost)}));
        while (live().attempt.world().tick < Ticks{50}) {
            seen.worlds.push_back(hash(wait().world()));
            seen.cues.push_back(world().journal.cues.size());
        }
        seen.picture = picture();
        return seen;
    };
    const Replay run{run_of("rooftops", 0), "run.txt"};
    const Seen alone = idle({});
    const Seen haunted = idle(run);
    CHECK(haunted.worlds == alone.worlds);
    CHECK(haunted.cues == alone.cues);
    CHECK(!live().race.value().ghost_world().parcels.empty());
    CHECK(saved().progress == Progress{});

    const Apparition ghost = live().race->apparition(world()).value();
    const Viewpoint view = live().view.viewpoint(live().subject());
    const Point chest = ghost.feet(view) - Point{0, 14};
    const auto at_chest = [&](const Seen& seen) {
        return seen.picture.pixels.at(chest.y * screen_size.x + chest.x);
    };
    CHECK(at_chest(haunted) != at_chest(alone));

    Canvas canvas;
    const auto labels =
        live().view.labels({canvas, game().art, default_prompts()}, view, {.ghost = &ghost});
    const auto label = std::ranges::find(labels, Label::Kind::ghost, &Label::kind);
    REQUIRE(label != labels.end());
    CHECK(label->lines == std::vector<std::string>{"Run"});
    CHECK(label->area.y < chest.y);
}

TEST_CASE_FIXTURE(Racer,
                  "a ghost keeps to the player's time through a pause, a rewind and a retry") {
    go(clear(Play{"rooftops", {}, Replay{run_of("rooftops", 0), "run.txt"}}));
    const auto ghost = [&] { return hash(live().race.value().ghost_world()); };
    const WorldHash at_first = ghost();
    wait(20);
    const WorldHash at_20 = ghost();
    tap(Menu::pause).wait(30);
    CHECK(live().race->ghost_world().tick == world().tick);

    pick().until([&] { return !live().race->apparition(world()); });
    CHECK(live().race->ghost_world().cleared);
    live().seek({20});
    CHECK(ghost() == at_20);
    CHECK(live().race->apparition(world()));
    CHECK(wait(5).game().attempts.live->race->ghost_world().tick == Ticks{25});

    tap(Menu::pause).pick(2);
    CHECK(ghost() == at_first);
}

TEST_CASE_FIXTURE(Racer, "the time gained or lost shows at each checkpoint, and at the end") {
    const auto split = [&] { return live().race.value().split(world()); };
    const auto run_to_checkpoint = [&] {
        hold(Button::right).until([&] { return world().journal.played("checkpoint"_sound); });
    };
    go(clear(Play{"rooftops", {}, Replay{run_of("rooftops", 30), "run.txt"}}));
    CHECK(!wait(10).game().attempts.live->race.value().split(world()));
    run_to_checkpoint();
    CHECK(split() == Ticks{-20});
    release(Button::right).wait(4 * ticks_per_second);
    CHECK(!split());
    run_to_checkpoint();
    CHECK(split() > Ticks{3 * ticks_per_second});

    // A rewind takes them back, and the new way there counts.
    release(Button::right);
    live().seek({5});
    CHECK(!split());
    run_to_checkpoint();
    CHECK(split() == Ticks{-25});
    clear_stage();
    CHECK(split() == Ticks{-25});
}

TEST_CASE("a split is short, and signed") {
    CHECK(format_split({-75}) == "-1.25");
    CHECK(format_split({30}) == "+0.50");
    CHECK(format_split({0}) == "0.00");
    CHECK(format_split({750}) == "+12.50");
    CHECK(format_split({4050}) == "+1:07.50");
}

TEST_CASE_FIXTURE(Racer, "a ghost goes when its level is edited under it") {
    go(clear(Play{"rooftops", {}, Replay{run_of("rooftops", 0), "run.txt"}})).wait(5);
    live().attempt.replace_level(read_map(files.levels / "corridor.tmx").level);
    CHECK(!wait().game().attempts.live->race);
    CHECK(told("has changed"));
}

TEST_CASE_FIXTURE(Racer, "a typed script or a recording of version 1 can be raced") {
    Script run = run_of("rooftops", 0);
    bool in_doubt = false;
    SUBCASE("no hashes") {
        run.checks.clear();
    }
    SUBCASE("version 1, which still ends at the exit") {
        run.version = 1;
    }
    SUBCASE("version 1, which does not") {
        run.version = 1;
        run.buttons.front() = {Button::left};
        in_doubt = true;
    }
    CHECK(go(clear(Play{"rooftops", {}, Replay{run, "run.txt"}})).game().attempts.live->race);
    CHECK(told("version 1") == in_doubt);
}

}  // namespace pushdown::screens
