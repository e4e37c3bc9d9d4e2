// The tuning as a flat list of named numbers, for its file and its sliders.
#pragma once

#include <variant>
#include <vector>

#include "game/tuning.hpp"

namespace pushdown {

struct Dial {
    std::string_view section;
    std::string_view key;
    const Unit* unit;
    std::variant<double*, int*> place;

    /// In the unit that people write.
    double get() const;
    void set(double amount) const;
};

/// The sections that shape the feel come first, and the rest from A to Z. The dials point into
/// `tuning`.
std::vector<Dial> dials(Tuning& tuning);

}  // namespace pushdown
