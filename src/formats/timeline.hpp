// Which entries of an Aseprite export make up each frame of the sprite. Ignore Empty leaves entries
// out, Split Layers and Split Tags add and reorder them, and only their names tell.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace pushdown::aseprite {

struct TagRange {
    std::string name;
    std::size_t from;
    std::size_t to;
};

struct Export {
    std::vector<std::string> names;  ///< Of the entries: "hero (hat) #run 2.aseprite".
    std::vector<TagRange> tags;
    std::size_t layers = 0;  ///< How many it lists.
    std::string app;
    std::string version;
};

/// For each frame, its entries from the bottom layer up. An empty frame has none.
using Timeline = std::vector<std::vector<std::size_t>>;

/// Where the names tell nothing, each entry is a frame. Then tags may reach past the end.
Timeline timeline_of(const Export& sheet);

}  // namespace pushdown::aseprite
