// stages.toml: which stages the game has, and in what order.
#pragma once

#include <optional>
#include <vector>

#include "formats/file.hpp"

namespace pushdown {

inline constexpr std::string_view stage_list_name = "stages.toml";

/// A built-in level that is no stage.
inline constexpr std::string_view practice_name = "practice";

struct Stage {
    std::string name;                  ///< In lower case.
    Path map;                          ///< Within a folder of assets.
    std::optional<std::string> music;  ///< As Audio::play_music takes it.
    std::string caption;
    int act = 1;
    bool added = false;  ///< By a list that lies over another.

    /// Where it was last listed.
    Path file;
    std::size_t line = 0;
};

struct StageList {
    std::vector<Stage> stages;  ///< In the order of play, so by act. Never empty.
    std::string title_music;
    std::string ending_music;
};

/// An entry that is also in the list beneath changes only the keys that it has. Any other joins
/// the end of its act.
StageList read_stage_list(const Path& file, StageList beneath = {});

/// Tells a list of stages from a tuning.
bool is_stage_list(const Path& file);

}  // namespace pushdown
