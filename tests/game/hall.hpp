// An empty room to put fixtures in.
#pragma once

#include "support/yard.hpp"

namespace pushdown::in_hall {

inline constexpr Box deck{64, 96, 112, 112};
inline constexpr double ground = 176;

/// 20 x 12 tiles, or with a long floor to the right.
inline Yard hall(std::size_t columns = 20, char roof = '#') {
    const std::string air(columns, '.');
    const std::string floor(columns, '#');
    const std::string start = ".@" + air.substr(2);
    return {std::string(columns, roof), air, air, air, air, air, air, air, air, air, start, floor};
}

inline Yard& start_at(Yard& yard, Vec2 feet) {
    yard.level.start = feet;
    yard.world = begin(yard.level, yard.tuning);
    return yard;
}

inline Yard riding(Vec2 way, Properties properties = {}, Yard yard = hall()) {
    yard.add_lift(deck, way, std::move(properties));
    return start_at(yard, {88, deck.top});
}

}  // namespace pushdown::in_hall
