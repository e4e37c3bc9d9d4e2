#include "view/free_space.hpp"

#include <cstdlib>
#include <utility>

namespace pushdown {

FreeSpace::Row FreeSpace::columns(int first, int last) {
    if (last < 0) return {};
    return ~Row{} << std::max(first, 0) & ~(~Row{} << (last + 1));
}

void FreeSpace::reserve(Rect area) {
    const Row across = columns(area.x, area.x + area.width - 1);
    for (int y = std::max(area.y, 0); y < std::min(area.y + area.height, screen_size.y); ++y)
        taken_[y] |= across;
}

FreeSpace::Row FreeSpace::free_lefts(int top, Point size) const {
    constexpr int gap = 2;
    Row crowded;
    for (int y = std::max(top - gap, 0); y < std::min(top + size.y + gap, screen_size.y); ++y)
        crowded |= taken_[y];
    for (int step = 0; step < gap; ++step) crowded |= crowded << 1 | crowded >> 1;
    for (int width = 1; width < size.x; width *= 2)
        crowded |= crowded >> std::min(width, size.x - width);
    return ~crowded;
}

std::optional<Rect> FreeSpace::place(Rect wanted, Point reach) {
    const Point size{wanted.width, wanted.height};
    const Point first{std::max(1, wanted.x - reach.x), std::max(1, wanted.y - reach.y)};
    const Point last{std::min(screen_size.x - size.x - 1, wanted.x + reach.x),
                     std::min(screen_size.y - size.y - 1, wanted.y + reach.y)};
    const auto distance = [&](int x, int y) {
        return std::abs(x - wanted.x) + std::abs(y - wanted.y);
    };

    // Of places as near as each other, the highest and then the leftmost.
    std::optional<Rect> best;
    const auto try_row = [&](int y) {
        if (y < first.y || y > last.y) return;
        const Row lefts = free_lefts(y, size) & columns(first.x, last.x);
        if (lefts.none()) return;
        for (int x = first.x; x <= last.x; ++x)
            if (lefts[x] && (!best || std::pair{distance(x, y), y} <
                                          std::pair{distance(best->x, best->y), best->y}))
                best = {x, y, size.x, size.y};
    };
    for (int away = 0; away <= (best ? distance(best->x, best->y) : reach.y); ++away) {
        try_row(wanted.y - away);
        if (away > 0) try_row(wanted.y + away);
    }
    if (best) reserve(*best);
    return best;
}

}  // namespace pushdown
