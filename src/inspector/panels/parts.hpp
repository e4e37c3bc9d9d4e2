// What goes in the panels. Each draws at the cursor of the current one.
#pragma once

#include <map>

#include "inspector/drawn_chart.hpp"
#include "inspector/readout.hpp"
#include "inspector/workshop.hpp"

namespace pushdown::inspector {

void show_vitals(const Readout& readout);

/// As a pile of cards that stands on the bottom of the panel.
void show_stack(const MachineReadout& machine);

class Charts {
public:
    void show(const Readout& readout, const Attempt& attempt, Workshop& workshop);

private:
    const MachineReadout& choose(const Readout& readout);

    std::vector<Chart> charts_ = world_charts();
    std::map<std::string_view, DrawnChart> drawn_;
    std::string_view chosen_;
};

class Sliders {
public:
    void show_header(Workshop& workshop, Focus& focus);
    void show(Workshop& workshop) const;

private:
    std::array<char, 32> filter_{};
};

class Timeline {
public:
    /// Returns the tick that the mouse asks for, if any.
    std::optional<Ticks> show(const Readout& readout, const Attempt& attempt);

private:
    double left_ = 0;  ///< The tick at the lanes' left edge.
    double zoom_ = 2;  ///< Pixels a tick.
};

}  // namespace pushdown::inspector
