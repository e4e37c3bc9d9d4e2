// pushdown
#include "app/commands.hpp"

namespace pushdown {

void run(const PlayCommand&, const Assets&) {
    throw std::runtime_error{"the window is not built yet: use sim"};
}

}  // namespace pushdown
