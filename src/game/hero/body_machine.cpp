// The body's machine. Each state is in body/, in the file of its name, and only this file sees
// them.
#include "game/hero/body/climb.hpp"
#include "game/hero/body/dash.hpp"
#include "game/hero/body/dead.hpp"
#include "game/hero/body/dive.hpp"
#include "game/hero/body/duck.hpp"
#include "game/hero/body/parents.hpp"
#include "game/hero/body/run.hpp"
#include "game/hero/body/slide.hpp"
#include "game/hero/body/wall_slide.hpp"
#include "game/machine_type.hpp"

namespace pushdown {

// It starts in the first. Where two could be entered on one tick, the earlier wins.
// clang-format off
constinit const AnyMachine<BodyRole>::Type body_type = MachineOf<BodyRole
    , body::Stand
    , body::Run
    , body::Jump
    , body::Climb
    , body::Duck
    , body::Fall
    , body::Dive
    , body::Hurt
    , body::Dead
    , body::Slide
    , body::WallSlide
    , body::Dash
    >::type;
// clang-format on

}  // namespace pushdown
