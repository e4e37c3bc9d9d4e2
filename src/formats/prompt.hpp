// How to show the player which key or button to press.
#pragma once

#include <string>

#include "settings/keys.hpp"

namespace pushdown {

struct Prompt {
    std::string glyph;     ///< A tag of sprites/glyphs.json.
    std::string label;     ///< To write on the blank cap `key`. Empty for every other glyph.
    std::string us_label;  ///< For a label that is not ASCII, should no font have it.

    bool operator==(const Prompt&) const = default;
};

/// Under a layout that calls the key `legend`, in UTF-8. With no legend, as on a US keyboard.
Prompt prompt_for(Key key, std::string_view legend);

}  // namespace pushdown
