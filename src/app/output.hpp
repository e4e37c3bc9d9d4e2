// The files that the command line asks for. None may cost the user a file.
#pragma once

#include "attempt/stage.hpp"

namespace pushdown {

struct Output {
    std::string_view option;
    std::string_view kind;         ///< With its article.
    bool (*is_kind)(const Path&);  ///< Of a file that is there already.

    /// Call before the work starts. Refuses one of the `inputs` or of the assets, a file of another
    /// kind, and one that cannot be written.
    void require(const Path& file, std::span<const Path> inputs, const Assets& assets) const;
};

/// Refuses a map with too many pixels for one picture.
void require_drawable(const Path& map, Vec2 size);

bool is_png(const Path& file);

}  // namespace pushdown
