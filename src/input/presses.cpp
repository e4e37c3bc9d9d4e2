#include "input/presses.hpp"

namespace pushdown {
namespace {

constexpr Ticks first_repeat{20};
constexpr Ticks between_repeats{5};

// Buttons mashed during a long stall must not go on playing by themselves afterwards.
constexpr int most_owed = 4;
constexpr std::size_t most_queued = 16;

bool is_direction(MenuPresses menu) {
    return menu.has(Menu::left) || menu.has(Menu::right) || menu.has(Menu::up) ||
           menu.has(Menu::down);
}

}  // namespace

void Presses::press(const Control& control, Meaning meaning) {
    if (meaning.button && !holds(*meaning.button)) {
        int& owed = owed_.at(static_cast<std::size_t>(*meaning.button));
        owed = std::min(owed + 1, most_owed);
    }
    if (meaning.menu.any() && !holds(meaning.menu) && menu_queue_.size() < most_queued)
        menu_queue_.push_back(meaning.menu);
    held_.push_back({control, meaning});
}

void Presses::release(const Control& control) {
    std::erase_if(held_, [&](const Held& held) { return held.control == control; });
}

void Presses::release_all(std::optional<PadId> pad) {
    std::erase_if(held_, [&](const Held& held) { return held.control.pad == pad; });
}

void Presses::forget_pending() {
    owed_ = {};
    menu_queue_.clear();
    repeating_ = {};
}

void Presses::keep_only(Buttons buttons, MenuPresses spent) {
    forget_pending();
    std::erase_if(held_, [&](const Held& held) {
        const auto& [button, menu] = held.meaning;
        return !button || !buttons.has(*button) || (spent.any() && menu == spent);
    });
    for (Held& held : held_) held.meaning.menu = {};
}

Buttons Presses::next_buttons() {
    Buttons buttons;
    for (const Button button : all_buttons) {
        int& owed = owed_.at(static_cast<std::size_t>(button));
        // The world sees a press only after a tick with the button up.
        if (owed > 0 && shown_.has(button)) continue;
        if (owed > 0 || holds(button)) buttons.add(button);
        owed = std::max(owed - 1, 0);
    }
    shown_ = buttons;
    return buttons;
}

// One press a tick, so that a quick "down, accept" reaches the menu in that order.
MenuPresses Presses::next_menu_press() {
    if (!menu_queue_.empty()) {
        repeating_ = menu_queue_.front();
        menu_queue_.pop_front();
        until_repeat_ = first_repeat;
        return repeating_;
    }
    if (!is_direction(repeating_) || !holds(repeating_)) return {};
    if (until_repeat_.running()) {
        until_repeat_.tick();
        return {};
    }
    until_repeat_ = between_repeats;
    return repeating_;
}

bool Presses::holds(Button button) const {
    return std::ranges::any_of(held_, [&](const Held& h) { return h.meaning.button == button; });
}

bool Presses::holds(MenuPresses menu) const {
    return std::ranges::any_of(held_, [&](const Held& h) { return h.meaning.menu == menu; });
}

}  // namespace pushdown
