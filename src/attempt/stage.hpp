// A level with its scenery, and where the game's files are.
#pragma once

#include <array>

#include "formats/map.hpp"
#include "formats/shipped.hpp"

namespace pushdown {

/// In the order of play.
inline constexpr std::array<std::string_view, 4> stage_names{"rooftops", "foundry", "core", "boss"};

struct Assets {
    Path folder;
    std::vector<Fingerprint> shipped = shipped_fingerprints();  ///< What best times are set on.

    Path tuning() const { return folder / "tuning.toml"; }
    Path attract() const { return folder / "attract.txt"; }
    Path sprites() const { return folder / "sprites"; }

    /// Takes a built-in level's name, in any letter case, or a file.
    Path level(std::string_view name) const;

    /// Of each stage, as its files are now.
    std::vector<Fingerprint> fingerprints() const;
};

/// A level's place in stage_names, if it is built in.
std::optional<std::size_t> stage_number(std::string_view name);

struct Stage {
    std::string name;  ///< As a recording's header gives it: a built-in name, or an absolute path.
    Level level;
    Scenery scenery;
    std::vector<Path> files;
    Vec2 origin;  ///< As in Map.
};

/// These two print the map's warnings to standard error.
Map read_map_and_warn(const Path& file);
Stage load_stage(const Assets& assets, std::string_view name);

}  // namespace pushdown
