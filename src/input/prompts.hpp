// The picture and name of each key and pad control.
#pragma once

#include "formats/prompt.hpp"
#include "settings/bindings.hpp"

namespace pushdown {

enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

Prompt prompt_for(PadControl control, PadFamily family);

/// Under the keyboard layout of this moment.
Prompt prompt_for(Key key);

/// Under a layout that calls the key `legend`, in UTF-8.
Prompt prompt_for(Key key, std::string_view legend);

}  // namespace pushdown
