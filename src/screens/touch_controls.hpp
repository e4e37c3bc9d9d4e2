// Which of a touch screen's controls are of use. No screen and no button is listed here.
#pragma once

#include <span>

#include "game/abilities.hpp"
#include "platform/touch.hpp"
#include "screens/targets.hpp"

namespace pushdown::screens {

using platform::TouchControls;

/// Every button but those that are named after an ability that the hero lacks.
Buttons usable_with(Abilities abilities);

/// Those that reach the same targets as a pointer, for a picture whose rows are too small to tap.
TouchControls touch_controls_for(std::span<const Target> targets);

}  // namespace pushdown::screens
