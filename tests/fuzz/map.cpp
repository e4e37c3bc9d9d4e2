#include "formats/map.hpp"

#include "formats/text.hpp"
#include "fuzz/target.hpp"

namespace pushdown {
namespace {

void check(const Scenery& scenery, const Scenery::Tiles& tiles) {
    promise(std::ssize(tiles.cells) == std::ptrdiff_t{scenery.columns} * scenery.rows);
    for (const TileRef cell : tiles.cells) promise(cell.tile() < scenery.tiles.size());
}

void check(const Scenery& scenery, const Scenery::Backdrop& backdrop) {
    promise(backdrop.picture < scenery.pictures.size());
}

void check(const Scenery& scenery, const Scenery::Props& props) {
    for (const auto& prop : props.props) promise(prop.tile.tile() < scenery.tiles.size());
}

}  // namespace

// An input is a map, a tileset and a template, with a ~ between them.
void try_input(const TempFolder& folder, std::string_view input) {
    for (const char* name : {"a.tmx", "a.tsx", "a.tx"}) folder.write(name, take_until(input, "~"));
    const Scenery scenery = read_map(folder / "a.tmx").scenery;
    for (const auto& layer : scenery.layers)
        std::visit([&](const auto& content) { check(scenery, content); }, layer.content);
    for (const auto& art : scenery.tiles) promise(art.source.fits_in({64, 32}));
}

}  // namespace pushdown
