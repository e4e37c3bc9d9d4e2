// What each of the body's states starts from. The parents, which parents.hpp defines, nest so:
//
//   Alive                      Hurt
//     InControl                Dash, Climb
//       OnFeet                 Stand, Run
//       Crouched               Duck, Slide
//       Airborne               Jump, Fall, Dive, WallSlide
#pragma once

#include "game/hero/hero.hpp"
#include "game/states.hpp"

namespace pushdown::body {

struct Alive;  // NOLINT(bugprone-forward-declaration-namespace): creatures have their own.
struct InControl;
struct OnFeet;
struct Crouched;
struct Airborne;

}  // namespace pushdown::body
