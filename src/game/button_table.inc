// Every button. A new one is a row here and nothing else: it becomes `Button::NAME`, a word in
// scripts, `{NAME}` on signs, a row of the Controls screen and an entry in settings.json.
//
// A row has one or two keys, and up to two pad controls; settings/keys.hpp names them. Prompts show
// the first. Two keys serve both those who steer with the arrows and those who use W, A, S and D.

// clang-format off
BUTTON(left,  "Left",       {Key::left,  Key::a}, {PadControl::dpad_left})
BUTTON(right, "Right",      {Key::right, Key::d}, {PadControl::dpad_right})
BUTTON(up,    "Aim up",     {Key::up,    Key::w}, {PadControl::dpad_up})
BUTTON(down,  "Duck, dive", {Key::down,  Key::s}, {PadControl::dpad_down})
BUTTON(jump,  "Jump",       {Key::space, Key::z}, {PadControl::south})
BUTTON(shoot, "Shoot",      {Key::x,     Key::j}, {PadControl::west})
BUTTON(dash,  "Dash",       {Key::c,     Key::l}, {PadControl::right_trigger, PadControl::east})
BUTTON(slash, "Slash",      {Key::v,     Key::k}, {PadControl::north})
