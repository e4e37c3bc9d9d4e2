// A fuzz target may throw FileError. Anything else that escapes it, or a broken promise, is a find.
#pragma once

#include <cstdlib>

#include "formats/image.hpp"
#include "support/temp_folder.hpp"

namespace pushdown {

/// The folder holds a.png, of 64 x 32 pixels.
void try_input(const TempFolder& folder, std::string_view input);

inline void promise(bool kept) {
    if (!kept) std::abort();
}

}  // namespace pushdown
