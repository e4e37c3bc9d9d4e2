#include "game/hero/arms.hpp"

namespace pushdown {

auto Stunned::update(Cannon& cannon) -> Next<Pop> {
    if (cannon.body_in_control()) return pop;
    return stay;
}

}  // namespace pushdown
