#include "formats/link.hpp"

#include "formats/base64.hpp"
#include "formats/inflate.hpp"
#include "fuzz/target.hpp"

namespace pushdown {
namespace {

void try_link(std::string_view link) try {
    const Script run = parse_link(link);
    constexpr int most_ticks = limits::link_hours * limits::ticks_per_hour;
    promise(std::ssize(run.buttons) <= most_ticks);
    if (run.buttons.size() > 10'000) return;  // Long runs only slow the search.
    const Script again = parse_link(format_link(run));
    promise(again.buttons == run.buttons && again.level == run.level && again.tunes == run.tunes);
} catch (const BadLink&) {  // NOLINT(bugprone-empty-catch): it is the one right way to fail.
}

}  // namespace

void try_input(const TempFolder&, std::string_view input) {
    try_link(input);

    // Chance would never get past the checksum, so the input is also tried as what is packed.
    std::vector<std::uint8_t> packed = deflated({{input.begin(), input.end()}});
    packed.resize(packed.size() / 3 * 3 + 3);
    try_link("#run=" + to_base64(packed, Base64::url));
}

}  // namespace pushdown
