#include "view/free_space.hpp"

#include <cstdlib>
#include <limits>
#include <set>

namespace pushdown {

std::optional<Rect> FreeSpace::place(Rect wanted, Point reach) {
    constexpr int gap = 2;

    // Only what is within reach counts, so that a full screen costs little.
    const Rect range = Rect{wanted.x - reach.x, wanted.y - reach.y, wanted.width + 2 * reach.x,
                            wanted.height + 2 * reach.y}
                           .grown(gap);
    std::vector<Rect> near = taken_;
    std::erase_if(near, [&](Rect other) { return !other.overlaps(range); });

    // The nearest free place is level with the wanted one, or else touches something.
    const auto stops = [&](int Rect::* start, int Rect::* length, int Point::* axis) {
        const int last = screen_size.*axis - wanted.*length - 1;
        std::set<int> all{std::max(1, std::min(wanted.*start, last))};
        for (const Rect& other : near) {
            all.insert(other.*start - wanted.*length - gap);
            all.insert(other.*start + other.*length + gap);
        }
        std::erase_if(all, [&](int stop) {
            return stop < 1 || stop > last || std::abs(stop - wanted.*start) > reach.*axis;
        });
        return all;
    };
    const std::set<int> lefts = stops(&Rect::x, &Rect::width, &Point::x);

    std::optional<Rect> best;
    int least = std::numeric_limits<int>::max();
    for (const int y : stops(&Rect::y, &Rect::height, &Point::y)) {
        for (const int x : lefts) {
            const Rect area{x, y, wanted.width, wanted.height};
            const int distance = std::abs(x - wanted.x) + std::abs(y - wanted.y);
            const auto crowds = [&](Rect other) { return other.overlaps(area.grown(gap)); };
            if (distance >= least || std::ranges::any_of(near, crowds)) continue;
            best = area;
            least = distance;
        }
    }
    if (best) reserve(*best);
    return best;
}

}  // namespace pushdown
