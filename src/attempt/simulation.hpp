// A level in play with no history and no picture: the least that a replay needs.
#pragma once

#include "game/world.hpp"

namespace pushdown {

class Simulation {
public:
    Simulation(Level level, const Tuning& tuning)
        : level_(std::move(level)), tuning_(tuning), world_(begin(level_, tuning_)) {}

    const World& world() const { return world_; }
    const Level& level() const { return level_; }
    const Tuning& tuning() const { return tuning_; }

    /// Before the first step it begins again, since the tuning gives the hero's health.
    void retune(const Tuning& tuning) {
        tuning_ = tuning;
        if (world_.tick == Ticks{}) world_ = begin(level_, tuning_);
    }

    void step(Buttons buttons, Rules rules) {
        world_.rules = rules;
        pushdown::step(world_, level_, tuning_, buttons);
    }

private:
    Level level_;
    Tuning tuning_;
    World world_;
};

}  // namespace pushdown
