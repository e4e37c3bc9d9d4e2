// At rest. Stand or Run is the bottom of the stack, and the other states are pushed over it.
#pragma once

#include "game/hero/body/state.hpp"

namespace pushdown::body {

struct Stand : Within<OnFeet> {};

}  // namespace pushdown::body
