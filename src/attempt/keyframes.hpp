// Copies of a world at past ticks, from which any other tick is a short replay away.
#pragma once

#include <deque>
#include <memory>

#include "game/world.hpp"

namespace pushdown {

class Keyframes {
public:
    static constexpr Ticks interval{2 * ticks_per_second};

    /// Over the budget, history beyond this age is dropped. If that is not enough, keyframes are
    /// spread out, the oldest most, though never to fewer than `fewest`.
    static constexpr Ticks always_kept{10 * 60 * ticks_per_second};
    static constexpr std::size_t budget = std::size_t{4} << 20;
    static constexpr std::size_t fewest = 48;

    explicit Keyframes(const World& first) { add(first); }

    /// Worlds must come in the order of their ticks.
    void add(const World& world);
    void forget_after(Ticks tick);

    /// Sets `world` to the last keyframe up to `tick`, unless it is already between the two.
    void approach(World& world, Ticks tick) const;

    Ticks first() const { return frames_.front().rest.tick; }
    std::size_t bytes() const { return bytes_; }

private:
    /// Most creatures are far away and asleep, so a keyframe shares them with the one before.
    struct Frame {
        World rest;
        std::vector<std::shared_ptr<const CreatureData>> creatures;

        std::size_t unshared_bytes() const;
    };

    std::size_t least_missed() const;
    void drop(std::size_t index);

    std::deque<Frame> frames_;
    std::size_t bytes_ = 0;
};

}  // namespace pushdown
