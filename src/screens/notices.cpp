#include "screens/notices.hpp"

#include <algorithm>
#include <cstdio>

namespace pushdown::screens {

void Notices::warn(const std::string& warning) {
    if (std::ranges::count(waiting, warning) > 0) return;
    std::fprintf(stderr, "warning: %s\n", warning.c_str());
    waiting.push_back(warning);
}

void Notices::warn(const std::vector<std::string>& warnings) {
    const std::size_t shown = waiting.size();
    for (const std::string& warning : warnings) warn(warning);
    if (waiting.size() == shown) return;
    waiting.resize(shown + 1);
    if (warnings.size() > 1)
        waiting.back() += " (and " + std::to_string(warnings.size() - 1) + " more)";
}

void Notices::tick() {
    constexpr Ticks reading_time{7 * ticks_per_second};
    if (waiting.empty() || ++shown_for_ <= reading_time) return;
    waiting.pop_front();
    shown_for_ = {};
}

void Notices::draw(const Painter& painter, Place place) const {
    if (problem.empty() && waiting.empty()) return;
    const auto lines =
        painter.wrap(problem.empty() ? waiting.front() : problem, screen_size.x - 40);
    const int height = static_cast<int>(lines.size()) * Painter::line_height + 7;
    Point at{20, place == Place::bottom ? screen_size.y - height + 5 : 7};
    painter.panel({1, at.y - 6, screen_size.x - 2, height}, "panel_lit");
    for (const std::string& line : lines) {
        painter.write(line, at, {colour::gold});
        at.y += Painter::line_height;
    }
}

}  // namespace pushdown::screens
