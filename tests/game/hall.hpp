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

/// Two lifts and two crushers, which are too far off to be run when the hero is at the far end.
inline Yard clockwork() {
    Yard yard = hall(100);
    yard.add_lift(deck, {97, 13}, {{"speed", 41.0}, {"delay", 0.7}});
    yard.add("lift", deck, {{"path", yard.path({{0, 0}, {31, 0}, {30, 45}}, true)}});
    yard.add("crusher", Box{200, 16, 232, 48});
    yard.add("crusher", Box{240, 16, 272, 48}, {{"delay", 1.1}});
    return yard;
}

}  // namespace pushdown::in_hall
