// The buttons of the menus. They are never recorded.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace pushdown {

enum class Menu : std::uint8_t { left, right, up, down, accept, back, pause };

/// What one press means. Esc means both `back` and `pause`, and each screen takes the one it needs.
class MenuPresses {
public:
    constexpr MenuPresses() = default;
    constexpr MenuPresses(std::initializer_list<Menu> presses) {
        for (const Menu press : presses) add(press);
    }

    bool operator==(const MenuPresses&) const = default;
    constexpr bool has(Menu press) const { return (bits_ & bit(press)) != 0; }
    constexpr bool any() const { return bits_ != 0; }
    constexpr void add(Menu press) { bits_ |= bit(press); }

private:
    static constexpr unsigned bit(Menu press) { return 1U << static_cast<unsigned>(press); }

    unsigned bits_ = 0;
};

}  // namespace pushdown
