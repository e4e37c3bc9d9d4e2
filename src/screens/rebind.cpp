// Choosing keys and pad buttons. Menus always answer to the arrows, Enter and Esc, and to their
// like on a pad, so no choice here can lock the player out.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

void draw_bindings(const Page& page, const Devices& devices, Button button, Device device,
                   Point at) {
    Prompts prompts;
    std::string text;
    for (const Prompt& prompt : devices.prompts(button, device)) {
        const std::string name = std::to_string(prompts.size());
        text.append(text.empty() ? "{" : " {").append(name) += '}';
        prompts[name] = prompt;
    }
    Painter{page.canvas, page.art, prompts}.write(text.empty() ? "Not set" : text, at,
                                                  {colour::orange, Align::centre});
}

void draw_request(const Page& page, const Devices& devices, Point at) {
    if (const auto& refused = devices.refused()) {
        const Prompts prompts{{"refused", *refused}};
        Painter{page.canvas, page.art, prompts}.write("{refused} is reserved: try another", at,
                                                      {colour::orange, Align::centre});
    } else {
        page.write("Press a key or a button", at, {colour::gold, Align::centre});
    }
}

}  // namespace

void Rebind::update(Needs needs) {
    needs.menu.move(cursor, scroll.rows);
    needs.menu.scroll(scroll);
    if (needs.menu.steered()) scroll.reveal(static_cast<std::ptrdiff_t>(cursor.at));
    if (needs.menu.pressed(Menu::back)) needs.menu.choose(choice::Back{});
    if (!needs.menu.pressed(Menu::accept)) return;
    needs.audio.play(MenuSound::accept);
    if (cursor.at < all_buttons.size()) {
        needs.devices.capture(all_buttons[cursor.at]);
    } else {
        needs.bindings = {};
    }
}

void Rebind::draw(const Page& page, Needs needs) const {
    const auto rows = static_cast<int>(scroll.end() - scroll.first);
    const Rect room = draw_dialog(page, "Controls", {250, (rows + 1) * row_height});
    const int keys = room.x + 132;
    const int pad = room.x + 212;
    page.write("Keyboard", {keys, room.y + 2}, {colour::grey, Align::centre});
    page.write("Gamepad", {pad, room.y + 2}, {colour::grey, Align::centre});

    const auto capturing = needs.devices.capturing();
    draw_scroll_bar(page, scroll, {room.x + room.width + 1, room.y + row_height});
    for (std::size_t row = scroll.first; row < scroll.end(); ++row) {
        const int y = room.y + static_cast<int>(row - scroll.first + 1) * row_height;
        draw_row(page, row < all_buttons.size() ? label(all_buttons[row]) : "Reset all",
                 {room.x, y}, room.width, cursor, row);
        if (row == all_buttons.size()) {
            if (needs.bindings == Bindings{})
                page.write("These are the defaults", {(keys + pad) / 2 - 4, y + 3},
                           {colour::grey, Align::centre});
        } else if (capturing == all_buttons[row]) {
            draw_request(page, needs.devices, {(keys + pad) / 2 - 4, y + 3});
        } else {
            draw_bindings(page, needs.devices, all_buttons[row], Device::keyboard, {keys, y + 3});
            draw_bindings(page, needs.devices, all_buttons[row], Device::pad, {pad, y + 3});
        }
    }
    const std::string verb = cursor.at < all_buttons.size() ? "Change" : "Reset";
    draw_hints(page, capturing ? "{pause} Cancel" : "{accept} " + verb + "    {back} Back");
}

}  // namespace pushdown::screens
