#include <set>

#include "support/scene.hpp"

namespace pushdown::rival_test {
namespace {

struct Duel : Scene {
    explicit Duel(double hero_x = 120)
        : Scene{"#......................#", "#......................#", "#......................#",
                "#......................#", "#......................#", "#......................#",
                "#......................#", "#......................#", "#......@...............#",
                "########################"} {
        level.start.x = hero_x;
        real("rival.sight") = 20 * tile_size;
        place("rival", {12, 0}).give("all");
    }

    const HeroData& rival() const { return world.rivals.at(0); }
    std::string_view mind() const { return creature().machine.name(); }
    bool is(std::string_view state) const { return doing().find(state) != std::string::npos; }
    int health() const { return creature().health; }
    double to_rival() const { return creature().mover.feet.x - feet().x; }
    Button towards() const { return to_rival() < 0 ? left : right; }
    Button away() const { return to_rival() < 0 ? right : left; }

    Duel& until(std::string_view state) {
        hold_until({}, [&] { return is(state); });
        return *this;
    }

    /// Skips to the glint before this tactic, with the hero unhurt and facing it.
    Duel& until_glint(std::string_view tactic, int phase) {
        world.rules.damage = Damage::off;
        if (phase > 1) wound_to(whole("rival.health") * (4 - phase) / 3);
        until(tactic).hold_until({}, "glint"_sound).hold({towards()});
        world.rules.damage = Damage::on;
        return *this;
    }

    /// With one shot, when it is next winded.
    void wound_to(int health) {
        until("Winded").world.creatures[0].health = health + 1;
        const Vec2 chest = creature().mover.box().centre();
        world.shots.push_back({ShotKind::plain, chest, chest, {1, 0}, 10});
        until("Reel");
    }

    /// Lets the present tactic run out.
    Duel& see_out(std::string_view tactic, Buttons buttons = {}) {
        hold_until(buttons, [&] { return !is(tactic); });
        return *this;
    }
};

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

TEST_CASE("rival: it plays the hero's own machines, with every ability, and not the hero's score") {
    Duel duel;
    duel.give("").world.rules.damage = Damage::off;
    std::set<std::string_view> seen;
    duel.until_glint("Lunge", 2).world.rules.damage = Damage::off;
    for (int tick = 0; tick < 1500; ++tick) {
        duel.wait();
        seen.insert({duel.rival().body.name(), duel.rival().arms.name()});
    }
    for (const char* state : {"Slide", "WallSlide", "Dive", "Dash", "Charge", "Slash", "Duck"})
        CHECK_MESSAGE(seen.contains(state), state);
    CHECK(duel.world.score.shots == 0);
    CHECK(duel.world.score.hits_taken == 0);
}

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
            const Buttons dodge{tactic != "Swoop" ? jump : x < 192 ? right : left};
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

TEST_CASE("rival: between phases it leaves meat, if the hero is hurt") {
    for (const int hearts_lost : {0, 1}) {
        Duel duel;
        duel.world.hero.health -= hearts_lost;
        duel.world.rules.damage = Damage::off;
        duel.wound_to(duel.whole("rival.health") * 2 / 3);
        CHECK(duel.until("PhaseTwo").world.meat.size() == hearts_lost);
    }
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

TEST_CASE("rival: it keeps attacking whatever has become of the hero's moves") {
    for (const std::string_view dial :
         {"run.speed", "jump.speed", "dash.speed", "slide.speed", "air.gravity", "dive.down_speed",
          "wall_slide.speed", "cannon.speed"}) {
        INFO(dial);
        Duel duel;
        duel.real(dial) = 0;
        duel.until_glint("Sweep", 1).world.rules.damage = Damage::off;
        CHECK(duel.wait(70 * ticks_per_second).count("tell"_sound) >= 4);
    }
}

TEST_CASE("rival: beaten, it falls, gets up to salute with harmless shots, and clears the level") {
    Duel duel;
    duel.world.rules.damage = Damage::off;
    duel.wound_to(0);
    duel.world.rules.damage = Damage::on;
    CHECK(duel.until("Beaten").rival().body.name() == "Dead");
    duel.until("Salute").hold_until({}, "piercing_shot"_sound).wait();
    CHECK(std::ranges::none_of(duel.world.shots, &Shot::hostile));
    CHECK(duel.until("Defeated").world.cleared);
}

TEST_CASE("rival: the hero's death starts the fight again") {
    Duel duel;
    duel.hold_until({}, "death"_sound).world.creatures[0].health = 5;
    duel.hold_until({}, "respawn"_sound);
    CHECK(duel.doing() == "Lurk");
    CHECK(duel.health() == duel.whole("rival.health"));
    CHECK(duel.world.rivals.size() == 1);
}

}  // namespace
}  // namespace pushdown::rival_test
