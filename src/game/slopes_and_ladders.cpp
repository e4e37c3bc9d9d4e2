// The parts of Terrain that follow slopes and find ladders.
#include "game/terrain.hpp"

namespace pushdown {

bool Terrain::has_slope_in(const Box& area) const {
    const auto is_slope = [&](const Block& piece) {
        return piece.is_sloped && piece.box.overlaps(area) && stands(piece.tile, piece.cell);
    };
    return grid.has_slopes() &&
           grid.any_cell(area, [&](Cell cell) { return grid.any_piece(cell, area, is_slope); });
}

std::optional<double> Terrain::along_slope(const Box& box, double step, bool clings) const {
    if (!grid.has_slopes()) return std::nullopt;
    const double reach = magnitude(step) * steepest_slope + 2 * finest_step;
    const Box to = box + Vec2{step, 0};
    const Box both = box.joined(to);
    if (!has_slope_in({both.left, box.bottom - reach, both.right, box.bottom + reach}))
        return std::nullopt;

    const Vec2 up{0, -reach};
    const auto over_feet = floor_between(box + up, box.bottom);
    if (over_feet && over_feet->box.top < box.bottom) return std::nullopt;  // Dropping through it.
    const auto floor = floor_between(to + up, box.bottom + (clings ? reach : 0));
    return floor ? std::optional{floor->box.top} : std::nullopt;
}

Box Terrain::stepped(const Box& box, double step, bool clings) const {
    Box to = box + Vec2{step, 0};
    if (const auto bottom = along_slope(box, step, clings))
        to = {to.left, *bottom - (box.bottom - box.top), to.right, *bottom};
    return to;
}

double Terrain::gradient_under(const Box& box) const {
    double gradient = 0;
    if (!grid.has_slopes()) return gradient;
    any_block_in({box.left, box.bottom, box.right, box.bottom + 1}, [&](const Block& block) {
        if (block.box.top == box.bottom) gradient = block.gradient;
        return gradient != 0;
    });
    return gradient;
}

std::optional<Box> Terrain::ladder_in(const Box& area) const {
    std::optional<Box> rungs;
    if (!grid.has_ladders()) return rungs;
    const auto aside = [&](const Box& box) { return magnitude(box.centre().x - area.centre().x); };
    grid.any_cell(area, [&](Cell cell) {
        if (grid.is_ladder(cell) && (!rungs || aside(grid.box(cell)) < aside(*rungs)))
            rungs = grid.box(cell);
        return false;
    });
    return rungs;
}

}  // namespace pushdown
