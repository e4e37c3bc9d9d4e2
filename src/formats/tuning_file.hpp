// tuning.toml.
#pragma once

#include "formats/file.hpp"
#include "game/tuning.hpp"

namespace pushdown {

/// A key that the file lacks takes its shipped value.
Tuning read_tuning(const Path& file);

/// Rewrites only the numbers that differ, so the file keeps its comments, order and line ends.
/// A key that it lacks is added only if it differs too.
void save_tuning(const Path& file, const Tuning& tuning);

}  // namespace pushdown
