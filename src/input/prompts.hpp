// The picture and name of each key and pad control.
#pragma once

#include "formats/prompt.hpp"

namespace pushdown {

enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

Prompt prompt_for(PadControl control, PadFamily family);

/// Under the keyboard layout of this moment.
Prompt prompt_for(Key key);

}  // namespace pushdown
