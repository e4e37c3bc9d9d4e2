// The fight is fair under the shipped tuning.
#include "support/duel.hpp"

namespace pushdown::duel_test {
namespace {

/// The most ticks in a row on any of which the answer can start, and work.
int window(const Duel& from, auto works) {
    int longest = 0;
    for (int delay = 0, run = 0; delay < 110; ++delay) {
        Duel duel = from;
        duel.wait(delay);
        run = duel.hearts_lost() == 0 && works(duel) && duel.hearts_lost() == 0 ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

constexpr int roomy = 10;  // Ticks; twice what a stage may ask.

constexpr std::array<std::pair<std::string_view, int>, 9> tactics{{{"Sweep", 1},
                                                                   {"Volley", 1},
                                                                   {"Swoop", 1},
                                                                   {"Lunge", 2},
                                                                   {"Rally", 2},
                                                                   {"Volley", 2},
                                                                   {"Sweep", 3},
                                                                   {"Swoop", 3},
                                                                   {"Rally", 3}}};

TEST_CASE("rival: each tactic hits a hero who stands still, anywhere, but not before its warning") {
    for (const double x : {21, 60, 130, 192, 290, 363}) {
        for (const auto& [tactic, phase] : tactics) {
            INFO(tactic, " in phase ", phase, " at ", x);
            Duel duel{x};
            duel.until_glint(tactic, phase).wait(duel.whole("rival.glint") - 2);
            CHECK(duel.hearts_lost() == 0);
            CHECK(duel.see_out(tactic).hearts_lost() > 0);
            CHECK(duel.mind() == "Taunt");
        }
    }
}

TEST_CASE("rival: a plain jump or a run dodges each blow, with time to spare, and winds it") {
    for (const double x : {21, 130, 290}) {
        for (const std::string_view tactic : {"Sweep", "Lunge", "Swoop"}) {
            INFO(tactic, " at ", x);
            const Button inward = x < 192 ? right : left;
            const Buttons dodge{tactic == "Swoop" ? inward : jump};
            CHECK(window(Duel{x}.until_glint(tactic, 2), [&](Duel& duel) {
                      return duel.see_out(tactic, dodge).mind() == "Winded";
                  }) >= roomy);
        }
    }
}

TEST_CASE("rival: a slash returns a volley, with time to spare") {
    const Duel start = Duel{}.until_glint("Volley", 1);
    CHECK(window(start, [&](Duel& duel) {
              duel.tap(slash).wait(8);
              duel.see_out("Volley", {down});
              return duel.health() < start.health();
          }) >= roomy);
}

TEST_CASE("rival: a dive-kick stops a slide") {
    const Duel start = Duel{}.until_glint("Sweep", 1);
    CHECK(window(start, [&](Duel& duel) {
              duel.hold({jump}, 8).hold_until(
                  {jump}, [&] { return magnitude(duel.to_rival()) < 48 || duel.grounded(); });
              duel.hold({down});
              return duel.see_out("Sweep").health() < start.health();
          }) >= roomy);
}

TEST_CASE("rival: a slide answers a volley, but not a slide or a slash") {
    for (const std::string_view tactic : {"Volley", "Sweep", "Lunge"}) {
        INFO(tactic);
        const Duel start = Duel{}.until_glint(tactic, tactic == "Volley" ? 1 : 2);
        const int ticks = window(start, [&](Duel& duel) {
            if (!duel.is(tactic)) return false;
            const Button way = duel.towards();
            duel.hold({way}, tactic == "Volley" ? 22 : 7).hold({way, down}, 22);
            return duel.is("Reel");
        });
        CHECK((tactic == "Volley" ? ticks >= roomy : ticks == 0));
    }
}

TEST_CASE("rival: it keeps a rally up for longer in the last phase, and then misses") {
    for (const int phase : {2, 3}) {
        Duel duel;
        duel.until_glint("Rally", phase);
        const auto due = [&](const Shot& shot) {
            return shot.hostile() && shot.velocity.x != 0 &&
                   magnitude(shot.centre.x - duel.feet().x) < 40;
        };
        while (duel.is("Rally"))
            duel.hold(std::ranges::any_of(duel.world.shots, due) ? Buttons{slash} : Buttons{});
        CHECK(duel.mind() == "Reel");
        CHECK(duel.count("parry"_sound) == 2 * phase - 1);
        CHECK(duel.hearts_lost() == 0);
    }
}

TEST_CASE("rival: on its guard it returns a shot, but never from close by") {
    for (const double distance : {40, 120}) {
        Duel duel;
        duel.whole("rival.pause") = 600;
        duel.world.rules.damage = Damage::off;
        duel.until("Winded").see_out("Winded");
        const Vec2 feet = duel.creature().mover.feet;
        duel.drop_from(feet + Vec2{feet.x < 192 ? distance : -distance, 0}).wait(5);
        const int health = duel.health();
        duel.hold({duel.towards()}).tap(shoot).wait(25);
        CHECK(duel.count("parry"_sound) == (distance > 100 ? 1 : 0));
        CHECK(duel.health() == health);
    }
}

TEST_CASE("rival: chased into a corner, it gets out before it attacks") {
    Duel duel{345};
    duel.until("Boast").world.creatures[0].mover.feet.x = 360;
    duel.until("Position").hold_until({right}, [&] { return duel.mind() == "Tell"; });
    CHECK(duel.to_rival() < -4 * tile_size);
}

TEST_CASE("rival: standing still and firing never wins") {
    for (const double x : {21, 100, 192, 363}) {
        for (const Buttons stance : {Buttons{}, Buttons{down}, Buttons{up}}) {
            for (const auto& [weapon, period] : {std::pair{shoot, 4}, {shoot, 46}, {slash, 4}}) {
                Duel duel{x};
                while (duel.world.status() == Status::playing && duel.world.tick.seconds() < 120) {
                    const bool faces = duel.to_rival() * sign(duel.world.hero.facing) >= 0;
                    duel.hold(stance | Buttons{weapon}, period - 1);
                    duel.hold(faces ? stance : Buttons{duel.towards()});
                }
                INFO("at ", x, " with ", name(weapon), " each ", period, ", ", stance.bits);
                CHECK(duel.world.status() == Status::dead);
                CHECK(duel.health() > duel.whole("rival.health") / 3);
            }
        }
    }
}

}  // namespace
}  // namespace pushdown::duel_test
