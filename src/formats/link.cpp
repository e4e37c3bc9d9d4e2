#include "formats/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/base64.hpp"
#include "formats/inflate.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

constexpr std::string_view link_key = "run=";

// A change is a wait of so many ticks, and then one button going down or up. A wait that does not
// fit in a byte is made of changes of no button.
constexpr std::uint8_t longest_wait = 255;
constexpr std::uint8_t no_button = 255;

/// Kept apart, since each kind of byte packs best among its own.
struct ButtonChanges {
    std::vector<std::uint8_t> buttons;
    std::vector<std::uint8_t> waits;
};

ButtonChanges changes_in(std::span<const Buttons> ticks) {
    ButtonChanges changes;
    std::uint8_t wait = 0;
    const auto add = [&](std::uint8_t button) {
        changes.buttons.push_back(button);
        changes.waits.push_back(std::exchange(wait, 0));
    };
    for (Buttons before; const Buttons held : ticks) {
        for (const Button button : all_buttons)
            if (held.has(button) != before.has(button)) add(static_cast<std::uint8_t>(button));
        if (wait == longest_wait) add(no_button);
        before = held;
        ++wait;
    }
    return changes;
}

[[noreturn]] void refuse_large_link() {
    throw BadLink{fmt::format(
        "This run is too large for a link: the limits are {} hour of play, {} characters, and {} "
        "KiB unpacked.",
        limits::link_hours, limits::link_characters, limits::link_bytes / limits::kibibyte)};
}

[[noreturn]] void refuse_unreadable_link() {
    throw BadLink{"This link holds no run that this version of the game can read."};
}

void apply_changes(std::span<const std::uint8_t> columns, std::vector<Buttons>& ticks) {
    if (columns.size() % 2 != 0) refuse_unreadable_link();
    const std::size_t count = columns.size() / 2;
    Buttons held;
    auto next = ticks.begin();
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint8_t button = columns[index];
        const std::uint8_t wait = columns[count + index];
        if (wait >= ticks.end() - next) refuse_unreadable_link();
        next = std::fill_n(next, wait, held);
        if (button == no_button) continue;
        if (button >= all_buttons.size()) refuse_unreadable_link();
        const Buttons changed{all_buttons.at(button)};
        held = (held | changed) - (held & changed);
    }
    std::fill(next, ticks.end(), held);
}

/// With each %XX as its character.
std::string without_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto code =
            text[at] == '%' ? to_whole<std::uint8_t>(text.substr(at + 1, 2), 16) : std::nullopt;
        plain += code ? static_cast<char>(*code) : text[at];
        if (code) at += 2;
    }
    return plain;
}

/// What follows the key. A line may have been broken anywhere, so blanks go first.
std::optional<std::string> digits_in_link(std::string_view text) {
    std::string plain = '#' + without_escapes(text);  // For one who has left out the #.
    std::erase_if(plain, [](char letter) { return blanks.find(letter) != std::string_view::npos; });
    const std::size_t start = plain.find(fmt::format("#{}", link_key));
    if (start == std::string::npos) return std::nullopt;
    return plain.substr(start + 1 + link_key.size());
}

}  // namespace

std::string format_link(const Script& run) {
    constexpr int most_ticks = limits::link_hours * limits::ticks_per_hour;
    if (std::ssize(run.buttons) > most_ticks) refuse_large_link();
    Script outline = run;
    std::ranges::fill(outline.buttons, Buttons{});
    if (!run.checks.empty()) outline.checks = {run.checks.back()};
    const std::string text = format_script(outline) + '\0';
    ButtonChanges changes = changes_in(run.buttons);
    if (text.size() + 2 * changes.waits.size() > limits::link_bytes) refuse_large_link();

    std::vector<std::uint8_t> packed = deflated(
        {{text.begin(), text.end()}, std::move(changes.buttons), std::move(changes.waits)});
    // At least one zero, so that it ends in a letter: chat programs cut a last - or _ off a link.
    packed.resize(packed.size() / 3 * 3 + 3);
    const std::string digits = to_base64(packed, Base64::url);
    if (digits.size() > limits::link_characters) refuse_large_link();
    return fmt::format("#{}{}", link_key, digits);
}

Script parse_link(std::string_view text) try {
    const auto digits = digits_in_link(text);
    if (!digits) throw BadLink{"This link holds no run. One that does has #run= in it."};
    if (digits->size() > limits::link_characters) refuse_large_link();

    // The packed data knows its own end, so what comes after the link does no harm.
    const auto bytes = inflated(from_base64(*digits, Base64::url), limits::link_bytes + 1);
    if (!bytes) throw BadLink{"This link is cut short or damaged. Copy all of it, and try again."};
    if (bytes->size() > limits::link_bytes) refuse_large_link();

    const auto end_of_text = std::ranges::find(*bytes, 0);
    if (end_of_text == bytes->end()) refuse_unreadable_link();
    Script run = parse_script(std::string{bytes->begin(), end_of_text}, {}, UnknownDial::refuse,
                              limits::link_hours);
    if (!run.level) refuse_unreadable_link();
    apply_changes({end_of_text + 1, bytes->end()}, run.buttons);
    return run;
} catch (const ScriptTooLong&) {
    refuse_large_link();
} catch (const FileError&) {
    refuse_unreadable_link();
}

bool is_link(std::string_view text) {
    return digits_in_link(text) || trimmed(text).starts_with('#') ||
           text.find("://") != std::string_view::npos;
}

}  // namespace pushdown
