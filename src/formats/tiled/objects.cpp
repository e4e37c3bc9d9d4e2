#include "formats/tiled/objects.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <utility>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::tiled {
namespace {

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

/// Clockwise. Sines differ in their last bits between systems, and a level must not: so it rounds.
Vec2 rotated(Vec2 point, double degrees) {
    if (degrees == 0) return point;
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const auto rounded = [](double pixels) { return std::round(pixels * 64) / 64; };
    return {rounded(point.x * cosine - point.y * sine), rounded(point.x * sine + point.y * cosine)};
}

/// The flips that show a flipped tile turned by a quarter, clockwise.
TileRef turned_a_quarter(TileRef tile) {
    const Flip flip = tile.flip();
    const auto bit = [](bool set, unsigned place) { return set ? 1U << place : 0U; };
    return {(tile.bits & number_bits) | bit(!flip.vertical, 31) | bit(flip.horizontal, 30) |
            bit(!flip.diagonal, 29)};
}

int nearest(double pixels) {
    return static_cast<int>(std::floor(pixels + 0.5));
}

}  // namespace

/// An object takes what it does not say itself from its template, and then from its tile.
struct Objects::Object {
    Element own;
    Element pattern;
    TileRef tile;
    Element tile_element;
    Vec2 position;
    double rotation = 0;
    std::vector<Vec2> outline;  ///< From the position, before rotation.

    Element holder(const char* attribute) const { return own.has(attribute) ? own : pattern; }

    std::string_view type() const {
        for (const Element source : {own, pattern})
            if (!source.type().empty()) return source.type();
        return tile_element.type();
    }

    Element property(std::string_view name) const {
        for (const Element source : {own, pattern})
            if (const Element found = source.property(name)) return found;
        return tile_element.property(name);
    }

    Element polygon() const {
        for (const Element source : {own, pattern})
            for (const char* shape : {"polygon", "polyline"})
                if (const Element found = source.child(shape)) return found;
        return {};
    }

    Box bounds(double degrees) const {
        const auto dot = [&](Vec2 point) { return Box{} + (position + rotated(point, degrees)); };
        Box box = dot(outline.front());
        for (const Vec2 point : outline) box = box.joined(dot(point));
        return box;
    }
};

Scenery::Props Objects::read(Element layer, Vec2 offset) {
    const bool top_down = layer.text("draworder") != "index";
    std::multimap<double, Scenery::Props::Prop> props;  // Equals keep the file's order.
    for (const Element element : layer.children("object")) {
        if (++count_ > limits::objects) throw element.error(too_many("objects", limits::objects));
        const Object object = resolve(element);
        const std::string kind = lower_case(object.type());
        if (std::ranges::find(kinds_, kind) != kinds_.end()) {
            place(object, kind, offset);
            continue;
        }
        if (!kind.empty())
            draft_.warn(element, fmt::format("unknown object class {}; the classes are {}",
                                             quote(object.type()), listed(kinds_)));
        if (object.tile.tile() != 0 && object.holder("visible").flag("visible", true))
            props.emplace(top_down ? object.position.y : 0, prop(object));
    }

    Scenery::Props sorted;
    for (const auto& [y, prop] : props) sorted.props.push_back(prop);
    return sorted;
}

Objects::Object Objects::resolve(Element element) {
    const Element file =
        element.has("template") ? draft_.open(element, "template", "template") : Element{};
    Object object{element, file.child("object")};
    object.position = {element.coordinate("x"), element.coordinate("y")};
    object.rotation = std::fmod(object.holder("rotation").coordinate("rotation"), 360);

    if (const Element holder = object.holder("gid"); holder.has("gid")) {
        const auto gid = to_whole<Gid>(holder.text("gid"));
        if (!gid) throw holder.must_be("gid", "a tile number");
        const auto tile =
            holder == element ? find_tile(numbering_, *gid) : find_tile(tilesets_.read(file), *gid);
        if (!tile) throw holder.error(unknown_tile(*gid));
        object.tile = *tile;
    }

    Vec2 size{object.holder("width").coordinate("width"),
              object.holder("height").coordinate("height")};
    Vec2 corner;
    if (object.tile.tile() != 0) {
        const TileFacts& facts = tilesets_.facts(object.tile);
        const Scenery::TileArt& art = draft_.map.scenery.tiles[object.tile.tile()];
        const Vec2 anchor = anchor_of(facts.tileset);
        object.tile_element = facts.element;
        if (size.x == 0) size.x = art.source.width;
        if (size.y == 0) size.y = art.source.height;
        corner = {art.offset.x * size.x / art.source.width - anchor.x * size.x,
                  art.offset.y * size.y / art.source.height - anchor.y * size.y};
    } else if (element.child("point") || object.pattern.child("point")) {
        size = {};
    }

    object.outline = points_of(object.polygon());
    if (object.outline.empty())
        object.outline = {corner, corner + Vec2{size.x, 0}, corner + Vec2{0, size.y},
                          corner + size};
    if (const Box box = object.bounds(object.rotation);
        std::max({-box.left, -box.top, box.right, box.bottom}) > limits::coordinate)
        throw element.error(too_many("pixels from the origin to this object", limits::coordinate));
    return object;
}

void Objects::place(const Object& object, const std::string& kind, Vec2 offset) {
    const Box box = object.bounds(object.rotation) + offset;
    const Vec2 feet{box.centre().x, box.bottom};
    const Vec2 size = draft_.grid.size();
    const bool is_start = kind == "start";

    if (feet.x < 0 || feet.x > size.x || feet.y > size.y) {
        const Vec2 shown = feet + draft_.map.origin;
        const std::string cause =
            fmt::format("the {} at ({}, {}) is outside the map", quote(kind), shown.x, shown.y);
        if (is_start) throw object.own.error(cause);
        draft_.warn(object.own, cause + ", and is left out");
        return;
    }
    if (is_start && std::exchange(has_start_, true))
        throw object.own.error("this is a second \"start\"; a level has only one");
    draft_.placements.push_back(
        {kind, feet, kind == "sign" ? object.property("text").value() : ""});
}

Scenery::Props::Prop Objects::prop(const Object& object) {
    const int quarters = nearest(object.rotation / 90);
    if (quarters * 90 != object.rotation)
        draft_.warn(object.own,
                    fmt::format("a rotation of \"{}\" is drawn as the nearest quarter turn",
                                object.rotation));
    TileRef tile = object.tile;
    for (int turn = 0; turn < (quarters + 4) % 4; ++turn) tile = turned_a_quarter(tile);

    const Box box = object.bounds(quarters * 90);
    return {tile,
            {nearest(box.left), nearest(box.top), nearest(box.right - box.left),
             nearest(box.bottom - box.top)}};
}

}  // namespace pushdown::tiled
