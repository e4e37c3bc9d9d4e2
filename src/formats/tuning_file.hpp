// tuning.toml.
#pragma once

#include "formats/file.hpp"
#include "game/tuning.hpp"

namespace pushdown {

Tuning read_tuning(const Path& file);

/// Rewrites only the numbers that differ, so the file keeps its comments, order and line ends.
void save_tuning(const Path& file, const Tuning& tuning);

}  // namespace pushdown
