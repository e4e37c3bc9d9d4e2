#include "formats/prompt.hpp"

#include <SDL_keyboard.h>

#include <algorithm>
#include <array>

namespace pushdown {
namespace {

static_assert(static_cast<int>(Key::last) == SDL_NUM_SCANCODES - 1);

constexpr std::size_t longest_label = 9;

bool readable(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

std::string shortened(std::string label) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> beginnings{{
        {"Return", "Enter"},
        {"Escape", "Esc"},
        {"Left ", "L "},
        {"Right ", "R "},
        {"Keypad ", "Num "},
        {"PrintScreen", "Print"},
        {"ScrollLock", "Scroll"},
    }};
    for (const auto& [full, brief] : beginnings)
        if (label.starts_with(full)) label.replace(0, full.size(), brief);
    return label.substr(0, longest_label);
}

}  // namespace

Prompt prompt_for(Key key, std::string_view legend) {
    if (key == Key::left) return {"key_left"};
    if (key == Key::right) return {"key_right"};
    if (key == Key::up) return {"key_up"};
    if (key == Key::down) return {"key_down"};
    if (readable(legend)) return {"key", shortened(std::string{legend})};
    const std::string us_name = SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
    const std::string us_label =
        readable(us_name) ? shortened(us_name) : "Key " + std::to_string(static_cast<int>(key));
    const bool beyond_ascii = !legend.empty() && static_cast<unsigned char>(legend.front()) > 0x7f;
    return beyond_ascii ? Prompt{"key", std::string{legend}, us_label} : Prompt{"key", us_label};
}

}  // namespace pushdown
