// The wait for a level whose pictures a browser is still downloading.
#include "screens/states.hpp"

namespace pushdown::screens {

auto Loading::update(Needs needs) -> Next<Play, Title> {
    if (needs.menu.pressed(Menu::back)) return Title{};
    problem.clear();
    std::erase_if(files, [&](const Path& file) {
        const auto delay = needs.attempts.delay_of(file);
        if (delay && problem.empty()) problem = delay->problem;
        return !delay;
    });
    if (!files.empty()) return stay;
    return std::move(next);
}

void Loading::draw(const Page& page, NoNeeds) const {
    constexpr int ticks_per_dot = 15;
    page.canvas.clear(colour::ink);
    Point at{middle, screen_size.y / 2 - 20};
    page.write("Loading" + std::string(page.age.count / ticks_per_dot % 4, '.'),
               at - Point{page.width("Loading") / 2, 0}, {colour::white});
    at.y += Painter::line_height;
    for (const std::string& line : page.wrap(problem, screen_size.x - 80)) {
        at.y += Painter::line_height;
        page.write(line, at, {colour::gold, Align::centre});
    }
    draw_hints(page, "{back} Title");
}

}  // namespace pushdown::screens
