// Input scripts and recordings, which are scripts with a header and hashes.
#pragma once

#include <optional>
#include <vector>

#include "formats/dial_turn.hpp"
#include "formats/file.hpp"
#include "formats/limits.hpp"
#include "game/buttons.hpp"
#include "game/rules.hpp"
#include "game/ticks.hpp"

namespace pushdown {

struct Script {
    static constexpr int newest_version = 2;

    /// The tuning that its turns start from: that of the assets in use, or the shipped one.
    enum class Base : std::uint8_t { assets, shipped };

    /// The observable hash that the world had after a tick.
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

    /// A dial that was turned after a tick.
    struct Tune {
        Ticks tick;
        DialTurn turn;

        bool operator==(const Tune&) const = default;
    };

    std::optional<std::string> level;  ///< A built-in level's name, or a file.
    Rules rules;
    std::vector<Buttons> buttons;  ///< One for each tick.
    std::vector<Check> checks;     ///< In order.
    std::vector<Switch> switches;  ///< In order.
    std::vector<Tune> tunes;       ///< In order.
    Base base = Base::assets;
    int version = newest_version;

    /// The hashes of version 1 covered the game's insides, which have changed since.
    bool has_outdated_checks() const { return version == 1 && !checks.empty(); }

    /// For the step that follows this tick.
    Rules rules_after(Ticks tick) const;

    /// Those made after the ticks from `first` to `last`. At tick 0, the base comes first.
    std::vector<DialTurn> turns_after(Ticks first, Ticks last) const;
    void add_turns(Ticks tick, std::span<const DialTurn> turns);

    bool operator==(const Script&) const = default;
};

enum class UnknownDial : std::uint8_t { refuse, skip };

class ScriptTooLong : public FileError {
public:
    using FileError::FileError;
};

/// `file` only names the text in errors.
Script parse_script(std::string_view text, const Path& file,
                    UnknownDial unknown = UnknownDial::refuse,
                    int most_hours = limits::script_hours);
Script read_script(const Path& file);
std::string format_script(const Script& script);

}  // namespace pushdown
