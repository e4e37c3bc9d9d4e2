// What the screens have in common: a cursor, lists, panels and hints.
#pragma once

#include <functional>

#include "input/devices.hpp"
#include "screens/choices.hpp"
#include "screens/live_attempt.hpp"
#include "view/audio.hpp"

namespace pushdown::screens {

inline constexpr int middle = screen_size.x / 2;
inline constexpr int row_height = 14;

struct Cursor {
    std::size_t at = 0;
};

struct Item {
    std::string_view label;
    Choice choice;
};

/// Turns this tick's presses into moves and choices, each with its sound.
class MenuControls {
public:
    using Send = std::function<void(const Choice&)>;

    MenuControls(const Input& input, Audio& audio, Send send)
        : input_(input), audio_(audio), send_(std::move(send)) {}

    bool pressed(Menu press) const { return input_.menu.has(press); }

    /// Wraps round at either end.
    void move(Cursor& cursor, std::size_t count, Menu before = Menu::up, Menu after = Menu::down);

    /// The screen's `on` hears of it once its update is over.
    void choose(const Choice& choice);

private:
    const Input& input_;
    Audio& audio_;
    Send send_;
};

/// Where and when a screen draws itself.
struct Page : Painter {
    double blend;  ///< As for LevelView::draw.
    Ticks age;
    bool on_top;
    bool uncovered;  ///< By a pop, so it is already in place.

    /// How far above its place a newly pushed panel still is.
    int drop() const;
};

void draw_list(const Page& page, Cursor cursor, std::span<const Item> items, Point top_left,
               int width);
void draw_row(const Page& page, std::string_view label, Point top_left, int width, bool selected);

/// Darkens what is behind, and draws a centred panel with a heading. Returns the room inside.
Rect draw_dialog(const Page& page, std::string_view heading, Point size);
void draw_hints(const Page& page, std::string_view hints, int centre = middle);

/// With no HUD.
void draw_backdrop(const Page& page, const LiveAttempt& live, double blend);

ViewOptions view_options(const Settings& settings);

/// Such as 1:07.25.
std::string format_time(Ticks time);

}  // namespace pushdown::screens
