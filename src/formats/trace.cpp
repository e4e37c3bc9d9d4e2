#include "formats/trace.hpp"

#include <fmt/compile.h>

#include <array>

namespace pushdown {
namespace {

// State names are C++ identifiers, so they need no escaping.
void append_stack(std::string& text, const auto& machine) {
    for (std::size_t level = 0; level < machine.size(); ++level)
        text.append(level == 0 ? "[\"" : ",\"").append(machine.name(level)) += '"';
    text += ']';
}

/// For numbers and short words: it is three times as fast as formatting into a string.
void append_fields(std::string& text, const auto& format, const auto&... values) {
    std::array<char, 256> fields;
    text.append(fields.data(), fmt::format_to(fields.data(), format, values...) - fields.data());
}

/// Most are whole, and those are much quicker to write.
void append_place(std::string& text, double pixels) {
    if (const auto whole = static_cast<std::int64_t>(pixels); static_cast<double>(whole) == pixels)
        append_fields(text, FMT_COMPILE("{}"), whole);
    else
        append_fields(text, fmt::runtime("{}"), pixels);
}

}  // namespace

void append_trace(std::string& text, const World& world, Vec2 origin, WorldHash hash) {
    constexpr std::array statuses{"playing", "dead", "cleared"};
    const Mover& hero = world.hero.mover;
    append_fields(text, FMT_COMPILE(R"({{"tick":{},"body":)"), world.tick.count);
    append_stack(text, world.hero.body);
    text += R"(,"arms":)";
    append_stack(text, world.hero.arms);
    text += R"(,"abilities":[)";
    for (const char* comma = ""; const std::string_view ability : world.abilities().names())
        text.append(std::exchange(comma, ",")).append("\"").append(ability) += '"';
    text += R"(],"x":)";
    append_place(text, origin.x + hero.feet.x);
    text += R"(,"y":)";
    append_place(text, origin.y + hero.feet.y);
    append_fields(
        text,
        FMT_COMPILE(
            R"(,"grounded":{},"health":{},"shots":{},"parcels":{},"status":"{}","hash":"{:016x}"}})"),
        hero.grounded, world.hero.health, world.score.shots, world.parcels.size(),
        statuses.at(static_cast<std::size_t>(world.status())), static_cast<std::uint64_t>(hash));
    text += '\n';
}

}  // namespace pushdown
