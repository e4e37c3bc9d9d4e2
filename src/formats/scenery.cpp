#include "formats/scenery.hpp"

namespace pushdown {

Transform Scenery::TileArt::in_box(Flip flip, Vec2 box) const {
    Vec2 scale{box.x / source.width, box.y / source.height};
    if (keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
    Vec2 centre = box * 0.5 + Vec2{offset.x * scale.x, offset.y * scale.y};

    const Vec2 mirror{flip.horizontal ? -1.0 : 1.0, flip.vertical ? -1.0 : 1.0};
    Transform placed{{}, {mirror.x * scale.x, 0}, {0, mirror.y * scale.y}};
    if (flip.diagonal) {  // It keeps its bottom left corner.
        placed = {{}, {0, mirror.y * scale.x}, {mirror.x * scale.y, 0}};
        centre = centre + Vec2{1, 1} * ((box.y - box.x) / 2);
    }
    placed.origin = centre - placed.step(size() * 0.5);
    return placed;
}

Transform Scenery::TileArt::in_cell(Flip flip, Vec2 cell, const TileArt& shown) const {
    const Vec2 box = fits_cell ? cell : size();
    return Transform{{0, cell.y - box.y}} * shown.in_box(flip, box);
}

}  // namespace pushdown
