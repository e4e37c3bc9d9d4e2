// A browser gets most pictures, and all sounds, tunes and fonts, after its first frame. Until then
// such a file exists, and an image's size can be read, but nothing more.
#pragma once

#include <functional>
#include <optional>

#include "formats/file.hpp"

namespace pushdown::platform {

struct Delay {
    std::string problem;  ///< Empty unless a try to download the file has failed.
};

/// Nothing if the file is here, as on a desktop it always is. Asking hurries it. A folder is
/// late while any file in it is, and is not hurried.
std::optional<Delay> delay_of(const Path& file);

/// That function, or a test's.
using Delays = std::function<std::optional<Delay>(const Path& file)>;

}  // namespace pushdown::platform
