// No menu or change of focus makes a press or a release in the game.
#include "player.hpp"

namespace pushdown::screens::holding_test {
namespace {

struct InField : Player {
    InField() {
        go(clear(Play{to_text(files.levels / "field.tmx")}));
        wait();
    }

    bool charged() { return world().hero.arms.traits(game().tuning).at_muzzle == "charged"_effect; }

    void charge() {
        hold(Button::shoot).until([&] { return charged(); });
    }

    void lets_fly() {
        release(Button::shoot);
        REQUIRE(world().hero.arms.name() == "Fire");
        CHECK(world().shots.back().kind == ShotKind::piercing);
    }

    double top_of_jump() {
        until([&] { return world().hero.body.name() != "Jump"; });
        const double top = world().hero.mover.feet.y;
        release(Button::jump).until([&] { return world().hero.body.name() == "Stand"; });
        return top;
    }
};

}  // namespace

TEST_CASE_FIXTURE(InField, "a charge that is held through menus fires when it is let go") {
    SUBCASE("the keyboard") {}
    SUBCASE("a pad") {
        pad.emplace();
        wait();
    }
    charge();
    CHECK(tap(Menu::pause).wait(5).stack() == "Play Pause");
    CHECK(pick(1).tap(Menu::back, 2).wait(5).stack() == "Play");
    CHECK(charged());
    lets_fly();
}

TEST_CASE_FIXTURE(InField, "a charge that is let go outside the game waits for the next press") {
    charge();
    SUBCASE("in the pause menu") {
        tap(Menu::pause).release(Button::shoot).tap(Menu::pause);
    }
    SUBCASE("and Shoot closes the menu") {
        tap(Menu::pause).release(Button::shoot).hold(Button::shoot).wait(3).release(Button::shoot);
    }
    SUBCASE("by a loss of focus") {
        send_focus_loss(Key::x);
        wait().pick();
    }
    REQUIRE(stack() == "Play");
    wait(ticks_per_second);
    CHECK(charged());
    hold(Button::shoot);
    lets_fly();
}

TEST_CASE_FIXTURE(InField, "a tap of Shoot just before a pause does not become a charge") {
    hold(Button::shoot).tap(Menu::pause).release(Button::shoot).tap(Menu::pause);
    CHECK(wait(ticks_per_second).world().hero.arms.name() == "Ready");
}

TEST_CASE_FIXTURE(InField, "a pause does not cut a jump short, or cost the next one") {
    hold(Button::jump);
    const double top = top_of_jump();
    hold(Button::jump);
    SUBCASE("held throughout") {
        tap(Menu::pause, 2);
    }
    SUBCASE("closed with Jump") {
        tap(Menu::pause).release(Button::jump).tap(Key::space);
    }
    SUBCASE("a loss of focus") {
        send_focus_loss(Key::space);
        wait().pick();
    }
    CHECK(top_of_jump() == top);
    CHECK(hold(Button::jump).world().hero.body.name() == "Jump");
}

TEST_CASE_FIXTURE(InField, "Down that moved a menu's cursor is no dive") {
    hold(Button::jump).tap(Menu::pause).hold(Button::down).tap(Menu::pause);
    CHECK(wait().world().hero.body.name() == "Jump");
}

TEST_CASE_FIXTURE(InField, "a hero who was ducking stays down if Down is held on the way back") {
    hold(Button::down).tap(Menu::pause).release(Button::down).hold(Button::down).tap(Menu::pause);
    CHECK(wait(3).world().hero.body.name() == "Duck");
}

}  // namespace pushdown::screens::holding_test
