#include "inspector/bookmark.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "game/dials.hpp"

namespace pushdown::inspector {
namespace {

std::string name_of(const Dial& dial) {
    return fmt::format("{}.{}", dial.section, dial.key);
}

/// Exact, unlike the amount in people's units.
double raw(const Dial& dial) {
    return std::visit([](const auto* value) -> double { return *value; }, dial.place);
}

void set_raw(const Dial& dial, double amount) {
    amount = std::clamp(amount, 0.0, dial.unit->most * dial.unit->scale);
    std::visit([&]<class Value>(Value* value) { *value = static_cast<Value>(amount); }, dial.place);
}

/// Comments of the form "# dial TICK NAME VALUE", for how the tuning came to differ from its file.
/// Replaying all of history under the last tuning would end somewhere else.
std::string format_turns(const Attempt& attempt, Tuning before) {
    std::string text;
    for (Ticks tick; tick <= attempt.last(); ++tick) {
        const Tuning& then = tick < attempt.last()
                                 ? attempt.tuning_after(std::max(tick, attempt.first()))
                                 : attempt.tuning();
        if (then == before) continue;
        Tuning after = then;
        const std::vector<Dial> old = dials(before);
        for (std::size_t index = 0; const Dial& dial : dials(after))
            if (raw(dial) != raw(old[index++]))
                text += fmt::format("# dial {} {} {}\n", tick.count, name_of(dial), raw(dial));
        before = after;
    }
    return text;
}

/// The tuning from each tick on. A dial that the new code lacks is passed over.
std::map<Ticks, Tuning> parse_turns(std::string_view text, Tuning tuning) {
    std::map<Ticks, Tuning> turns{{Ticks{}, tuning}};
    const std::vector<Dial> all = dials(tuning);
    while (!text.empty()) {
        std::string_view line = take_until(text, "\r\n");
        if (take_until(line, " ") != "#" || take_until(line, " ") != "dial") continue;
        const auto tick = to_whole<int>(take_until(line, " "));
        const auto dial = std::ranges::find(all, take_until(line, " "), name_of);
        const auto amount = to_real(line);
        if (!tick || dial == all.end() || !amount) continue;
        set_raw(*dial, *amount);
        turns[{*tick}] = tuning;
    }
    return turns;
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
    write_file(file, text + format_turns(attempt, workshop.saved_tuning()));
}

Desk resume_bookmark(const Path& file, Workshop& workshop) {
    const std::string text = read_file(file, limits::script_bytes);
    const Replay replay{parse_script(text, file), file};
    const auto whole = [&](std::string_view name, double otherwise = 0) {
        return static_cast<int>(std::clamp(note(text, name).value_or(otherwise), -1e9, 1e9));
    };

    const auto turns = parse_turns(text, workshop.tuning());
    workshop.retune(turns.at({}));
    workshop.screens().go(clear(screens::Play{replay.level()}));
    screens::Round& round = *workshop.stage();
    const World& world = round.attempt.world();
    while (const auto buttons = replay.next(world)) {
        if (const auto turn = turns.find(world.tick); turn != turns.end())
            workshop.retune(turn->second);
        round.attempt.step(*buttons, replay.script().rules_after(world.tick));
    }
    workshop.retune(turns.rbegin()->second);
    workshop.set_paused(true);
    round.seek({whole("tick", world.tick.count)});

    Desk desk{{whole("x"), whole("y"), whole("width"), whole("height")}, whole("inspector") != 0};
    desk.focus.boxes = whole("boxes") != 0;
    desk.focus.tuning = whole("sliders") != 0;
    if (note(text, "creature")) desk.focus.creature = static_cast<CreatureId>(whole("creature"));
    return desk;
}

}  // namespace pushdown::inspector
