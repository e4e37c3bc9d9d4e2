#include "game/creatures/walker.hpp"

namespace pushdown {

auto Patrol::update(Beast& beast) -> Next<Push<Turn>> {
    if (!beast.walk(beast.tuning.walker.speed)) return push(Turn{beast.tuning.walker.turn});
    return stay;
}

}  // namespace pushdown
