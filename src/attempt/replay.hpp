// Plays a script's buttons, rules and tuning, and notices when the game no longer matches its
// hashes.
#pragma once

#include "formats/script.hpp"
#include "game/world.hpp"

namespace pushdown {

struct Assets;

class Replay {
public:
    static Replay read(const Path& file) { return {read_script(file), file}; }

    /// Throws BadLink, also for one that names any level but a built-in one.
    static Replay from_link(std::string_view link, const Assets& assets);

    /// What the command line gives: a file, or else a link.
    static Replay open(const Path& source, const Assets& assets);
    static bool names_link(const Path& source);

    Replay(Script script, Path file) : script_(std::move(script)), file_(std::move(file)) {}

    /// The header's level, which may be a path from the script's folder; or else the first stage.
    /// A map that was recorded in another place is looked for beside the script.
    std::string level(const Assets& assets) const;
    const Script& script() const { return script_; }

    /// Steps an Attempt or a Simulation once. Returns false instead if the script has run out or
    /// the level is cleared.
    bool play(auto& game) {
        const Ticks now = game.world().tick;
        if (game.world().cleared || now.count >= std::ssize(script_.buttons)) return false;
        if (const auto turns = take_turns(now); !turns.empty())
            game.retune(retuned(game.tuning(), turns));
        game.step(script_.buttons[now.count], script_.rules_after(now));
        return true;
    }

    /// Leaves the tuning alone from here on.
    void drop_tuning();

    /// Call after each step. Says, once, by which tick the game first differs.
    std::optional<std::string> compare(const World& world);

private:
    std::vector<DialTurn> take_turns(Ticks now);

    Script script_;
    Path file_;
    Ticks untuned_;  ///< The first tick whose turns have not been taken.
    bool differed_ = false;
};

}  // namespace pushdown
