// The picture and name of each key, pad control and touch control.
#pragma once

#include "formats/prompt.hpp"
#include "game/buttons.hpp"
#include "input/menu.hpp"

namespace pushdown {

enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };

Prompt prompt_for(PadControl control, PadFamily family);

/// Under the keyboard layout of this moment.
Prompt prompt_for(Key key);

/// As the page shows it.
Prompt touch_prompt(Button button);
Prompt touch_prompt(Menu press);

}  // namespace pushdown
