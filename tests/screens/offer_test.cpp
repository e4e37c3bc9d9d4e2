#include "formats/link.hpp"
#include "platform/links.hpp"
#include "racer.hpp"

namespace pushdown::screens {
namespace {

struct Receiver : Racer {
    Receiver& open(const Script& run) {
        screens->open_link(format_link(run));
        wait().picture();
        return *this;
    }

    std::string menu() {
        std::string labels;
        for (const Item& item : screen<Results>().items(game()))
            (labels += labels.empty() ? "" : ", ") += item.label;
        return labels;
    }

    Player& watch() {
        return pick().until([&] { return stack() == "Results"; }).wait(ticks_per_second);
    }
};

}  // namespace

TEST_CASE_FIXTURE(Receiver, "the results copy a link, which plays the same run to the last bit") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    play(7);
    const WorldHash end = hash(world());
    CHECK(menu() == "Continue, Play again, Title, Copy a link to this run");
    CHECK(pick(3).stack() == "Results");
    CHECK(menu().ends_with("Link copied"));
    const std::unique_ptr<char, void (*)(void*)> link{SDL_GetClipboardText(), SDL_free};
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    CHECK(std::string_view{link.get()}.starts_with(platform::page_address() + "#run="));

    screens->open_link(link.get());
    REQUIRE(stack() == "Offer");
    CHECK(hash(watch().world()) == end);
}

TEST_CASE_FIXTURE(Receiver, "with no clipboard, the results do not claim to have copied") {
    play(0);
    pick(3);
    CHECK(told("Cannot use the clipboard"));
    CHECK(menu().ends_with("Copy a link to this run"));
}

TEST_CASE_FIXTURE(Receiver, "a level of the player's own has no link") {
    go(clear(Play{to_text(files.levels / "corridor.tmx")})).clear_stage();
    CHECK(menu() == "Play again, Title");
}

TEST_CASE_FIXTURE(Receiver, "watching changes no progress, and leads on to a race that counts") {
    const Script run = run_of("rooftops", 0);
    open(run).watch();
    CHECK(!live().race);
    CHECK(saved().progress == Progress{});
    CHECK(!exists(best_file()));
    CHECK(menu().starts_with("Race it, Title"));

    const Ticks time = pick().wait(10).clear_stage().world().tick;
    CHECK(live().race.value().split(world()) == time - length(run));
    CHECK(saved().progress.of("rooftops").best_time == time);
    CHECK(best_run_time() == time);
    CHECK(menu().starts_with("Continue, Play again"));
    CHECK(!pick().game().attempts.live->challenge);
}

TEST_CASE_FIXTURE(Receiver, "a race in a stage that is not yet open earns nothing, by any way") {
    open(run_of("boss", 0));
    SUBCASE("at once") {
        pick(1);
    }
    SUBCASE("after watching") {
        watch().pick();
    }
    SUBCASE("by a restart while watching") {
        pick().wait(5).tap(Menu::pause).pick(2);
    }
    SUBCASE("a second time") {
        pick(1).clear_stage().pick();
    }
    CHECK(live().race);
    CHECK(clear_stage().level() == "boss");
    CHECK(menu().starts_with("Play again, Title"));
    CHECK(saved().progress == Progress{});
    CHECK(!exists(best_file().parent_path()));
    CHECK(pick(1).pick().level() == "rooftops");
    CHECK(!live().race);
}

TEST_CASE_FIXTURE(Receiver, "a link's tuning and assists are its own") {
    Script run = run_of("rooftops", 0);
    run.checks.clear();
    run.rules.damage = Damage::off;
    run.tunes.push_back({{}, {dial_named("run.speed").value(), 3}});
    const Tuning mine = game().tuning;
    SUBCASE("raced") {
        open(run).pick(1);
    }
    SUBCASE("watched, and then raced") {
        open(run).pick().wait(5).tap(Menu::pause).pick(2);
    }
    hold(Button::right).wait(30);
    CHECK(live().attempt.tuning() == mine);
    CHECK(world().rules == Rules{});
    CHECK(live().race.value().ghost_world().hero.mover.feet.x < world().hero.mover.feet.x);
}

TEST_CASE_FIXTURE(Receiver, "a link can name only a built-in stage, and a bad one stops no play") {
    pick();
    Script run = run_of("rooftops", 0);
    for (const std::string& name :
         std::vector<std::string>{to_text(files.levels / "corridor.tmx"), "../levels/rooftops",
                                  "rooftops.tmx", "{jump} <b>hello</b>"}) {
        run.level = name;
        CHECK(open(run).stack() == "Play");
        CHECK(game().notices.waiting.at(0) ==
              "This link is to a stage that this game does not have.");
        game().notices.waiting.clear();
    }
    run.level = "ROOFTOPS";
    screens->open_link(format_link(run).substr(0, 30));
    CHECK(told("cut short"));
    CHECK(stack() == "Play");
    CHECK(open(run).stack() == "Offer");
}

TEST_CASE_FIXTURE(Receiver, "a link that the game has changed under is not offered as a race") {
    const Script run = run_of("rooftops", 0);
    SUBCASE("the exit is further") {
        ship_stages(330);
    }
    SUBCASE("the exit is nearer") {
        ship_stages(280);
    }
    CHECK(open(run).pick(1).stack() == "Title");
    CHECK(open(run).pick().stack() == "Play");
    CHECK(told("this is not how it went"));
    CHECK(!tap(Menu::pause).pick(2).game().attempts.live->race);
    CHECK(told("its ghost is not shown"));
}

}  // namespace pushdown::screens
