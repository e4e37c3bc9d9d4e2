#include "formats/tiled/collision.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/tiled/properties.hpp"

namespace pushdown::tiled {
namespace {

/// A polygon as bands from top to bottom, or nothing if a side slopes.
std::optional<std::vector<Box>> as_boxes(std::span<const Vec2> outline) {
    std::vector<Box> uprights;
    std::set<double> levels;
    for (Vec2 from = outline.back(); const Vec2 to : outline) {
        if (from.x != to.x && from.y != to.y) return std::nullopt;
        if (from.y != to.y) uprights.push_back((Box{} + from).joined(Box{} + to));
        levels.insert(to.y);
        from = to;
    }
    std::ranges::sort(uprights, {}, &Box::left);

    std::vector<Box> boxes;
    for (double top = *levels.begin(); const double bottom : levels) {
        const Box* opening = nullptr;
        for (const Box& side : uprights) {
            if (side.top >= bottom || side.bottom <= top) continue;
            if (opening != nullptr && opening->left < side.left && top < bottom)
                boxes.push_back({opening->left, top, side.left, bottom});
            opening = opening == nullptr ? &side : nullptr;
        }
        top = bottom;
    }
    return boxes;
}

/// A polygon as upright slices from left to right, or none if a side is too steep to walk on.
std::vector<Wedge> as_wedges(std::span<const Vec2> outline) {
    std::vector<Wedge> sides;
    std::set<double> cuts;
    for (Vec2 from = outline.back(); const Vec2 to : outline) {
        const auto [left, right] = from.x < to.x ? std::pair{from, to} : std::pair{to, from};
        from = to;
        cuts.insert(to.x);
        if (left.x == right.x) continue;
        if (magnitude(right.y - left.y) > (right.x - left.x) * steepest_slope) return {};
        sides.push_back({left.x, right.x, {left.y, right.y}, {}});
    }

    std::vector<Wedge> wedges;
    for (double left = *cuts.begin(); const double right : cuts) {
        std::vector<Wedge::Edge> edges;
        for (const Wedge& side : sides)
            if (side.left < right && left < side.right && left < right)
                edges.push_back({side.height(side.top, left), side.height(side.top, right)});
        std::ranges::sort(edges, {}, [](Wedge::Edge edge) { return edge.left + edge.right; });
        for (std::size_t index = 0; index + 1 < edges.size(); index += 2)
            if (edges[index] != edges[index + 1])
                wedges.push_back({left, right, edges[index], edges[index + 1]});
        left = right;
    }
    return wedges;
}

}  // namespace

Collision::Shape Collision::shape_of(const Object& object, const Transform& place,
                                     std::string name) {
    using enum Object::Shape;
    Shape shape{object.own, std::move(name)};
    const bool is_closed =
        object.shape == rectangle || object.shape == tile || object.shape == polygon;
    if (!is_closed && object.shape != polyline) return shape;

    std::vector<Vec2> outline;
    std::vector<Vec2> in_pixels;
    for (const Vec2 point : object.outline) {
        if (!(std::max(magnitude(place(point).x), magnitude(place(point).y)) <= limits::coordinate))
            throw object.own.error(
                too_many("pixels from the origin to this shape", limits::coordinate));
        outline.push_back(snapped(place(point)));
        in_pixels.push_back(snapped(place(point), 1));
    }
    if (outline.size() > limits::shape_points)
        throw object.own.error(too_many("points in a collision shape", limits::shape_points));
    auto boxes = is_closed ? as_boxes(outline) : std::nullopt;
    if (is_closed && !boxes) boxes = as_boxes(in_pixels);
    if (boxes) draft_.count_object_parts(object.own, boxes->size());
    if (boxes)
        shape.boxes = std::move(*boxes);
    else if (is_closed)
        shape.wedges = as_wedges(in_pixels);
    draft_.count_object_parts(object.own, shape.wedges.size());
    return shape;
}

std::vector<Collision::Shape> Collision::shapes_of(TileRef tile, const Transform& place) {
    const Element element = tilesets_.facts(tile).element;
    std::vector<Shape> shapes;
    for (const Element each : element.child("objectgroup").children("object")) {
        const Object object{each, draft_, tilesets_};
        draft_.count_object_parts(each, object.outline.size());
        shapes.push_back(shape_of(
            object, place, fmt::format("{} of tile {}", object.shape_name(), element.text("id"))));
        shapes.back().marking = marking_of(object);
    }
    return shapes;
}

const std::vector<Collision::Shape>& Collision::shapes_in_cell(TileRef tile) {
    if (const auto known = shapes_.find(tile.bits); known != shapes_.end()) return known->second;
    const Scenery::TileArt& art = draft_.map.scenery.tiles[tile.tile()];
    return shapes_[tile.bits] =
               shapes_of(tile, art.in_cell(tile.flip(), draft_.grid.cell_size(), art));
}

bool Collision::add(std::span<const Shape> shapes, Marking marking, Vec2 offset,
                    std::optional<Cell> whole) {
    Grid& grid = draft_.grid;
    bool breaks = false;
    for (const Shape& shape : shapes) {
        spend(shape.element, 1 + shape.boxes.size() + shape.wedges.size());
        const Tile tile = either(shape.marking, marking).value_or(Tile::solid);
        if (tile == Tile::air) continue;
        const bool can_slope = tile != Tile::spikes && tile != Tile::ladder;
        const bool plays = !shape.boxes.empty() || (can_slope && !shape.wedges.empty());
        if (!plays) {
            if (warned_.insert(shape.element).second)
                draft_.warn(shape.element,
                            fmt::format("the {} cannot be played, and does not collide: a shape "
                                        "needs an area, and sides that are level, upright or, for "
                                        "ground, no steeper than 45 degrees",
                                        shape.name));
            continue;
        }
        breaks |= tile == Tile::breakable;
        for (const Box& box : shape.boxes) {
            spend(shape.element, grid.fill(grid.tidied(box + offset), tile, whole));
            count_pieces(shape.element);
        }
        for (const Wedge& wedge : shape.wedges) {
            spend(shape.element, grid.fill(wedge + offset, tile, whole));
            count_pieces(shape.element);
        }
    }
    return breaks;
}

void Collision::add_tiles(Element element, const Scenery::Layer& layer, Marking of_layer,
                          Scenery::Tiles& tiles) {
    Grid& grid = draft_.grid;
    tiles.shift = grid.cell_at(layer.offset + grid.cell_size() * 0.5);
    bool collides = false;
    for (auto& [index, tile] : tiles.placed) {
        const TileFacts& facts = tilesets_.facts(tile);
        const Marking marking = either(facts.marking, of_layer);
        if (marking == Tile::air) continue;
        const Cell cell{index % grid.columns() + tiles.shift.column,
                        index / grid.columns() + tiles.shift.row};
        if (take_as_fixture(tile, cell)) continue;
        if (!marking && !facts.has_shapes) {
            if (facts.has_class && warned_.insert(facts.element).second)
                draft_.warn(facts.element,
                            fmt::format("unknown tile class {}; the classes that collide are {}",
                                        quote(facts.element.type()),
                                        listed(std::span{collision_classes}.subspan(1))));
            continue;
        }

        collides = true;
        if (!grid.holds(cell)) continue;
        bool breaks = marking == Tile::breakable;
        if (facts.has_shapes && marking != Tile::ladder)
            breaks = add(shapes_in_cell(tile), marking, grid.corner(cell), cell);
        else
            grid.add(cell, *marking);
        if (breaks) tile.bits |= TileRef::breakable_bit;
    }

    if (collides && (layer.offset != grid.corner(tiles.shift) || layer.parallax != Vec2{1, 1}))
        draft_.warn_of_misplaced(element);
}

bool Collision::take_as_fixture(TileRef& tile, Cell cell) {
    const TileFacts& facts = tilesets_.facts(tile);
    if (!facts.has_class || facts.marking) return false;
    const std::string kind = lower_case(facts.element.type());
    if (fixture_kind(kind) == nullptr) return false;

    const Box box = draft_.grid.box(cell);
    const Vec2 side = draft_.grid.cell_size();
    const Scenery::TileArt& art = draft_.map.scenery.tiles[tile.tile()];
    const Vec2 size = art.fits_cell ? side : art.size();
    const Form form{
        .size = side, .bounds = box, .is_tile = true, .is_mirrored = tile.flip().horizontal};
    draft_.add_fixture(facts.element,
                       {kind,
                        {box.centre().x, box.bottom},
                        "",
                        read_properties(facts.element, property_kinds(kind), draft_),
                        form},
                       Scenery::Props::Prop{tile, size, Transform{{0, side.y - size.y}}});
    tile = {};
    return true;
}

std::optional<Cell> Collision::add_object(const Object& object, Marking marking, Vec2 offset) {
    const Grid& grid = draft_.grid;
    offset = snapped(offset);
    const Box bounds = object.bounds() + offset;
    const std::string name =
        fmt::format("{} at ({}, {})", object.shape_name(), object.position.x, object.position.y);
    if (!bounds.grown(0.5).overlaps(Box{0, 0, grid.size().x, grid.size().y}.grown(-0.5)))
        draft_.warn(object.own,
                    fmt::format("the {} is outside the map, and does not collide", name));

    std::optional<Cell> whole;
    if (object.shape == Object::Shape::tile) whole = grid.cell_at(bounds.centre());
    const Scenery::TileArt& art = draft_.map.scenery.tiles[object.tile.tile()];
    const std::vector shapes =
        tilesets_.facts(object.tile).has_shapes
            ? shapes_of(object.tile, object.place * art.in_box(object.tile.flip(), object.size))
            : std::vector{shape_of(object, {}, name)};
    return add(shapes, marking, offset, whole) ? whole : std::nullopt;
}

void Collision::spend(Element element, std::size_t steps) {
    steps_ += steps;
    if (steps_ > limits::collision_steps)
        throw element.error(too_many("tiles under collision shapes", limits::collision_steps));
}

void Collision::count_pieces(Element element) const {
    if (draft_.grid.piece_count() > limits::collision_pieces)
        throw element.error(too_many("pieces of collision shapes", limits::collision_pieces));
}

}  // namespace pushdown::tiled
