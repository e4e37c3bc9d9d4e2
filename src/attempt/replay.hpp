// Plays a script's buttons, and notices when the game no longer matches its hashes.
#pragma once

#include "formats/script.hpp"
#include "game/world.hpp"

namespace pushdown {

class Replay {
public:
    static Replay read(const Path& file) { return {read_script(file), file}; }
    Replay(Script script, Path file) : script_(std::move(script)), file_(std::move(file)) {}

    /// The header's level, which may be a path from the script's folder; or else the first stage.
    std::string level() const;
    const Script& script() const { return script_; }

    /// The buttons for the world's next tick, while the script lasts and the level is not cleared.
    std::optional<Buttons> next(const World& world) const;

    /// Steps the world with the next buttons and rules. Returns false if there were none.
    bool play(World& world, const Level& level, const Tuning& tuning) const;

    /// Call after each step. Says, once, by which tick the game first differs.
    std::optional<std::string> compare(const World& world);

private:
    Script script_;
    Path file_;
    bool differed_ = false;
};

}  // namespace pushdown
