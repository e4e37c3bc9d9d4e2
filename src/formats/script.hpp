// Input scripts and recordings, which are scripts with a header and hashes.
#pragma once

#include <optional>
#include <vector>

#include "formats/file.hpp"
#include "game/buttons.hpp"
#include "game/rules.hpp"
#include "game/ticks.hpp"

namespace pushdown {

struct Script {
    /// The hash that the world had after a tick.
    struct Check {
        Ticks tick;
        WorldHash hash;

        bool operator==(const Check&) const = default;
    };

    /// Rules that the player switched to after a tick.
    struct Switch {
        Ticks tick;
        Rules rules;

        bool operator==(const Switch&) const = default;
    };

    std::optional<std::string> level;  ///< A built-in level's name, or a file.
    Rules rules;
    std::vector<Buttons> buttons;  ///< One for each tick.
    std::vector<Check> checks;     ///< In order.
    std::vector<Switch> switches;  ///< In order.

    /// For the step that follows this tick.
    Rules rules_after(Ticks tick) const;

    bool operator==(const Script&) const = default;
};

/// `file` only names the text in errors.
Script parse_script(std::string_view text, const Path& file);
Script read_script(const Path& file);
std::string format_script(const Script& script);

}  // namespace pushdown
