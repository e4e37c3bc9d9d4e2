// Copies of a world at past ticks, from which any other tick is a short replay away.
#pragma once

#include <deque>

#include "attempt/patch.hpp"
#include "game/world.hpp"

namespace pushdown {

class Keyframes {
public:
    static constexpr Ticks interval{2 * ticks_per_second};

    /// Over the budget, history beyond this age is dropped.
    static constexpr Ticks always_kept{10 * 60 * ticks_per_second};
    static constexpr std::size_t budget = std::size_t{4} << 20;

    explicit Keyframes(const World& first)
        : creatures_(first.creatures), fixtures_(first.fixtures) {
        add(first);
    }

    /// Worlds must come in the order of their ticks.
    void add(const World& world);
    void forget_after(Ticks tick);

    /// Sets `world` to the last keyframe up to `tick`, unless it is already between the two.
    void approach(World& world, Ticks tick) const;

    Ticks first() const { return frames_.front().rest.tick; }
    std::size_t bytes() const { return bytes_; }

private:
    /// Most creatures and fixtures are far away and as they began, and the others change little.
    struct Frame {
        Patch creatures;
        Patch fixtures;
        World rest;

        std::size_t bytes() const;
    };

    std::vector<CreatureData> creatures_;  ///< As they began.
    std::vector<FixtureData> fixtures_;
    std::deque<Frame> frames_;
    std::size_t bytes_ = 0;
};

}  // namespace pushdown
