// The arms' machine, which runs beside the body's. That is why there is no JumpShoot state. Its
// states are in arms/, and only this file sees them.
#include "game/hero/arms/cannon.hpp"
#include "game/hero/arms/slash.hpp"
#include "game/hero/arms/stunned.hpp"
#include "game/machine_type.hpp"

namespace pushdown {

// It starts in the first. Where two could be entered on one tick, the earlier wins.
// clang-format off
constinit const AnyMachine<ArmsRole>::Type arms_type = MachineOf<ArmsRole
    , arms::Ready
    , arms::Fire
    , arms::Charge
    , arms::Stunned
    , arms::Slash
    >::type;
// clang-format on

}  // namespace pushdown
