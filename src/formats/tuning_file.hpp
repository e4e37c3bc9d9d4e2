// tuning.toml.
#pragma once

#include <optional>

#include "formats/file.hpp"
#include "game/tuning.hpp"

namespace pushdown {

/// A key that the file lacks takes its value `beneath`, or else the shipped one.
Tuning read_tuning(const Path& file, const std::optional<Tuning>& beneath = {});

/// Rewrites only the numbers that differ, so the file keeps its comments, order and line ends.
/// A key that it lacks is added only if it differs too. With a tuning `beneath`, the file need not
/// exist yet.
void save_tuning(const Path& file, const Tuning& tuning, const std::optional<Tuning>& beneath = {});

}  // namespace pushdown
