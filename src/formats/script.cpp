#include "formats/script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "formats/shipped.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

constexpr std::size_t hash_digits = 16;

// In a quoted name, a backslash and a letter of the second stand for that letter of the first.
constexpr std::string_view escaped = "\\\"\n\r";
constexpr std::string_view escapes = "\\\"nr";

std::string_view without_comment(std::string_view text) {
    return trimmed(take_until(text, "#"));
}

std::string_view take_word(std::string_view& text) {
    const std::string_view word = take_until(text, blanks);
    text = trimmed(text);
    return word;
}

class Parser {
public:
    Parser(const Path& file, UnknownDial unknown, int most_hours)
        : file_(file), unknown_(unknown), most_hours_(most_hours) {}

    Script parse(std::string_view text) && {
        while (!text.empty()) {
            std::string_view lines = take_until(text, "\n");
            do {  // A lone carriage return ends a line too.
                ++line_;
                read_line(trimmed(take_until(lines, "\r")));
            } while (!lines.empty());
        }
        return std::move(script_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const { throw FileError(file_, line_, cause); }

    Ticks now() const { return {static_cast<int>(script_.buttons.size())}; }

    void read_line(std::string_view line) {
        std::string_view rest = without_comment(line);
        if (rest.empty()) return;
        const std::string_view first = take_word(rest);
        const std::string word = lower_case(first);

        if (word == "hash") {
            read_hash(rest);
        } else if (word == "tune") {
            read_tune(rest);
        } else if (word == "abilities") {
            rules_from_now().abilities = read_abilities(rest);
        } else if (word != "pushdown" && word != "level" && word != "tuning" && word != "damage") {
            read_ticks(first, rest);
        } else if (word == "damage" && !script_.buttons.empty()) {
            rules_from_now().damage = read_damage(rest);
        } else if (!headers_.insert(word).second) {
            fail(fmt::format("{} is given twice", quote(first)));
        } else if (word == "pushdown") {
            read_version(rest);
        } else if (word == "tuning") {
            read_base(rest);
        } else if (word == "damage") {
            script_.rules.damage = read_damage(rest);
        } else {
            read_level(trimmed(line.substr(first.size())));
        }
    }

    void read_ticks(std::string_view count, std::string_view names) {
        if (count.find_first_not_of("0123456789") != std::string_view::npos)
            fail(
                fmt::format("a line starts with a whole number of ticks, as in \"12 right jump\", "
                            "or with pushdown, level, tuning, tune, damage, abilities or hash; "
                            "not with {}",
                            quote(count)));
        const auto ticks = to_whole<int>(count);
        const int most_ticks = most_hours_ * limits::ticks_per_hour;
        if (!ticks || *ticks > most_ticks - std::ssize(script_.buttons))
            throw ScriptTooLong(
                file_, line_,
                fmt::format("{} makes the script too long: the limit is {} ticks ({} hours)",
                            quote(count), most_ticks, most_hours_));

        Buttons held;
        while (!names.empty()) held.add(button(take_word(names)));
        script_.buttons.insert(script_.buttons.end(), *ticks, held);
    }

    Button button(std::string_view word) const {
        const std::string lower = lower_case(word);
        for (const Button known : all_buttons)
            if (name(known) == lower) return known;
        fail(fmt::format("unknown button {}; the buttons are {}", quote(word),
                         listed(button_names)));
    }

    void read_hash(std::string_view digits) {
        const auto hash = to_whole<std::uint64_t>(digits, 16);
        if (!hash || digits.size() != hash_digits)
            fail(
                fmt::format("a hash is {} hexadecimal digits, not {}", hash_digits, quote(digits)));
        script_.checks.push_back({now(), WorldHash{*hash}});
    }

    void read_version(std::string_view number) {
        script_.version = to_whole<int>(number).value_or(0);
        if (script_.version > Script::newest_version)
            fail(fmt::format("format {} is from a newer Pushdown; this one reads up to format {}",
                             quote(number), Script::newest_version));
        if (script_.version < 1)
            fail(fmt::format("the format must be from 1 to {}, not {}", Script::newest_version,
                             quote(number)));
    }

    void read_base(std::string_view word) {
        if (lower_case(word) != "shipped")
            fail(fmt::format("tuning must be shipped, not {}", quote(word)));
        script_.base = Script::Base::shipped;
    }

    void read_tune(std::string_view text) {
        const std::string_view key = take_word(text);
        const auto dial = dial_named(lower_case(key));
        if (!dial && unknown_ == UnknownDial::skip) return;
        if (!dial)
            fail(
                fmt::format("unknown key {}; tune takes a section and a key of tuning.toml, as in "
                            "\"tune run.speed 9\"",
                            quote(key)));
        const DialTurn turn{*dial, to_real(text).value_or(std::nan(""))};
        if (const auto error = range_error(turn))
            fail(fmt::format("{}, not {}", *error, quote(text)));
        script_.tunes.push_back({now(), turn});
    }

    Rules& rules_from_now() {
        if (script_.buttons.empty()) return script_.rules;
        if (script_.switches.empty() || script_.switches.back().tick != now())
            script_.switches.push_back({now(), script_.rules_after(now())});
        return script_.switches.back().rules;
    }

    Abilities read_abilities(std::string_view names) const {
        if (names.empty()) fail("abilities needs names with commas between, or all, or none");
        try {
            return lower_case(names) == "none" ? Abilities{} : Abilities::parse(names);
        } catch (const std::invalid_argument& error) {
            fail(error.what());
        }
    }

    Damage read_damage(std::string_view word) const {
        const std::string lower = lower_case(word);
        if (lower != "on" && lower != "off")
            fail(fmt::format("damage must be on or off, not {}", quote(word)));
        return lower == "on" ? Damage::on : Damage::off;
    }

    /// A path may hold a #, so here only a # after a blank starts a comment.
    void read_level(std::string_view text) {
        const std::size_t comment = std::min(text.find(" #"), text.find("\t#"));
        script_.level = text.starts_with('"') ? unquoted(text) : trimmed(text.substr(0, comment));
        if (text.starts_with('#') || script_.level->empty()) fail("level needs a name or a file");
    }

    std::string unquoted(std::string_view text) const {
        std::string name;
        for (std::size_t at = 1; at < text.size(); ++at) {
            if (text[at] == '"') {
                if (!without_comment(text.substr(at + 1)).empty()) break;
                return name;
            }
            const std::size_t escape = text[at] == '\\' && at + 1 < text.size()
                                           ? escapes.find(text[at + 1])
                                           : std::string_view::npos;
            name += escape == std::string_view::npos ? text[at] : escaped[escape];
            if (escape != std::string_view::npos) ++at;
        }
        fail(fmt::format("the level {} must end with its closing quote", quote(text)));
    }

    const Path& file_;
    UnknownDial unknown_;
    int most_hours_;
    std::size_t line_ = 0;
    std::set<std::string> headers_;
    Script script_;
};

std::string format_level(std::string_view name) {
    if (name == trimmed(name) && name.find_first_of("#\"\r\n") == std::string_view::npos)
        return std::string(name);
    std::string text = "\"";
    for (const char letter : name) {
        const std::size_t escape = escaped.find(letter);
        text += escape == std::string_view::npos ? std::string{letter}
                                                 : std::string{'\\', escapes[escape]};
    }
    return text + '"';
}

/// The lines that turn one set of rules into another.
std::string format_switch(Rules from, Rules to) {
    std::string text;
    if (from.damage != to.damage) text = to.damage == Damage::on ? "damage on\n" : "damage off\n";
    if (from.abilities == to.abilities) return text;
    if (to.abilities == Abilities{}) return text + "abilities none\n";
    return fmt::format("{}abilities {}\n", text, fmt::join(to.abilities.names(), ", "));
}

}  // namespace

Rules Script::rules_after(Ticks tick) const {
    const auto later = std::ranges::upper_bound(switches, tick, {}, &Switch::tick);
    return later == switches.begin() ? rules : std::prev(later)->rules;
}

std::vector<DialTurn> Script::turns_after(Ticks first, Ticks last) const {
    std::vector<DialTurn> turns;
    if (first == Ticks{} && base == Base::shipped)
        turns.assign(shipped_turns().begin(), shipped_turns().end());
    for (auto tune = std::ranges::lower_bound(tunes, first, {}, &Tune::tick);
         tune != tunes.end() && tune->tick <= last; ++tune)
        turns.push_back(tune->turn);
    return turns;
}

void Script::add_turns(Ticks tick, std::span<const DialTurn> turns) {
    for (const DialTurn turn : turns) tunes.push_back({tick, turn});
}

Script parse_script(std::string_view text, const Path& file, UnknownDial unknown, int most_hours) {
    return Parser(file, unknown, most_hours).parse(text_of(text, file));
}

Script read_script(const Path& file) {
    return parse_script(read_file(file, limits::script_bytes), file);
}

std::string format_script(const Script& script) {
    std::string text = fmt::format("pushdown {}\n", script.version);
    if (script.level) text += fmt::format("level {}\n", format_level(*script.level));
    if (script.base == Script::Base::shipped) text += "tuning shipped\n";
    text += format_switch({}, script.rules);

    auto next = script.buttons.begin();
    const auto write_until = [&](std::ptrdiff_t tick) {
        const auto end = script.buttons.begin() + std::min(tick, std::ssize(script.buttons));
        while (next < end) {
            const Buttons held = *next;
            const auto change = std::find_if(next, end, [&](Buttons now) { return now != held; });
            text += std::to_string(change - next);
            for (const Button button : all_buttons)
                if (held.has(button)) text.append(" ").append(name(button));
            text += '\n';
            next = change;
        }
    };
    std::multimap<Ticks, std::string> notes;
    for (const auto& [tick, hash] : script.checks)
        notes.emplace(tick,
                      fmt::format("hash {:0{}x}\n", static_cast<std::uint64_t>(hash), hash_digits));
    for (Rules before = script.rules; const auto& [tick, rules] : script.switches)
        notes.emplace(tick, format_switch(std::exchange(before, rules), rules));
    for (const auto& [tick, turn] : script.tunes)
        notes.emplace(tick, fmt::format("tune {} {}\n", dial_name(turn.dial), turn.amount));
    for (const auto& [tick, note] : notes) {
        write_until(tick.count);
        text += note;
    }
    write_until(std::ssize(script.buttons));
    return text;
}

}  // namespace pushdown
