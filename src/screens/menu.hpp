// What the screens have in common: a cursor, lists, panels and hints.
#pragma once

#include <functional>

#include "input/devices.hpp"
#include "screens/choices.hpp"
#include "screens/live_attempt.hpp"
#include "screens/targets.hpp"
#include "view/audio.hpp"

namespace pushdown::screens {

inline constexpr int middle = screen_size.x / 2;

struct Cursor {
    std::size_t at = 0;
};

/// Which rows of a long list are in view.
struct Scroll {
    std::size_t rows = 0;
    std::size_t in_view = 0;
    std::size_t first = 0;

    std::size_t end() const { return std::min(rows, first + in_view); }
    std::size_t hidden() const { return rows - std::min(rows, in_view); }

    /// These stop at either end.
    void by(std::ptrdiff_t step);
    void reveal(std::ptrdiff_t row);
};

struct Item {
    std::string_view label;
    Choice choice;
};

/// Turns this tick's presses and gestures into moves and choices, each with its sound.
class MenuControls {
public:
    using Send = std::function<void(const Choice&)>;

    MenuControls(Input& input, Audio& audio, Send send)
        : input_(input), audio_(audio), send_(std::move(send)) {}

    Targets targets;

    /// Call once a tick. A click is added to the input, as the press that it stands for.
    void follow_pointer();
    const Gesture& gesture() const { return gesture_; }

    bool pressed(Menu press) const { return input_.menu.has(press); }

    /// A direction is pressed, so the cursor should come into view.
    bool steered() const;

    /// Wraps round at either end.
    void move(Cursor& cursor, std::size_t count);
    void move_to(Cursor& cursor, std::size_t row);

    /// By the wheel, a drag or the bar.
    void scroll(Scroll& list) const;

    /// The screen's `on` hears of it once its update is over.
    void choose(const Choice& choice);

private:
    Input& input_;
    Audio& audio_;
    Send send_;
    Gesture gesture_;
};

/// Where and when a screen draws itself.
struct Page : Painter {
    double blend;  ///< As for LevelView::draw.
    Ticks age;
    bool on_top;
    bool uncovered;  ///< By a pop, so it is already in place.
    Targets& targets;

    /// Lets the pointer work it, unless this screen is under another or still dropping in.
    void offer(const Target& target) const;

    /// How far above its place a newly pushed panel still is.
    int drop() const;
};

void draw_list(const Page& page, Cursor cursor, std::span<const Item> items, Point top_left,
               int width);
void draw_row(const Page& page, std::string_view label, Point top_left, int width, Cursor cursor,
              std::size_t row, MenuPresses click = {Menu::accept});

/// Nothing if all rows are in view.
void draw_scroll_bar(const Page& page, const Scroll& scroll, Point top_left);

/// Darkens what is behind, and draws a centred panel with a heading. Returns the room inside.
Rect draw_dialog(const Page& page, std::string_view heading, Point size);

/// Four spaces part one hint from the next. One for {accept}, {back} or {pause} can be clicked.
void draw_hints(const Page& page, std::string_view hints, int centre = middle);

/// A letter a tick, in a panel at the top and middle of `room`.
void draw_caption(const Page& page, std::string_view caption, Ticks age, Rect room);

/// With no HUD.
void draw_backdrop(const Page& page, const LiveAttempt& live, double blend);

ViewOptions view_options(const Settings& settings);

/// Such as 1:07.25, or dashes for none.
std::string format_time(std::optional<Ticks> time);

}  // namespace pushdown::screens
