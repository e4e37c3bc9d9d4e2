// What the screens have in common: a cursor, lists, panels and hints.
#pragma once

#include "screens/game.hpp"

namespace pushdown::screens {

inline constexpr int middle = screen_size.x / 2;
inline constexpr int row_height = 14;

struct Cursor {
    std::size_t at = 0;

    /// Wraps round at either end.
    void move(Game& game, std::size_t count, Menu before = Menu::up, Menu after = Menu::down);
};

struct Item {
    std::string_view label;
    Choice choice;
};

void choose(Game& game, Choice choice);

/// Moves the cursor over the items, and chooses the one that is accepted.
void run_list(Game& game, Cursor& cursor, std::span<const Item> items);
void draw_list(const Page& page, Cursor cursor, std::span<const Item> items, Point top_left,
               int width);
void draw_row(const Page& page, std::string_view label, Point top_left, int width, bool selected);

/// Darkens what is behind, and draws a centred panel with a heading. Returns the room inside.
Rect draw_dialog(const Page& page, std::string_view heading, Point size);
void draw_hints(const Page& page, std::string_view hints, int centre = middle);

/// The round, as a backdrop: with no HUD.
void draw_backdrop(const Page& page, double blend);

/// Such as 1:07.25.
std::string format_time(Ticks time);

}  // namespace pushdown::screens
