// The moves that the hero has to be given. A state names the one that it needs: see `ability`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "game/fields.hpp"

namespace pushdown {

inline constexpr std::size_t most_abilities = 16;

/// Those that the body's states name, in their order, and then the arms'.
std::span<const std::string_view> ability_names();

/// Its place in ability_names(). Throws std::invalid_argument, which lists the right names.
std::size_t ability_index(std::string_view name);

struct Abilities {
    std::uint16_t bits = 0;
    FIELDS(bits)

    /// From names with commas between, or "all". Throws as ability_index does.
    static Abilities parse(std::string_view list);

    bool operator==(const Abilities&) const = default;
    Abilities operator|(Abilities other) const {
        return {static_cast<std::uint16_t>(bits | other.bits)};
    }
    Abilities operator^(Abilities other) const {
        return {static_cast<std::uint16_t>(bits ^ other.bits)};
    }

    bool has(std::string_view name) const {
        return bits != 0 && (bits >> ability_index(name) & 1U) != 0;
    }

    std::vector<std::string_view> names() const;
};

}  // namespace pushdown
