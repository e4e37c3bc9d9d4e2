#include "formats/map.hpp"

#include "formats/text.hpp"
#include "fuzz/target.hpp"

namespace pushdown {
namespace {

void check(const Level& level) {
    const Grid& grid = level.grid;
    grid.any_cell({0, 0, grid.size().x, grid.size().y}, [&](Cell cell) {
        return grid.any_piece(cell, [&](const Block& piece) {
            promise(piece.box.left < piece.box.right && piece.box.top < piece.box.bottom);
            promise(piece.box.joined(grid.box(cell)) == grid.box(cell));
            return false;
        });
    });
    for (const Placement& creature : level.creatures)
        for (const auto& [name, value] : creature.properties)
            if (const auto* id = std::get_if<ObjectId>(&value))
                promise(level.referents.contains(*id));
}

void check(const Scenery& scenery, const Scenery::Tiles& tiles) {
    for (int before = -1; const auto [index, tile] : tiles.placed) {
        promise(std::exchange(before, index) < index && index < scenery.columns * scenery.rows);
        promise(tile.tile() < scenery.tiles.size());
    }
}

void check(const Scenery& scenery, const Scenery::Backdrop& backdrop) {
    promise(backdrop.picture < scenery.pictures.size());
}

void check(const Scenery& scenery, const Scenery::Props& props) {
    for (const auto& prop : props.props)
        if (const auto* tile = std::get_if<TileRef>(&prop.content))
            promise(tile->tile() != 0 && tile->tile() < scenery.tiles.size());
}

}  // namespace

// An input is a map, a tileset and a template, with a ~ between them. Each is XML or JSON.
void try_input(const TempFolder& folder, std::string_view input) {
    for (const char* name : {"a.tmx", "a.tsx", "a.tx"}) folder.write(name, take_until(input, "~"));
    is_from_tiled(folder / "a.tmx");
    const Map map = read_map(folder / "a.tmx");
    const Scenery& scenery = map.scenery;
    check(map.level);
    for (const auto& layer : scenery.layers)
        std::visit([&](const auto& content) { check(scenery, content); }, layer.content);
    for (const auto& art : scenery.tiles) promise(art.source.fits_in({64, 32}));
}

}  // namespace pushdown
