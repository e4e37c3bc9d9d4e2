// What must hold of any chart that has been laid out.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "view/chart_layout.hpp"

namespace pushdown {

inline bool covers(Rect outer, Rect inner) {
    return Rect{inner.x - outer.x, inner.y - outer.y, inner.width, inner.height}.fits_in(
        {outer.width, outer.height});
}

inline void check_readable(const ChartLayout& layout) {
    for (const auto& node : layout.nodes) {
        INFO(std::string{node.name});
        CHECK(node.area.fits_in(layout.size));
        if (!node.parent.empty()) CHECK(covers(layout.node(node.parent).area, node.area.grown(1)));
        for (const auto& other : layout.nodes)
            if (&other != &node && other.parent == node.parent)
                CHECK(!other.area.overlaps(node.area.grown(1)));
    }
    const auto on_outline = [&](Point point, std::string_view name) {
        const Rect area = layout.node(name).area;
        return covers(area, {point.x, point.y}) && !covers(area.grown(-1), {point.x, point.y});
    };
    for (const auto& link : layout.links) {
        INFO(std::string{link.from}, " to ", std::string{link.to});
        REQUIRE(link.path.size() > 2);
        CHECK(on_outline(link.path.front(), link.from));
        CHECK(on_outline(link.path.back(), link.to));
        for (const auto& node : layout.nodes) {
            if (node.is_box) continue;
            CHECK(std::none_of(link.path.begin() + 1, link.path.end() - 1,
                               [&](Point point) { return covers(node.area, {point.x, point.y}); }));
            CHECK(!link.label.overlaps(node.area.grown(-1)));
        }
    }
}

}  // namespace pushdown
