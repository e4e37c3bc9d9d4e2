#include "solver/edits.hpp"

namespace pushdown::solver {
namespace {

constexpr Buttons every_button = Buttons::from_bits(~0U);

/// The ticks on which these buttons change, between `first` and the end, and those two.
std::vector<std::size_t> changes_of(const Route& route, std::size_t first, Buttons buttons) {
    std::vector<std::size_t> ticks{first};
    for (std::size_t tick = first + 1; tick <= route.size(); ++tick)
        if (tick == route.size() || (route[tick] & buttons) != (route[tick - 1] & buttons))
            ticks.push_back(tick);
    return ticks;
}

/// Does without one button altogether.
std::vector<Edit> omissions(const Route& route, std::size_t first) {
    std::vector<Edit> edits;
    edits.reserve(all_buttons.size());
    for (const Button button : all_buttons)
        edits.push_back({Edit::Kind::hold, first, route.size(), {button}});
    return edits;
}

/// Skips so many changes in a row.
std::vector<Edit> shortcuts(const Route& route, std::size_t first, std::size_t changes) {
    const std::vector<std::size_t> ticks = changes_of(route, first, every_button);
    const std::size_t stride = std::max<std::size_t>(changes / 4, 1);
    std::vector<Edit> edits;
    for (std::size_t index = 0; index + changes / 2 + 1 < ticks.size(); index += stride) {
        const std::size_t to = ticks[std::min(index + changes, ticks.size() - 1)];
        for (const auto kind : {Edit::Kind::wait_and_walk, Edit::Kind::walk, Edit::Kind::cut})
            edits.push_back({kind, ticks[index], to});
    }
    return edits;
}

/// Drops a press or a gap between presses, merges it with a neighbour, or begins it a little later.
std::vector<Edit> smoothings(const Route& route, std::size_t first, Buttons buttons) {
    const std::vector<std::size_t> ticks = changes_of(route, first, buttons);
    std::vector<Edit> edits;
    for (std::size_t index = 1; index < ticks.size(); ++index) {
        const std::size_t from = ticks[index - 1];
        const std::size_t to = ticks[index];
        edits.push_back({Edit::Kind::hold, from, to, buttons, {}});
        if (buttons == steering && to < route.size())
            edits.push_back({Edit::Kind::hold, from, to, buttons, route[to]});
        if (from == 0) continue;
        for (const std::size_t end : {from + 1, from + 2, from + 3, to})
            edits.push_back({Edit::Kind::hold, from, end, buttons, route[from - 1]});
    }
    return edits;
}

/// Shortens the time between two changes.
std::vector<Edit> trims(const Route& route, std::size_t first) {
    const std::vector<std::size_t> ticks = changes_of(route, first, every_button);
    std::vector<Edit> edits;
    for (std::size_t index = 1; index < ticks.size(); ++index)
        for (const std::size_t length : {3, 6, 12, 24, 64})
            if (const std::size_t from = ticks[index - 1]; from + length < ticks[index])
                edits.push_back({Edit::Kind::cut, from, from + length});
    return edits;
}

}  // namespace

std::optional<std::vector<Edit>> sweep_of(const Route& route, std::size_t first,
                                          std::size_t number) {
    const auto is_next = [&] { return number-- == 0; };
    if (is_next()) return omissions(route, first);
    for (const std::size_t changes : {16, 8, 4, 2, 1})
        if (is_next()) return shortcuts(route, first, changes);
    for (const Button button : all_buttons)
        if (!steering.has(button) && is_next()) return smoothings(route, first, {button});
    if (is_next()) return smoothings(route, first, steering);
    if (is_next()) return trims(route, first);
    return std::nullopt;
}

}  // namespace pushdown::solver
