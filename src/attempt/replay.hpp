// Plays a script's buttons, and notices when the game no longer matches its hashes.
#pragma once

#include "formats/script.hpp"
#include "game/world.hpp"

namespace pushdown {

class Replay {
public:
    explicit Replay(Script script) : script_(std::move(script)) {}

    const Script& script() const { return script_; }

    /// The buttons for the world's next tick, while the script lasts and the level is not cleared.
    std::optional<Buttons> next(const World& world) const;

    /// Call after each step. Says, once, by which tick the game first differs.
    std::optional<std::string> compare(const World& world);

private:
    Script script_;
    bool differed_ = false;
};

}  // namespace pushdown
