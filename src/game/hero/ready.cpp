#include "game/hero/arms.hpp"

namespace pushdown {

auto Ready::update(Cannon& cannon) -> Next<Fire> {
    if (cannon.takes_press()) return Fire{};
    return stay;
}

}  // namespace pushdown
