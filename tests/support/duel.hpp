// The hero and the rival in a bare room.
#pragma once

#include "support/scene.hpp"

namespace pushdown {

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

}  // namespace pushdown
