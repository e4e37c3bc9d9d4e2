#include "inspector/bookmark.hpp"

#include <fmt/core.h>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "game/dials.hpp"

namespace pushdown::inspector {
namespace {

std::string name_of(const Dial& dial) {
    return fmt::format("{}.{}", dial.section, dial.key);
}

/// The number in the comment "# name number".
std::optional<double> note(std::string_view text, std::string_view name) {
    const std::string start = fmt::format("\n# {} ", name);
    const std::size_t at = text.find(start);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(at + start.size());
    return to_real(take_until(text, "\r\n"));
}

}  // namespace

void write_bookmark(const Path& file, const Workshop& workshop, const Desk& desk) {
    if (workshop.stage() == nullptr) {
        std::filesystem::remove(file);
        return;
    }
    const Attempt& attempt = workshop.stage()->attempt;
    Script script = attempt.script();
    script.checks.clear();
    std::string text = format_script(script);
    const auto add = [&](std::string_view name, auto number) {
        text += fmt::format("# {} {}\n", name, +number);
    };
    add("tick", attempt.world().tick.count);
    add("x", desk.window.x);
    add("y", desk.window.y);
    add("width", desk.window.width);
    add("height", desk.window.height);
    add("inspector", desk.open);
    add("boxes", desk.focus.boxes);
    add("sliders", desk.focus.tuning);
    if (desk.focus.creature) add("creature", static_cast<unsigned>(*desk.focus.creature));

    Tuning present = workshop.tuning();
    Tuning saved = workshop.saved_tuning();
    const std::vector<Dial> in_file = dials(saved);
    for (std::size_t index = 0; const Dial& dial : dials(present))
        if (dial.get() != in_file[index++].get()) add(name_of(dial), dial.get());
    write_file(file, text);
}

Desk resume_bookmark(const Path& file, Workshop& workshop) {
    const std::string text = read_file(file, limits::script_bytes);
    const Replay replay{parse_script(text, file), file};
    const auto whole = [&](std::string_view name, double otherwise = 0) {
        return static_cast<int>(std::clamp(note(text, name).value_or(otherwise), -1e9, 1e9));
    };

    Tuning tuning = workshop.tuning();
    for (const Dial& dial : dials(tuning))
        if (const auto amount = note(text, name_of(dial)))
            dial.set(std::clamp(*amount, dial.unit->least, dial.unit->most));
    workshop.retune(tuning);

    workshop.screens().go(clear(screens::Play{replay.level()}));
    screens::Round& round = *workshop.stage();
    const World& world = round.attempt.world();
    while (const auto buttons = replay.next(world))
        round.attempt.step(*buttons, replay.script().rules_after(world.tick));
    workshop.set_paused(true);
    round.seek({whole("tick", world.tick.count)});

    Desk desk{{whole("x"), whole("y"), whole("width"), whole("height")}, whole("inspector") != 0};
    desk.focus.boxes = whole("boxes") != 0;
    desk.focus.tuning = whole("sliders") != 0;
    if (note(text, "creature")) desk.focus.creature = static_cast<CreatureId>(whole("creature"));
    return desk;
}

}  // namespace pushdown::inspector
