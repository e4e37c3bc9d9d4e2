// Choosing keys and pad buttons. Menus always answer to the arrows, Enter and Esc, and to their
// like on a pad, so no choice here can lock the player out.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr std::size_t rebind_rows = all_buttons.size() + 1;  // The last is "Reset all".
constexpr std::size_t rows_in_view = std::min<std::size_t>(rebind_rows, 10);

void draw_scroll_bar(const Page& page, Rect track, std::size_t first) {
    const auto y = [&](std::size_t row) {
        return static_cast<int>(track.height * row / rebind_rows);
    };
    page.canvas.fill(track, colour::slate);
    page.canvas.fill({track.x, track.y + y(first), track.width, y(first + rows_in_view) - y(first)},
                     colour::silver);
}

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
    needs.menu.move(cursor, rebind_rows);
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
    const Rect room = draw_dialog(page, "Controls", {250, (rows_in_view + 1) * row_height});
    const int keys = room.x + 132;
    const int pad = room.x + 212;
    page.write("Keyboard", {keys, room.y + 2}, {colour::grey, Align::centre});
    page.write("Gamepad", {pad, room.y + 2}, {colour::grey, Align::centre});

    const auto capturing = needs.devices.capturing();
    const std::size_t first =
        std::min(cursor.at - std::min(cursor.at, rows_in_view / 2), rebind_rows - rows_in_view);
    if (rows_in_view < rebind_rows)
        draw_scroll_bar(page,
                        {room.x + room.width + 1, room.y + row_height, 2, room.height - row_height},
                        first);
    for (std::size_t row = first; row < first + rows_in_view; ++row) {
        const int y = room.y + static_cast<int>(row - first + 1) * row_height;
        draw_row(page, row < all_buttons.size() ? label(all_buttons[row]) : "Reset all",
                 {room.x, y}, room.width, row == cursor.at);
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
