// What a creature's states can see and do.
//
// Each tick, before they run, a creature that stands or flies is brought to rest and any other
// falls, and `self.touch` is reset for its nature. So a state says only what differs from that:
// `walk`, or `self.mover.launch` to jump. Then it moves, no further than `roam` from its home.
#pragma once

#include "game/creatures/figure.hpp"

namespace pushdown {

enum class Quarry : std::uint8_t { hero, prey, meat };

class Beast {
public:
    Beast(const Tick& tick, Figure& figure, const Species& kind)
        : tuning(tick.tuning), self(figure), species(kind), tick_(tick) {}

    const Tuning& tuning;
    Figure& self;
    const Species& species;

    // Places are given as the way from its own feet to the other's.

    Vec2 to_hero() const;

    /// The hero, if alive and within `range` along the ground, at most a jump up and not over its
    /// roof.
    std::optional<Vec2> sees_hero(double range) const;
    std::optional<Vec2> sees_creature(std::string_view kind, double range) const;

    /// The nearest one in sight. It minds the hero only when provoked, and then wherever they are.
    std::optional<Vec2> finds(Quarry quarry) const;
    bool reaches(Quarry quarry) const;
    bool has_ground_at(double way) const;
    bool faces(Vec2 way) const { return way.x * sign(self.facing) >= 0; }

    bool hungry() const { return !self.fed.running(); }
    bool provoked() const { return self.grudge.running(); }

    void face(Vec2 way);
    void turn_round() { self.facing = opposite(self.facing); }

    /// Returns false, and stands, at a wall, a drop, spikes or the end of its range.
    bool walk(double speed);

    void lose_interest();
    void take_meat();
    void leave_meat();
    void go_home();

    /// `muzzle` and `aim` are given for a creature that faces right.
    void fire(Shot::Kind kind, Vec2 muzzle, Vec2 aim);
    void emit(Event::Kind kind, Vec2 from_feet = {}) const;
    void clear_level() const;

    void observe(const fsm::Transition& transition);

private:
    std::optional<Vec2> nearest_meat() const;

    const Tick& tick_;
};

}  // namespace pushdown
