// How to show the player which key or button to press.
#pragma once

#include <string>

namespace pushdown {

struct Prompt {
    std::string glyph;  ///< A tag of sprites/glyphs.json.
    std::string label;  ///< ASCII, to write on the blank cap `key`. Empty for every other glyph.

    bool operator==(const Prompt&) const = default;
};

}  // namespace pushdown
