#include "settings/keys.hpp"

#include <array>

namespace pushdown {
namespace {

// clang-format off
constexpr std::array pad_control_names{
    "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right",
    "misc", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad", "left_trigger", "right_trigger",
};
// clang-format on
static_assert(pad_control_names.size() == static_cast<std::size_t>(PadControl::right_trigger) + 1);

}  // namespace

std::string_view name(PadControl control) {
    return pad_control_names.at(static_cast<std::size_t>(control));
}

std::optional<PadControl> pad_control_named(std::string_view text) {
    for (std::size_t index = 0; index < pad_control_names.size(); ++index)
        if (text == pad_control_names.at(index)) return static_cast<PadControl>(index);
    return std::nullopt;
}

}  // namespace pushdown
