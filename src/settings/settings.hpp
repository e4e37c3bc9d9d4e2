// What the player chooses on the options screen.
#pragma once

#include "game/rules.hpp"
#include "settings/bindings.hpp"

namespace pushdown {

struct Volume {
    static constexpr int most = 10;

    int level = most;

    bool operator==(const Volume&) const = default;
    constexpr Volume stepped(int by) const { return {std::clamp(level + by, 0, most)}; }
};

/// The value is a percentage of full speed.
enum class GameSpeed : std::uint8_t { slowest = 40, slower = 60, slow = 80, full = 100 };

inline constexpr std::array all_speeds{GameSpeed::slowest, GameSpeed::slower, GameSpeed::slow,
                                       GameSpeed::full};

constexpr int percent(GameSpeed speed) {
    return static_cast<int>(speed);
}

/// Whose run of a stage the player races.
enum class GhostChoice : std::uint8_t { off, best, par };

inline constexpr std::array<std::string_view, 3> ghost_choice_names{"Off", "Best", "Par"};

constexpr std::string_view name(GhostChoice choice) {
    return ghost_choice_names.at(static_cast<std::size_t>(choice));
}

struct Settings {
    Bindings bindings;
    Volume music{8};
    Volume sound{8};
    bool fullscreen = false;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;
    bool stack_display = true;
    GhostChoice ghost = GhostChoice::best;  ///< So there is none until a stage has been cleared.
    GameSpeed speed = GameSpeed::full;
    Rules rules;

    bool operator==(const Settings&) const = default;

    /// An assisted run sets no best time.
    bool assisted() const { return speed != GameSpeed::full || rules != Rules{}; }
};

}  // namespace pushdown
