#include "inspector/bookmark.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::inspector {
namespace {

/// The number in the comment "# name number".
std::optional<double> note(std::string_view text, std::string_view name) {
    const std::string start = fmt::format("\n# {} ", name);
    const std::size_t at = text.find(start);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(at + start.size());
    return to_real(take_until(text, "\r\n"));
}

}  // namespace

bool is_bookmark(const Path& file) {
    const std::string text = read_start(file, limits::script_bytes);
    return text.starts_with("pushdown ") && note(text, "tick") && note(text, "inspector");
}

void write_bookmark(const Path& file, const Workshop& workshop, const Desk& desk) {
    if (has_content(file) && !is_bookmark(file))
        throw FileError{file, "it is not a bookmark, so it is left as it is"};
    if (workshop.in_play() == nullptr) {
        if (has_content(file)) std::filesystem::remove(file);
        return;
    }
    const Attempt& attempt = workshop.in_play()->attempt;
    Script script = attempt.script();
    script.checks.clear();

    // Turns that come after the last buttons are the sliders that are not saved.
    const Ticks end{static_cast<int>(script.buttons.size())};
    if (end == Ticks{}) script = {.level = script.level};
    script.add_turns(end, turns_beyond(turns_of(workshop.saved_tuning()), workshop.tuning()));
    std::string text = format_script(script);
    const auto add = [&](std::string_view name, auto number) {
        text += fmt::format("# {} {}\n", name, +number);
    };
    add("tick", attempt.world().tick.count);
    add("own", workshop.in_play()->own);
    add("x", desk.window.x);
    add("y", desk.window.y);
    add("width", desk.window.width);
    add("height", desk.window.height);
    add("inspector", desk.open);
    add("boxes", desk.focus.boxes);
    add("sliders", desk.focus.tuning);
    if (desk.focus.creature) add("creature", static_cast<unsigned>(*desk.focus.creature));
    if (desk.focus.fixture) add("fixture", static_cast<unsigned>(*desk.focus.fixture));
    write_file(file, text);
}

Desk resume_bookmark(const Path& file, Workshop& workshop) {
    const std::string text = read_file(file, limits::script_bytes);
    Replay replay{parse_script(text, file, UnknownDial::skip),
                  file};  // The code may have lost one.
    const auto whole = [&](std::string_view name, double otherwise = 0) {
        return static_cast<int>(std::clamp(note(text, name).value_or(otherwise), -1e9, 1e9));
    };

    const Ticks end{static_cast<int>(replay.script().buttons.size())};
    workshop.retune(retuned(workshop.tuning(), replay.script().turns_after(end, end)));
    workshop.screens().go(clear(screens::Play{replay.level(workshop.screens().game.assets)}));
    screens::LiveAttempt& live = *workshop.in_play();
    const World& world = live.attempt.world();
    while (replay.play(live.attempt)) {
    }
    live.attempt.retune(workshop.tuning());
    live.own = whole("own", 1) != 0;
    workshop.set_paused(true);
    live.seek({whole("tick", world.tick.count)});

    Desk desk{{whole("x"), whole("y"), whole("width"), whole("height")}, whole("inspector") != 0};
    desk.focus.boxes = whole("boxes") != 0;
    desk.focus.tuning = whole("sliders") != 0;
    if (note(text, "creature")) desk.focus.creature = static_cast<CreatureId>(whole("creature"));
    if (note(text, "fixture")) desk.focus.fixture = static_cast<FixtureId>(whole("fixture"));
    return desk;
}

}  // namespace pushdown::inspector
