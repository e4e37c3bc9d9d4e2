// The game as it is shipped, whatever has been done to its assets since. `./run verify --update`
// pins it, in shipped.inc.
#pragma once

#include "formats/dial_turn.hpp"
#include "game/level.hpp"

namespace pushdown {

/// A dial that was added since the game was pinned is not among these.
std::span<const DialTurn> shipped_turns();

/// What a map is checked for: a level is the same whatever the tuning.
Vec2 shipped_hero_size();

/// Of all in a level and a tuning that a time depends on. Signs and scenery do not count.
enum class Fingerprint : std::uint64_t {};

Fingerprint fingerprint(const Level& level, const Tuning& tuning);

/// By the stage's name.
using Fingerprints = std::map<std::string, Fingerprint, std::less<>>;

Fingerprints shipped_fingerprints();

}  // namespace pushdown
