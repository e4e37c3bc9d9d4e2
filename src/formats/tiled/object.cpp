#include "formats/tiled/object.hpp"

#include "formats/limits.hpp"

namespace pushdown::tiled {
namespace {

// In the order of Object::Shape.
constexpr std::array shape_names{"rectangle", "tile",    "point",    "ellipse",
                                 "capsule",   "polygon", "polyline", "text"};

/// How far across and down a tile object its position is.
Vec2 anchor_of(Element tileset) {
    const std::string_view name = tileset.text("objectalignment");
    if (name.empty() || name == "unspecified") return {0, 1};
    constexpr std::array names{"topleft", "top",        "topright", "left",       "center",
                               "right",   "bottomleft", "bottom",   "bottomright"};
    const auto index = std::ranges::find(names, name) - names.begin();
    if (index == std::ssize(names))
        throw tileset.must_be("objectalignment", "one of " + listed(names));
    const auto [row, column] = std::div(static_cast<int>(index), 3);
    return {column / 2.0, row / 2.0};
}

std::vector<Vec2> points_of(Element polygon) {
    std::vector<Vec2> points;
    for (const Element point : polygon.children("point"))
        points.push_back({point.coordinate("x"), point.coordinate("y")});
    for (std::string_view rest = polygon.text("points"); !rest.empty(); rest = trimmed(rest)) {
        std::string_view pair = take_until(rest, blanks);
        const auto x = to_real(take_until(pair, ","));
        const auto y = to_real(pair);
        if (!x || !y || !(magnitude(*x) + magnitude(*y) <= limits::coordinate))
            throw polygon.must_be("points", "pairs of coordinates, as in 0,0 16,8");
        points.push_back({*x, *y});
    }
    return points;
}

}  // namespace

Object::Object(Element element, Draft& draft, Tilesets& tilesets)
    : own(element), position{element.coordinate("x"), element.coordinate("y")} {
    const Element file = own.has("template") ? draft.open(own, "template", "template") : Element{};
    pattern_ = file.child("object");
    rotation = std::fmod(holder("rotation").coordinate("rotation"), 360);
    size = {holder("width").coordinate("width"), holder("height").coordinate("height")};
    const Transform turning = Transform::turning(rotation);
    place = Transform{position} * turning;

    if (const Element numbered = holder("gid"); numbered.has("gid")) {
        const auto gid = to_whole<Gid>(numbered.text("gid"));
        if (!gid) throw numbered.must_be("gid", "a tile number");
        const auto found = find_tile(tilesets.read(numbered == own ? draft.root() : file), *gid);
        if (!found) throw numbered.error(unknown_tile(*gid));
        tile = *found;
    }
    find_shape();
    if (shape == Shape::point) size = {};
    const Vec2 corner = shape == Shape::tile ? fit_to_tile(tilesets.facts(tile),
                                                           draft.map.scenery.tiles[tile.tile()])
                                             : Vec2{};

    outline = points_of(shape_element_);
    draft.count_object_parts(own, outline.size());
    for (const Element shared :
         {pattern_, tile_element_})  // Each is searched again for each object.
        draft.count_object_parts(own, shared.child("properties").children().size());
    if (outline.empty())
        outline = {corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}};
    for (Vec2& point : outline)
        point = position + (rotation == 0 ? point : snapped(turning(point)));
    if (const Box box = bounds();
        std::max({-box.left, -box.top, box.right, box.bottom}) > limits::coordinate)
        throw own.error(too_many("pixels from the origin to this object", limits::coordinate));
}

void Object::find_shape() {
    if (tile.tile() != 0) {
        shape = Shape::tile;
        return;
    }
    for (const Element source : {own, pattern_}) {
        for (auto index = static_cast<std::size_t>(Shape::point); index < shape_names.size();
             ++index) {
            shape_element_ = source.child(shape_names.at(index));
            if (!shape_element_) continue;
            shape = static_cast<Shape>(index);
            return;
        }
    }
}

/// Gives the picture's top left, from the position.
Vec2 Object::fit_to_tile(const TileFacts& facts, const Scenery::TileArt& art) {
    tile_element_ = facts.element;
    if (size.x == 0) size.x = art.source.width;
    if (size.y == 0) size.y = art.source.height;
    const Vec2 anchor = anchor_of(facts.tileset);
    const Vec2 box{-anchor.x * size.x, -anchor.y * size.y};
    place = place * Transform{box};
    return box + Vec2{art.offset.x * size.x / art.source.width,
                      art.offset.y * size.y / art.source.height};
}

std::string_view Object::shape_name() const {
    return shape_names.at(static_cast<std::size_t>(shape));
}

Box Object::bounds() const {
    Box box = Box{} + outline.front();
    for (const Vec2 point : outline) box = box.joined(Box{} + point);
    return box;
}

Form Object::form(Vec2 offset) const {
    Form form{ObjectId{to_whole<std::uint32_t>(own.text("id")).value_or(0)}, size, rotation,
              bounds() + offset};
    if (shape == Shape::polygon || shape == Shape::polyline)
        for (const Vec2 point : outline) form.points.push_back(point + offset);
    form.is_closed = shape == Shape::polygon;
    form.is_tile = shape == Shape::tile;
    form.is_mirrored = tile.flip().horizontal;
    return form;
}

std::string_view Object::type() const {
    for (const Element source : sources())
        if (!source.type().empty()) return source.type();
    return {};
}

Element Object::property(std::string_view name) const {
    for (const Element source : sources())
        if (const Element found = source.property(name)) return found;
    return {};
}

}  // namespace pushdown::tiled
