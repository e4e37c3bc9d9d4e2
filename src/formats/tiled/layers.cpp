#include "formats/tiled/layers.hpp"

#include <fmt/format.h>

#include <cmath>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/objects.hpp"

namespace pushdown::tiled {
namespace {

/// A layer, with all that it takes from the groups around it.
struct Leaf {
    Element element;
    Scenery::Layer look;
    bool visible = true;
    Marking marking;
    Element blended;  ///< The nearest with a blend mode.
};

Pixel multiplied(Pixel first, Pixel second) {
    Pixel product = 0;
    for (const unsigned shift : {0U, 8U, 16U, 24U})
        product |= ((first >> shift & 0xffU) * (second >> shift & 0xffU) + 127) / 255 << shift;
    return product;
}

Leaf inside(const Leaf& group, Element element) {
    const auto parallax = [&](const char* attribute, double outer) {
        const double factor =
            outer * element.real(attribute, -limits::parallax, limits::parallax, 1);
        if (magnitude(factor) > limits::parallax)
            throw element.must_be(attribute,
                                  fmt::format("within {} with its groups'", limits::parallax));
        return factor;
    };
    Leaf leaf{element, group.look, group.visible && element.flag("visible", true),
              either(marking_of(element), group.marking), group.blended};
    if (element.has("mode") && element.text("mode") != "normal") leaf.blended = element;
    Scenery::Layer& look = leaf.look;
    look.offset = look.offset + Vec2{element.coordinate("offsetx"), element.coordinate("offsety")};
    look.parallax = {parallax("parallaxx", look.parallax.x),
                     parallax("parallaxy", look.parallax.y)};
    look.opacity *= element.real("opacity", 0, 1, 1);
    look.tint = multiplied(look.tint, element.colour("tintcolor").value_or(0xffffffff));
    if (std::max(magnitude(look.offset.x), magnitude(look.offset.y)) > limits::coordinate)
        throw element.error(too_many("pixels of offset", limits::coordinate));
    return leaf;
}

void flatten(const Leaf& group, std::size_t depth, std::vector<Leaf>& leaves) {
    if (depth > limits::group_depth)
        throw group.element.error(too_many("groups inside each other", limits::group_depth));
    for (const Element child : group.element.children()) {
        const std::string_view kind = child.name();
        if (kind == "group") flatten(inside(group, child), depth + 1, leaves);
        if (kind == "layer" || kind == "objectgroup" || kind == "imagelayer")
            leaves.push_back(inside(group, child));
        if (leaves.size() > limits::layers) throw child.error(too_many("layers", limits::layers));
    }
}

Rect joined(Rect first, Rect second) {
    const int x = std::min(first.x, second.x);
    const int y = std::min(first.y, second.y);
    return {x, y, std::max(first.x + first.width, second.x + second.width) - x,
            std::max(first.y + first.height, second.y + second.height) - y};
}

std::uint64_t area(Rect cells) {
    return static_cast<std::uint64_t>(cells.width) * static_cast<std::uint64_t>(cells.height);
}

/// The map's cells in Tiled's coordinates: for an infinite map, as far as its chunks reach.
Rect measure(Element map, std::span<const Leaf> leaves) {
    std::optional<Rect> painted;
    std::uint64_t tile_layers = 0;
    std::uint64_t stored = 0;
    for (const Leaf& leaf : leaves) {
        if (leaf.element.name() != "layer") continue;
        ++tile_layers;
        for (const Patch& patch : patches_of(map, leaf.element)) {
            painted = joined(painted.value_or(patch.cells), patch.cells);
            stored += area(patch.cells);
        }
    }

    const Rect cells = map.flag("infinite") && painted && area(*painted) > 0
                           ? *painted
                           : Rect{0, 0, map.whole("width", 1, limits::map_tiles),
                                  map.whole("height", 1, limits::map_tiles)};
    if (area(cells) > limits::map_tiles)
        throw map.error(
            too_many(fmt::format("tiles ({} x {})", cells.width, cells.height), limits::map_tiles));
    if (std::max(stored, tile_layers * area(cells)) > limits::layer_tiles)
        throw map.error(too_many("tiles in all layers together", limits::layer_tiles));
    return cells;
}

class Layers {
public:
    Layers(Draft& draft, Rect cells) : draft_(draft), cells_(cells) {}

    void read(Leaf leaf) {
        Scenery& scenery = draft_.map.scenery;
        const bool had_start = objects_.has_start();
        const bool has_art = read_content(leaf.element, leaf.marking, leaf.look);
        if (has_art && leaf.visible && leaf.blended)
            draft_.warn(leaf.blended, fmt::format("the blend mode {} is drawn as Normal",
                                                  quote(leaf.blended.text("mode"))));
        if (has_art && leaf.visible) scenery.layers.push_back(std::move(leaf.look));
        if (!had_start) scenery.layers_behind_actors = scenery.layers.size();
    }

private:
    bool read_content(Element element, Marking marking, Scenery::Layer& layer) {
        if (element.name() == "layer") {
            Scenery::Tiles tiles = read_tiles(element);
            collision_.add_tiles(element, layer, marking, tiles);
            layer.content = std::move(tiles);
            return true;
        }

        layer.offset = layer.offset - draft_.map.origin;
        if (element.name() == "objectgroup") {
            layer.content = objects_.read(element, layer, marking);
            return !std::get<Scenery::Props>(layer.content).props.empty();
        }

        const Element image = element.child("image");
        if (image.text("source").empty()) return false;
        layer.content = Scenery::Backdrop{draft_.picture(image).index, element.flag("repeatx"),
                                          element.flag("repeaty"),
                                          element.property("drift").coordinate("value")};
        return true;
    }

    Scenery::Tiles read_tiles(Element layer) const {
        std::vector<TileRef> whole(static_cast<std::size_t>(area(cells_)));  // Chunks may overlap.
        for (const Patch& patch : patches_of(draft_.root(), layer)) {
            const std::vector<Gid> gids = read_gids(layer, patch);
            for (int index = 0; index < std::ssize(gids); ++index) {
                if (gids[index] == 0) continue;
                const Point at{patch.cells.x + index % patch.cells.width,
                               patch.cells.y + index / patch.cells.width};
                const auto tile = find_tile(numbering_, gids[index]);
                if (!tile)
                    throw patch.element.error(fmt::format("the layer {} has, at ({}, {}), an {}",
                                                          quote(layer.text("name")), at.x, at.y,
                                                          unknown_tile(gids[index])));
                if (const Cell cell{at.x - cells_.x, at.y - cells_.y}; draft_.grid.holds(cell))
                    whole[cell.row * cells_.width + cell.column] = *tile;
            }
        }
        const auto is_tile = [](TileRef each) { return each.tile() != 0; };
        Scenery::Tiles tiles;
        tiles.placed.reserve(std::ranges::count_if(whole, is_tile));
        for (int index = 0; index < std::ssize(whole); ++index)
            if (is_tile(whole[index])) tiles.placed.push_back({index, whole[index]});
        return tiles;
    }

    Draft& draft_;
    Rect cells_;
    Tilesets tilesets_{draft_};
    const Numbering& numbering_ = tilesets_.read(draft_.root());
    Collision collision_{draft_, tilesets_};
    Objects objects_{draft_, tilesets_, collision_};
};

}  // namespace

void read_layers(Draft& draft) {
    std::vector<Leaf> leaves;
    flatten({draft.root()}, 0, leaves);

    const Rect cells = measure(draft.root(), leaves);
    const Vec2 cell = draft.map.scenery.cell_size;
    if (std::max({-cell.x * cells.x, -cell.y * cells.y, cell.x * (cells.x + cells.width),
                  cell.y * (cells.y + cells.height)}) > limits::coordinate)
        throw draft.root().error(
            too_many("pixels from the origin to the map's edge", limits::coordinate));
    draft.map.origin = {cell.x * cells.x, cell.y * cells.y};
    draft.map.scenery.columns = cells.width;
    draft.map.scenery.rows = cells.height;
    draft.grid = Grid(cells.width, cells.height, cell);

    Layers layers(draft, cells);
    for (const Leaf& leaf : leaves) layers.read(leaf);
}

}  // namespace pushdown::tiled
