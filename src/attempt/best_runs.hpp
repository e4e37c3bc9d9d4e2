// The player's fastest run of each stage, as ordinary recordings beside the saves.
#pragma once

#include "attempt/attempt.hpp"

namespace pushdown {

/// Where the stage's is, or would be.
Path best_run_file(const Path& preferences, const std::string& stage);

/// Writes a cleared attempt there, unless the file holds one as fast. It is read at this moment,
/// since another copy of the game may have written it. A file that cannot be compared, because it
/// is damaged or the game has changed under it, gets a number. Throws if it cannot write.
void keep_if_best(const Path& preferences, const Attempt& attempt);

}  // namespace pushdown
