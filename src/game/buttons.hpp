// All that the world ever learns of the player: one set of these for each tick.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "game/fields.hpp"

namespace pushdown {

enum class Button : std::uint8_t { left, right, up, down, jump, shoot };

inline constexpr std::array all_buttons{Button::left, Button::right, Button::up,
                                        Button::down, Button::jump,  Button::shoot};

constexpr std::string_view name(Button button) {
    constexpr std::array names{"left", "right", "up", "down", "jump", "shoot"};
    return names.at(static_cast<std::size_t>(button));
}

struct Buttons {
    std::uint8_t bits = 0;
    FIELDS(bits)

    static constexpr unsigned combinations = 1U << all_buttons.size();

    constexpr Buttons() = default;
    constexpr Buttons(std::initializer_list<Button> buttons) {
        for (const Button button : buttons) add(button);
    }

    static constexpr Buttons from_bits(std::uint64_t bits) {
        Buttons buttons;
        buttons.bits = static_cast<std::uint8_t>(bits % combinations);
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
