#include <set>

#include "game/view_tuning.hpp"
#include "player.hpp"

namespace pushdown::screens {

TEST_CASE_FIXTURE(Player, "one press starts the game") {
    SUBCASE("Enter") {
        tap(Key::enter);
    }
    SUBCASE("Space") {
        tap(Key::space);
    }
    SUBCASE("a pad's bottom button") {
        pad.emplace();
        wait().tap(Menu::accept);
    }
    SUBCASE("Start") {
        pad.emplace();
        wait().tap(Menu::pause);
    }
    CHECK(stack() == "Play");
    CHECK(game().attempts.live->attempt.name() == "rooftops");
    CHECK(wait(2).world().hero.mover.grounded);  // The press is not also a jump.
}

TEST_CASE_FIXTURE(
    Player, "one device alone goes from the title to the ending, by every edge of the chart") {
    add_stages(1);
    SUBCASE("the keyboard") {}
    SUBCASE("a pad") {
        pad.emplace();
    }
    CHECK(wait().pick(2).stack() == "Title Dojo");
    CHECK(tap(Menu::pause).pick(1).stack() == "Title Options");
    CHECK(tap(Menu::back).tap(Menu::up, 2).pick().stack() == "Title StageSelect");
    CHECK(pick().stack() == "Play");
    CHECK(tap(Menu::pause).pick(1).pick(option::controls).stack() == "Play Pause Options Rebind");
    CHECK(tap(Menu::back).pick(option::music).tap(Menu::back, 2).stack() == "Play");
    CHECK(saved().settings.music == Settings{}.music.stepped(1));
    CHECK(wait(5).tap(Menu::pause).pick(2).world().tick == Ticks{});
    CHECK(tap(Menu::pause).pick(3).stack() == "Title");
    CHECK(pick().clear_stage().pick(1).game().attempts.live->attempt.name() == "rooftops");
    CHECK(clear_stage().pick(2).stack() == "Title");
    std::filesystem::remove(files.assets.level("foundry"));
    CHECK(pick().wait().stack() == "Title");
    std::filesystem::copy(files.levels / "corridor.tmx", files.levels / "foundry.tmx");

    CHECK(delay_files().pick().wait().stack() == "Loading");
    CHECK(delay_files(std::nullopt).tap(Menu::back).stack() == "Title");
    CHECK(delay_files().pick().wait().delay_files(std::nullopt).wait().stack() == "Play");
    CHECK(clear_stage().pick().stack() == "ActBreak");
    CHECK(tap(Menu::back).level() == "core");
    CHECK(clear_stage().pick().clear_stage().pick().stack() == "Ending");
    CHECK(tap(Menu::pause).stack() == "Totals");
    CHECK(pick().level() == "extra0");
    CHECK(clear_stage().pick().wait().stack() == "Totals");
    for (const Stage& stage : files.assets.stages) CHECK(saved().progress.of(stage.name).cleared);
    CHECK(pick().stack() == "Title");
    CHECK(tap(Menu::up).pick().stack() == "Quit");
    CHECK(go(clear(Play{"rooftops"})).stack() == "Play");
    const Offer offer{Replay{{.level = "core"}, "a link"}};
    CHECK(go(clear(Offer{offer})).pick().stack() == "Play");
    CHECK(go(clear(Offer{offer})).pick(1).stack() == "Play");
    CHECK(go(clear(Offer{offer})).tap(Menu::back).stack() == "Title");
    CHECK(go(clear(Offer{Replay{{.level = "missing.tmx"}, "a file"}})).wait().stack() == "Title");
    CHECK(go(clear(Quit{})).stack() == "Quit");
    for (const fsm::Edge& edge : chart().edges)
        CHECK_MESSAGE(std::ranges::count(taken, edge) > 0, describe(edge), " was never taken");
}

TEST_CASE("every screen can be reached from the title or a link, with no other request") {
    const fsm::Chart drawn = chart();
    std::set<std::string_view> reached{"Title", "Offer"};
    for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
        for (const auto nodes : {drawn.states, drawn.parents})
            for (const fsm::Node& node : nodes)
                if (reached.contains(node.name) && !node.parent.empty())
                    reached.insert(node.parent);
        for (const fsm::Edge& edge : drawn.edges)
            if (reached.contains(edge.from) && !edge.to.empty()) reached.insert(edge.to);
    }
    for (const fsm::Node& state : drawn.states)
        CHECK_MESSAGE(reached.contains(state.name), "nothing leads to ", state.name);
}

TEST_CASE_FIXTURE(Player, "a stage opens only once the one before it is cleared") {
    CHECK(pick(1).pick(1).stack() == "Title StageSelect");
    tap(Menu::up).pick().clear_stage().pick(2);
    CHECK(pick(1).pick().game().attempts.live->attempt.name() == "foundry");
}

TEST_CASE_FIXTURE(Player, "nothing follows a level of the player's own, and it keeps no record") {
    go(clear(Play{to_text(files.levels / "corridor.tmx")}));
    CHECK(clear_stage().pick().game().attempts.live->attempt.name().ends_with("corridor.tmx"));
    CHECK(saved().progress == Progress{});
}

TEST_CASE_FIXTURE(Player,
                  "the demo behind the title starts again, and is neither recorded nor saved") {
    files.folder.write(files.assets.attract(), "10000 right\n");
    restart();
    until([&] { return world().cleared; }).wait(3);
    CHECK(!world().cleared);
    CHECK(tap(Menu::up).pick().stack() == "Quit");
    CHECK(game().attempts.ended.empty());
    CHECK(saved().progress == Progress{});
}

TEST_CASE_FIXTURE(Player, "a pad pulled out mid-jump pauses, and nothing stays held") {
    pad.emplace();
    wait().pick().hold(Button::up).hold(Button::jump);
    REQUIRE(world().hero.body.name() == "Jump");
    pad.reset();
    CHECK(wait().stack() == "Play Pause");
    const Ticks paused_at = world().tick;
    CHECK(wait(10).world().tick == paused_at);
    CHECK(pick().stack() == "Play");
    until([&] { return world().hero.body.name() != "Jump"; }).wait();
    CHECK(game().attempts.live->attempt.recording().buttons.back() == Buttons{});
}

TEST_CASE_FIXTURE(Player, "prompts follow the device last used") {
    pick().tap(Menu::pause).wait(ticks_per_second);
    const auto hints = [&] {
        const auto& pixels = picture().pixels;
        return std::vector(pixels.end() - std::ptrdiff_t{12} * screen_size.x, pixels.end());
    };
    const auto for_keys = hints();
    pad.emplace(playstation_pad);
    wait();
    CHECK(hints() == for_keys);
    CHECK(tap(Menu::down).game().prompts().at("jump") == Prompt{"playstation_south"});
    CHECK(hints() != for_keys);
    CHECK(tap(Key::up).game().prompts().at("jump") == Prompt{"key", "Space"});
    CHECK(hints() == for_keys);
}

TEST_CASE_FIXTURE(Player, "a hit and a dive's landing rumble, unless that is off") {
    pad.emplace();
    wait().pick();
    bool on = game().tuning.get<EffectsTuning>().rumble > 0;
    SUBCASE("on") {}
    SUBCASE("off") {
        change_option(option::rumble);
        on = false;
    }
    const auto felt = [&](auto happened) {
        game().devices.rumble(0, {});
        until(happened);
        return pad->rumble() > 0;
    };
    hold(Button::left);
    CHECK(felt([&] { return world().score.hits_taken > 0; }) == on);
    go(clear(Play{to_text(files.levels / "field.tmx")}));
    release(Button::left).hold(Button::jump).wait(5).hold(Button::down);
    REQUIRE(world().hero.body.name() == "Dive");
    CHECK(felt([&] { return world().hero.body.name() != "Dive"; }) == on);
}

TEST_CASE("a level's warnings are shown on screen, and not again at a retry") {
    Player player;
    const Path level = player.files.folder.write(
        "bare.tmx",
        R"(<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8"/>)");
    for (int attempt = 0; attempt < 2; ++attempt) player.game().attempts.start(to_text(level));
    REQUIRE(player.game().notices.waiting.size() == 2);
    CHECK(player.game().notices.waiting.back().find("no ground below the start") !=
          std::string::npos);
}

}  // namespace pushdown::screens
