// Single numbers of the tuning, as files give them.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/dials.hpp"

namespace pushdown {

/// A dial set to an amount.
struct DialTurn {
    std::size_t dial;  ///< Its place in dials().
    double amount;     ///< In the unit that people write.

    bool operator==(const DialTurn&) const = default;
};

/// Such as "run.speed".
const std::string& dial_name(std::size_t dial);
std::optional<std::size_t> dial_named(std::string_view name);

/// Nothing if the dial can take the amount. Otherwise "run.speed must be a number from ...".
std::optional<std::string> range_error(DialTurn turn);

/// One for each dial. They give the same tuning again, to the last bit.
std::vector<DialTurn> turns_of(Tuning tuning);

/// Those of `turns_of(tuning)` that `base` lacks.
std::vector<DialTurn> turns_beyond(std::span<const DialTurn> base, const Tuning& tuning);

Tuning retuned(Tuning tuning, std::span<const DialTurn> turns);

}  // namespace pushdown
