// The words that states are written in.
#pragma once

#include "fsm/machine.hpp"

namespace pushdown {

using fsm::Clear;
using fsm::clear;
using fsm::Next;
using fsm::Pop;
using fsm::pop;
using fsm::Push;
using fsm::push;
using fsm::stay;

}  // namespace pushdown
