// The hero, a creature or a fixture as text: its data, and each machine's stack with every state's
// own.
#pragma once

#include "attempt/tracks.hpp"
#include "inspector/focus.hpp"

namespace pushdown::inspector {

struct Field {
    std::string_view name;
    std::string value;

    bool operator==(const Field&) const = default;
};

struct StateReadout {
    std::string_view name;
    Ticks age;
    std::vector<Field> fields;
};

struct MachineReadout {
    MachineId id;
    std::string_view name;              ///< Its chart's too.
    std::vector<StateReadout> stack;    ///< Bottom first.
    std::vector<StateReadout> parents;  ///< Of any state on the stack, outermost first.
};

struct Readout {
    std::string name;
    std::vector<Field> fields;
    std::vector<MachineReadout> machines;
    std::optional<std::string> holds;  ///< The buttons of a creature that drives a courier.
};

Readout read_out(const World& world, const Focus& focus);

/// Those that the timeline follows: all of them, after the hero's body if there is only one.
std::vector<MachineReadout> machines_with_lanes(const Readout& readout);

}  // namespace pushdown::inspector
