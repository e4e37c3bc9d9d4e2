// A route that is known to work. Copying it from wherever the hero is placed alike finds a hard
// jump again much sooner than chance does.
#pragma once

#include <unordered_map>

#include "solver/dice.hpp"
#include "solver/situation.hpp"

namespace pushdown::solver {

class Example {
public:
    /// `world` is what the buttons so far have led to.
    void add(const Puzzle& puzzle, const World& world, Buttons next) {
        for (const Situation each : {situation_of(puzzle, world), pose_of(world)})
            ticks_in_[each].push_back(route_.size());
        route_.push_back(next);
    }

    bool passes(Situation situation) const { return ticks_in_.contains(situation); }

    /// The rest of the route, from any tick in this situation or else in this pose.
    std::span<const Buttons> from(const Puzzle& puzzle, const World& world, Dice& dice) const {
        for (const Situation each : {situation_of(puzzle, world), pose_of(world)})
            if (passes(each)) return std::span{route_}.subspan(dice.one_of(ticks_in_.at(each)));
        return {};
    }

private:
    Route route_;
    std::unordered_map<Situation, std::vector<std::size_t>> ticks_in_;
};

}  // namespace pushdown::solver
