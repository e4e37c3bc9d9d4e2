#include "formats/map.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/text.hpp"
#include "formats/tiled/layers.hpp"

namespace pushdown {
namespace {

void refuse_other_grids(tiled::Element map) {
    if (map.text("orientation") != "orthogonal")
        throw map.error(fmt::format(
            "cannot play a map whose orientation is {}; in Map Properties, set Orientation to "
            "Orthogonal",
            quote(map.text("orientation"))));
    if (to_whole<int>(map.text("tilewidth")) != tile_size ||
        to_whole<int>(map.text("tileheight")) != tile_size)
        throw map.error(fmt::format(
            "cannot play tiles of {} x {} pixels; in Map Properties, set Tile Width and Tile "
            "Height to {}",
            quote(map.text("tilewidth")), quote(map.text("tileheight")), tile_size));
}

}  // namespace

Map read_map(const Path& file) try {
    tiled::Draft draft(file);
    const tiled::Element root = draft.root();
    refuse_other_grids(root);
    tiled::read_layers(draft);

    Map& map = draft.map;
    map.scenery.background = root.colour("backgroundcolor");
    map.scenery.parallax_origin =
        Vec2{root.coordinate("parallaxoriginx"), root.coordinate("parallaxoriginy")} - map.origin;

    if (std::ranges::count(draft.placements, "start", &Placement::kind) > 0) {
        map.level.emplace(std::move(draft.grid), draft.placements);
        map.level->title = root.property("title").value();
        if (map.level->title.empty()) map.level->title = to_text(file.stem());
    }
    return std::move(map);
} catch (const std::bad_alloc&) {
    throw FileError(file, "there is not enough memory to read this map");
}

Level take_level(Map& map) {
    if (!map.level)
        throw FileError(map.files.front(),
                        "\"start\" is missing: add an object of that class where the hero begins");
    return *std::exchange(map.level, std::nullopt);
}

}  // namespace pushdown
