// One go at a level, recorded as it is played.
#pragma once

#include "formats/script.hpp"
#include "game/world.hpp"

namespace pushdown {

class Attempt {
public:
    /// `name` is the level's, for the recording.
    Attempt(std::string name, Level level, const Tuning& tuning);

    const std::string& name() const { return *script_.level; }
    const World& world() const { return world_; }
    const Level& level() const { return level_; }
    const Tuning& tuning() const { return tuning_; }

    void step(Buttons buttons, Rules rules = {});

    /// The buttons so far, with a hash for each second and for the last tick.
    Script recording() const;

private:
    Level level_;
    Tuning tuning_;
    World world_;
    Script script_;
};

}  // namespace pushdown
