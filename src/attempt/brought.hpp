// What a drop means: which assets to use, and what to play.
#pragma once

#include "attempt/drop.hpp"
#include "attempt/replay.hpp"
#include "attempt/stage.hpp"

namespace pushdown {

struct Brought {
    /// None if only a recording came, which is played with the assets in use.
    std::optional<Assets> assets;
    std::string level;  ///< A stage's name, or a map's path.
    std::optional<Replay> replay;
    std::string remark;  ///< For the player. May be empty.
};

/// A drop that has no assets of its own gets those that the game was `launched` with. Throws if it
/// holds nothing to play.
Brought make_sense_of(const Drop& drop, const Assets& launched, const Assets& in_use);

}  // namespace pushdown
