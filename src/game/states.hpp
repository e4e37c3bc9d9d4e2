// The words that states are written in.
#pragma once

#include "fsm/machine.hpp"
#include "game/ticks.hpp"

namespace pushdown {

using fsm::Clear;
using fsm::clear;
using fsm::Next;
using fsm::OneOf;
using fsm::Pass;
using fsm::pass;
using fsm::Pop;
using fsm::pop;
using fsm::Push;
using fsm::push;
using fsm::stay;
using fsm::Within;

/// The ticks that a state has stayed for. It stands still while the state is paused.
using Age = fsm::Age<Ticks>;
using Sequence = fsm::Sequence<Ticks>;

}  // namespace pushdown
