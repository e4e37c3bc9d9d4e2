// The small changes that may make a route quicker or calmer.
#pragma once

#include <optional>

#include "solver/route.hpp"

namespace pushdown::solver {

/// It puts other ticks in the place of those from one up to another.
struct Edit {
    enum class Kind : std::uint8_t {
        cut,            ///< None.
        walk,           ///< Straight to where they led.
        wait_and_walk,  ///< The same, and no sooner there.
        hold,           ///< The same ticks, with `buttons` as they are in `held`.
    };

    Kind kind;
    std::size_t from;
    std::size_t to;
    Buttons buttons;
    Buttons held;
};

/// The edits of one sort, in the route's order, that leave its ticks before `first` alone. The
/// sweeps are numbered from the boldest to the finest, and there is none after the last.
std::optional<std::vector<Edit>> sweep_of(const Route& route, std::size_t first,
                                          std::size_t number);

}  // namespace pushdown::solver
