// Stands at each sign of a shipped level, and does just what it says.
#pragma once

#include <map>

#include "attempt/simulation.hpp"
#include "support/scene.hpp"
#include "verify/shipped.hpp"

namespace pushdown {

/// A hero who starts at a sign.
struct SignReader : Scene {
    SignReader(const Level& stage, Vec2 post, Abilities abilities) : Scene{"@"}, sign(post) {
        level = stage;
        level.start = post;
        level.abilities = abilities;
        world = begin(level, tuning);
        wait();
    }

    Vec2 sign;

    /// From the sign, in tiles.
    double along() const { return (feet().x - sign.x) / tile_size; }
    double below() const { return (feet().y - sign.y) / tile_size; }
    bool unhurt() const { return hearts_lost() == 0; }
    bool did(SoundName kind) const { return count(kind) > 0; }

    int killed(std::string_view species) const {
        return static_cast<int>(
            std::ranges::count_if(world.creatures, [&](const CreatureData& each) {
                return each.species().name == species && !each.alive();
            }));
    }

    const CreatureData& nearest(std::string_view species) const {
        return *std::ranges::min_element(world.creatures, {}, [&](const CreatureData& each) {
            const Vec2 way = each.home - sign;
            return std::pair{each.species().name != species, magnitude(way.x) + magnitude(way.y)};
        });
    }

    bool wounded(std::string_view species) const { return nearest(species).wounded_at.has_value(); }

    /// Unlike hold_until, gives up quietly.
    void up_to(int ticks, Buttons buttons, const std::function<bool()>& done) {
        while (ticks-- > 0 && !done()) hold(buttons);
    }

    void go(Buttons buttons, double tiles) {
        hold_until(buttons, [&] { return magnitude(along()) >= tiles; });
    }

    void land(Buttons buttons = {}) {
        up_to(3 * ticks_per_second, buttons, [&] { return grounded(); });
    }

    void drop_down() {
        hold_until({right}, [&] { return !grounded(); });
        land();
    }

    void fire(Buttons buttons, int shots) {
        while (shots-- > 0) hold(buttons | Buttons{shoot}).hold(buttons, 11);
    }

    void fire_charged(Buttons buttons) {
        hold_until(buttons | Buttons{shoot}, "charged"_sound).hold(buttons, ticks_per_second);
    }

    /// Jumps, presses Down after `delay` ticks, and lets the dive end.
    void dive_kick(Buttons way, int delay) {
        hold(way | Buttons{jump}, delay).hold(way | Buttons{down});
        up_to(ticks_per_second, {}, [&] { return body() != "Dive"; });
    }

    /// Whether a move works with a tenth of a second's choice of when to press, as a person needs.
    bool manages(const std::function<bool(SignReader&, int delay)>& move) const {
        int in_a_row = 0;
        for (int delay = 1; delay < ticks_per_second && in_a_row < 6; ++delay) {
            SignReader again = *this;
            in_a_row = move(again, delay) && again.unhurt() ? in_a_row + 1 : 0;
        }
        return in_a_row == 6;
    }

    /// Up a shaft, from its right wall, with this long on each wall.
    void kick_up(int kicks, int delay) {
        hold({right, jump}, 10);
        for (int kick = 0; kick < kicks && !grounded(); ++kick) {
            const Button way = kick % 2 == 0 ? right : left;
            up_to(40, {way, jump}, [&] { return body() == "WallSlide"; });
            hold({way}, delay).hold({way, jump});
        }
    }

    bool can_kick(Buttons way, SoundName result) const {
        return manages([&](SignReader& hero, int delay) {
            hero.dive_kick(way, delay);
            return hero.did(result);
        });
    }
};

/// What to do for each sign's text.
using Following = std::map<std::string_view, void (*)(SignReader&)>;

/// Those that the stage's recording has when it first comes by. The practice map has none, and
/// runs from left to right.
inline Abilities abilities_at(Vec2 sign, std::string_view name, const Level& level) {
    if (shipped_assets().stage(name) == nullptr) {
        Level behind = level;
        std::erase_if(behind.things, [&](const Thing& thing) { return thing.feet.x > sign.x; });
        return level.abilities | abilities_on_offer(behind);
    }
    constexpr double beside = 2;
    Replay replay = shipped_replay(name);
    Simulation game{level, shipped_tuning()};
    std::optional<double> nearest;
    Abilities abilities;
    while (nearest != beside && replay.play(game)) {
        const double tiles =
            std::max(beside, solver::tiles_between(game.world().hero.mover.feet, sign));
        if (nearest && tiles >= *nearest) continue;
        nearest = tiles;
        abilities = game.world().abilities();
    }
    return abilities;
}

inline void follow_signs(std::string_view stage, const Following& following) {
    const Level level = load_map(shipped_assets(), stage).level;
    std::size_t followed = 0;
    for (const Thing& thing : level.things) {
        if (!thing.is(things::sign)) continue;
        INFO(stage, ": ", thing.text);
        CHECK_MESSAGE(thing.text.find("stack") == std::string::npos, "that display may be off");
        REQUIRE_MESSAGE(following.contains(thing.text), "say here how to follow this sign");
        ++followed;
        SUBCASE(thing.text.c_str()) {
            SignReader hero{level, thing.feet, abilities_at(thing.feet, stage, level)};
            following.at(thing.text)(hero);
            CHECK(hero.unhurt());
        }
    }
    CHECK(followed == following.size());
}

}  // namespace pushdown
