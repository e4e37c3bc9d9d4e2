// The files of a drop, which may have lost their folders, and so are found by name.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "formats/file.hpp"

namespace pushdown {

class DroppedFiles {
public:
    DroppedFiles() = default;
    explicit DroppedFiles(std::span<const Path> files);

    bool empty() const { return by_name_.empty(); }
    bool has(const Path& file) const;

    /// The one that has this name in any letter case, and the most folders above it in common.
    /// Empty if none has. Throws if two are as good.
    Path namesake(const Path& name) const;

private:
    std::span<const Path> named_as(const Path& file) const;

    std::map<std::string, std::vector<Path>> by_name_;  ///< In lower case.
};

}  // namespace pushdown
