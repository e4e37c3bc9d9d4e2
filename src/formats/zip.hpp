// Zip files, as the tools of each system write them.
#pragma once

#include "formats/file.hpp"

namespace pushdown {

/// Goes by the file's name or by its first bytes.
bool is_zip(const Path& file);

/// Whether a file or folder of this name is one that a system or a tool adds, and people never see.
bool is_litter(const Path& name);

/// Counts what is brought at one time, and throws as soon as that passes a limit.
class Tally {
public:
    void add(std::uintmax_t bytes);

private:
    std::size_t files_ = 0;
    std::uintmax_t bytes_ = 0;
};

/// Writes all but the litter into a folder that it makes, and never anything outside it. A zip that
/// is past a limit is refused before anything is unpacked.
void unzip(const Path& file, const Path& folder, Tally& tally);

}  // namespace pushdown
