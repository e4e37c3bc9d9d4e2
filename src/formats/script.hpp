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

    std::optional<std::string> level;  ///< A built-in level's name, or a file.
    Rules rules;
    std::vector<Buttons> buttons;  ///< One for each tick.
    std::vector<Check> checks;     ///< In order.

    bool operator==(const Script&) const = default;
};

/// `file` only names the text in errors.
Script parse_script(std::string_view text, const Path& file);
Script read_script(const Path& file);
std::string format_script(const Script& script);

}  // namespace pushdown
