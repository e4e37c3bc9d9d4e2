// What each of the arms' states starts from.
#pragma once

#include "game/hero/arms.hpp"
#include "game/states.hpp"

namespace pushdown::arms {

/// The parent of all but Stunned: see stunned.hpp.
struct Free;

}  // namespace pushdown::arms
