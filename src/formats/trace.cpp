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
    text += ']';
    append_fields(
        text,
        FMT_COMPILE(
            R"(,"x":{},"y":{},"grounded":{},"health":{},"shots":{},"parcels":{},"status":"{}","hash":"{:016x}"}})"),
        origin.x + hero.feet.x, origin.y + hero.feet.y, hero.grounded, world.hero.health,
        world.score.shots, world.parcels.size(),
        statuses.at(static_cast<std::size_t>(world.status())), static_cast<std::uint64_t>(hash));
    text += '\n';
}

}  // namespace pushdown
