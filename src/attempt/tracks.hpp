// Every transition that each machine has taken, for the timeline and the charts.
#pragma once

#include "fsm/chart.hpp"
#include "game/world.hpp"

namespace pushdown {

/// One of the world's machines. The creatures follow the hero's two, and each rival's two follow
/// them. The fixtures come last.
// NOLINTNEXTLINE(performance-enum-size)
enum class MachineId : std::uint32_t { body, arms, first_creature };

constexpr MachineId machine_of(CreatureId creature) {
    return MachineId{static_cast<std::uint32_t>(MachineId::first_creature) +
                     static_cast<std::uint32_t>(creature)};
}

/// The hero's or a rival's `part`, which is body or arms.
MachineId machine_of(const World& world, const HeroData& courier, MachineId part);

inline MachineId machine_of(FixtureId fixture, const World& world) {
    return machine_of(static_cast<CreatureId>(world.creatures.size() + 2 * world.rivals.size() +
                                              index_of(fixture)));
}

class Tracks {
public:
    /// A state's or event's name in one byte, since a crowd takes a million transitions in ten
    /// minutes.
    enum class Name : std::uint8_t {};

    /// A transition, and the stack that it left.
    struct Mark {
        Ticks tick;
        fsm::Op op;
        Name asker;  ///< The state or parent. Empty for the start.
        Name event;
        std::uint8_t depth;
        std::array<Name, stack_depth> stack;

        Name top() const { return stack[depth - 1]; }
    };

    explicit Tracks(const World& first);

    /// Call after each step.
    void add(const World& world);
    void forget_after(Ticks tick);
    void forget_before(Ticks tick);

    /// From the mark in force at `first` to the one in force at `last`.
    std::span<const Mark> between(MachineId machine, Ticks first, Ticks last) const;

    /// The chart's edges that the last tick with any, up to this one, took.
    std::vector<fsm::Edge> last_taken(MachineId machine, Ticks tick) const;

    std::string_view text(Name name) const { return names_[static_cast<std::size_t>(name)]; }
    std::size_t bytes() const;

private:
    Name name(std::string_view text);

    std::vector<std::string_view> names_;
    std::vector<std::vector<Mark>> tracks_;  ///< By MachineId. None is ever empty.
};

}  // namespace pushdown
