// What a creature's states can see, do and be told.
//
// Each tick, before they run, a creature that stands or flies is brought to rest and any other
// falls. So a state says only what differs from that: `walk`, or `self.mover.launch` to jump. Then
// it moves, no further than `roam` from its home.
#pragma once

#include "game/blow.hpp"
#include "game/creatures/traits.hpp"
#include "game/world.hpp"

namespace pushdown {

struct Struck : Blow {};

/// By the species' own defence.
struct Blocked {};

/// By a neighbour's cry.
struct Alarmed {
    int turn;  ///< Among those that have answered it, from 1.
};

struct CreatureEvent {
    std::variant<Struck, Blocked, Alarmed> which;
};

NAMED_ENUM(Quarry, hero, prey, meat)

class Creature {
public:
    Creature(const Context& context, CreatureData& data)
        : tuning(context.tuning), self(data), species(data.species()), context_(context) {}

    const Tuning& tuning;
    CreatureData& self;
    const Species& species;

    /// One that its species declares, if the map gives it.
    template <class Value>
    const Value* property(const PropertyKind& kind) const {
        const Placement& placed = context_.level.creatures[static_cast<std::size_t>(self.id)];
        return find_property<Value>(placed.properties, kind.name);
    }

    const Form& referent(ObjectId id) const { return context_.level.referents.at(id); }

    // Places are given as the way from its own feet to the other's.

    Vec2 to_hero() const { return context_.world.hero.mover.feet - self.mover.feet; }

    /// The hero, if alive and within `range` along the ground, at most a jump up and not over its
    /// roof.
    std::optional<Vec2> sees_hero(double range) const;
    std::optional<Vec2> sees_creature(std::string_view kind, double range) const;

    /// The nearest one in sight. It minds the hero only when provoked, and then wherever they are.
    std::optional<Vec2> finds(Quarry quarry) const;
    bool reaches(Quarry quarry) const;
    bool has_ground_at(double way) const;

    /// Whether no wall is between its middle and the hero's, who is alive.
    bool has_line_to_hero() const;

    /// Whether a box, given from its feet as it faces right, is in a wall.
    bool wall_in(const Box& box) const;

    /// About how far it could go sideways before it met a wall, if that is less than `most`.
    std::optional<double> to_wall(Facing side, double most) const;
    bool faces(Vec2 way) const { return way.x * sign(self.facing) >= 0; }

    bool hungry() const { return !self.fed.running(); }
    bool provoked() const { return self.grudge.running(); }

    // From [creatures]. No species sees that section, so a new number in it rebuilds none of them.
    Ticks flinch_time() const;
    Ticks dying_time() const;
    Ticks rebuild_time() const;

    void face(Vec2 way);
    void turn_round() { self.facing = opposite(self.facing); }

    /// Returns false, and stands, at a wall, a drop, spikes or the end of its range.
    bool walk(double speed);

    /// Sends Alarmed to its neighbours within `earshot`.
    void raise_alarm(double earshot);

    void lose_interest();
    void take_meat();
    void leave_meat();
    void go_home();

    /// Upward, and faster off a lift that is rising.
    void launch(double speed) { self.mover.launch(speed - std::min(self.momentum.y, 0.0)); }

    /// `muzzle` and `aim` are given for a creature that faces right.
    void fire(ShotKind kind, Vec2 muzzle, Vec2 aim);
    void play(const Cue& cue, Vec2 from_feet = {}) const;
    void clear_level() const { context_.clear_level(); }

    // For one whose nature is `courier`.

    const HeroData& hero() const { return context_.world.hero; }
    const HeroData& courier() const { return *courier_of(context_.world, self.id); }
    std::span<Shot> shots() const { return context_.world.shots; }

    /// Holds them down for this tick.
    void press(Buttons buttons) { pressed_ = pressed_ | buttons; }

    /// Sends its courier's body Damaged, with so many hearts to spare.
    void wound_courier(Vec2 source, int hearts_left);
    void revive_courier();

    // For the rules and the machine, not for states.

    /// Its courier's strikes, against the hero.
    void strike_hero();

    /// One tick: its states decide, and then it moves.
    void live();

    /// Returns whether the blow did any harm.
    bool take(const Blow& blow);
    void observe(const fsm::Transition& transition, const fsm::Cause& cause);
    void observe_enter(std::string_view) { ++context_.world.journal.enters; }
    void observe_exit(std::string_view) { ++context_.world.journal.exits; }

private:
    std::optional<Vec2> nearest_meat() const;
    void keep_near_home(Mover& mover) const;
    void drive();
    void with_courier(auto act);

    const Context& context_;
    Buttons pressed_;
};

/// Puts every creature of the level at its home, in its first state.
void spawn_creatures(const Context& context);

/// Gives a new courier to each creature that drives one.
void spawn_couriers(const Context& context);

/// The few that a creature can notice: a crowd then costs no more for each member than a pair.
std::span<CreatureData> neighbours(World& world, const CreatureData& creature);

}  // namespace pushdown
