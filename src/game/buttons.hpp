// All that the world ever learns of the player: one set of these for each tick.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "game/fields.hpp"

namespace pushdown {

enum class Button : std::uint8_t {
#define BUTTON(name, ...) name,
#include "game/button_table.inc"
#undef BUTTON
};

inline constexpr std::array all_buttons{
#define BUTTON(name, ...) Button::name,
#include "game/button_table.inc"
#undef BUTTON
};

inline constexpr std::array button_names{
#define BUTTON(name, ...) std::string_view{#name},
#include "game/button_table.inc"
#undef BUTTON
};

static_assert(all_buttons.size() <= 32, "game/button_table.inc has room for 32 buttons");

constexpr std::string_view name(Button button) {
    return button_names.at(static_cast<std::size_t>(button));
}

struct Buttons {
    std::uint32_t bits = 0;
    FIELDS(bits)

    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) add(button);
    }

    /// Bits that stand for no button are dropped.
    static constexpr Buttons from_bits(std::uint64_t bits) {
        Buttons buttons;
        buttons.bits = static_cast<std::uint32_t>(bits % (std::uint64_t{1} << all_buttons.size()));
        return buttons;
    }

    bool operator==(const Buttons&) const = default;
    constexpr Buttons operator|(Buttons other) const { return from_bits(bits | other.bits); }
    constexpr Buttons operator&(Buttons other) const { return from_bits(bits & other.bits); }
    constexpr Buttons operator-(Buttons other) const { return from_bits(bits & ~other.bits); }

    constexpr bool has(Button button) const { return (bits & bit(button)) != 0; }
    constexpr void add(Button button) { *this = *this | from_bits(bit(button)); }
    constexpr void remove(Button button) { *this = *this - from_bits(bit(button)); }

private:
    static constexpr unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }
};

}  // namespace pushdown
