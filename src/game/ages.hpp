// How long each state on a stack has run. A paused state does not age, so its animation resumes
// where it stopped.
#pragma once

#include <array>

#include "fsm/next.hpp"
#include "game/ticks.hpp"

namespace pushdown {

/// Of every machine in the world.
inline constexpr std::size_t stack_depth = 6;

struct Ages {
    std::array<Ticks, stack_depth> levels{};
    std::uint8_t top_level = 0;
    FIELDS(levels, top_level)

    Ticks top() const { return levels[top_level]; }
    void tick() { ++levels[top_level]; }

    void follow(fsm::Op op) {
        switch (op) {
            case fsm::Op::change: levels[top_level] = {}; break;
            case fsm::Op::push: levels[++top_level] = {}; break;
            case fsm::Op::pop: levels[top_level--] = {}; break;
            case fsm::Op::clear: *this = {}; break;
        }
    }
};

}  // namespace pushdown
