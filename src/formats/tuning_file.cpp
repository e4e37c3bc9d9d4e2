#include "formats/tuning_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "formats/limits.hpp"
#include "formats/shipped.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace pushdown {
namespace {

/// Reads a tuning from its text, and remembers where each number stands.
class Reading {
public:
    Reading(std::string_view bytes, const Path& file, const std::optional<Tuning>& beneath)
        : file_(file),
          text_(text_of(bytes, file)),
          tuning_(beneath ? *beneath : retuned({}, shipped_turns())) {
        for (const auto& [name, section] : parse_toml(text_, file)) read_section(name, section);
        for (std::size_t index = 0; index < dials_.size(); ++index)
            if (!beneath && numbers_[index].empty() &&
                std::ranges::count(shipped_turns(), index, &DialTurn::dial) == 0)
                throw FileError(file, fmt::format("[{}] is missing the key \"{}\"",
                                                  dials_[index].section, dials_[index].key));
    }

    Reading(const Reading&) = delete;

    const Tuning& tuning() const { return tuning_; }
    const Dial& dial(std::size_t index) const { return dials_[index]; }
    std::string_view number(std::size_t index) const { return numbers_[index]; }

    /// Empty if the file lacks the section.
    std::string_view heading(std::string_view section) const {
        const auto found = headings_.find(std::string{section});
        return found == headings_.end() ? std::string_view{} : found->second;
    }

private:
    [[noreturn]] void fail(const toml::source_region& place, std::string_view cause) const {
        throw FileError(file_, place.begin.line, cause);
    }

    void read_section(const toml::key& name, const toml::node& values) {
        const std::string section = lower_case(name.str());
        std::vector<std::string_view> sections;
        std::vector<std::string_view> keys;
        for (const Dial& dial : dials_) {
            if (sections.empty() || sections.back() != dial.section)
                sections.push_back(dial.section);
            if (dial.section == section) keys.push_back(dial.key);
        }
        if (keys.empty() || !values.is_table())
            fail(name.source(), fmt::format("{} is not a [section]; the sections are {}",
                                            quote(name.str()), listed(sections)));

        headings_[section] = line_of(text_, name.source());
        for (const auto& [key, value] : *values.as_table()) {
            const std::string lower = lower_case(key.str());
            const auto dial = std::ranges::find_if(dials_, [&](const Dial& each) {
                return each.section == section && each.key == lower;
            });
            if (dial == dials_.end())
                fail(key.source(), fmt::format("unknown key {}; the keys of [{}] are {}",
                                               quote(key.str()), section, listed(keys)));
            read_number(dial - dials_.begin(), value);
        }
    }

    void read_number(std::size_t index, const toml::node& value) {
        const Dial& dial = dials_[index];
        const toml::source_region& place = value.source();
        if (!numbers_[index].empty()) fail(place, dial_name(index) + " is given twice");

        // Columns count letters, not bytes, but only plain names can come before a value.
        std::string_view written = line_of(text_, place);
        written.remove_prefix(std::min<std::size_t>(place.begin.column - 1, written.size()));
        written = trimmed(take_until(written, value.is_number() ? ",}#" : "#"));

        const double amount = value.is_number() ? value.value_or(std::nan("")) : std::nan("");
        if (const auto error = range_error({index, amount}))
            fail(place, fmt::format("{}, not {}", *error, quote(written)));
        dial.set(amount);
        numbers_[index] = written;
    }

    const Path& file_;
    std::string_view text_;
    std::map<std::string, std::string_view> headings_;
    Tuning tuning_;
    std::vector<Dial> dials_ = dials(tuning_);
    std::vector<std::string_view> numbers_{dials_.size()};
};

/// The fewest decimals that give the dial's value again, but no more than anyone could feel.
std::string shortest_decimal(const Dial& dial) {
    constexpr int most_decimals = 4;
    const double amount = dial.get();
    for (int decimals = 0;; ++decimals) {
        std::string text = fmt::format("{:.{}f}", amount, decimals);
        if (decimals == most_decimals) {
            text.erase(text.find_last_not_of('0') + 1);
            return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
        }
        dial.set(to_real(text).value_or(0));
        if (dial.get() == amount) return text;
    }
}

/// Takes the change in length out of the gap before a comment, so that the comment stays put.
void replace_number(std::string& text, std::size_t at, std::size_t length, std::string number) {
    const std::size_t next = text.find_first_not_of(' ', at + length);
    if (next != std::string::npos && text[next] == '#') {
        length = next - at;
        number.resize(std::max(length, number.size() + 1), ' ');
    }
    text.replace(at, length, number);
}

/// Puts it first in its section, or in a new section at the end.
void add_key(std::string& text, const Path& file, const Dial& dial) {
    const std::string_view line_end = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    const std::string line = fmt::format("{} = {}{}", dial.key, shortest_decimal(dial), line_end);
    if (!text.ends_with('\n')) text += line_end;
    const std::string_view heading = Reading(text, file, Tuning{}).heading(dial.section);
    if (heading.empty()) {
        text += fmt::format("{0}[{1}]{0}{2}", line_end, dial.section, line);
    } else {
        text.insert(heading.data() - text.data() + heading.size() + 1, line);
    }
}

}  // namespace

Tuning read_tuning(const Path& file, const std::optional<Tuning>& beneath) {
    return Reading(read_file(file, limits::tuning_bytes), file, beneath).tuning();
}

void save_tuning(const Path& file, const Tuning& tuning, const std::optional<Tuning>& beneath) {
    const std::string old_text = beneath && !exists(file)
                                     ? "# The numbers that differ from the built-in tuning.toml.\n"
                                     : read_file(file, limits::tuning_bytes);
    const Reading old(old_text, file, beneath);

    Tuning scratch = tuning;
    const std::vector<Dial> wanted = dials(scratch);
    std::map<std::size_t, std::size_t, std::greater<>> changed;  // Last first, so places hold.
    std::vector<Dial> added;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (wanted[index].get() == old.dial(index).get()) continue;
        if (old.number(index).empty()) {
            added.push_back(wanted[index]);
        } else {
            changed[old.number(index).data() - old_text.data()] = index;
        }
    }
    if (changed.empty() && added.empty() && exists(file)) return;

    std::string text = old_text;
    for (const auto& [at, index] : changed)
        replace_number(text, at, old.number(index).size(), shortest_decimal(wanted[index]));
    for (const Dial& dial : added) add_key(text, file, dial);

    const Reading still_readable(text, file, beneath);
    write_file(file, text);
}

}  // namespace pushdown
