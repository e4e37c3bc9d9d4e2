// One object, of an object layer or of a tile's collision, with all that it inherits.
#pragma once

#include "formats/tiled/tilesets.hpp"

namespace pushdown::tiled {

/// It takes what it does not say itself from its template, and then from its tile.
class Object {
public:
    enum class Shape : std::uint8_t {
        rectangle,
        tile,
        point,
        ellipse,
        capsule,
        polygon,
        polyline,
        text
    };

    Object(Element element, Draft& draft, Tilesets& tilesets);

    Element own;
    Shape shape = Shape::rectangle;
    TileRef tile;
    Vec2 position;
    Vec2 size;
    double rotation = 0;
    Transform place;            ///< From a box of its size to its layer.
    std::vector<Vec2> outline;  ///< In its layer. For a round shape, that of its box.

    std::string_view shape_name() const;
    Element shape_element() const { return shape_element_; }
    Box bounds() const;
    Form form(Vec2 offset) const;

    /// Whichever of the object and its template has the attribute.
    Element holder(const char* attribute) const { return own.has(attribute) ? own : pattern_; }

    /// From the most to the least its own.
    std::array<Element, 3> sources() const { return {own, pattern_, tile_element_}; }

    std::string_view type() const;
    Element property(std::string_view name) const;

private:
    void find_shape();
    Vec2 fit_to_tile(const TileFacts& facts, const Scenery::TileArt& art);

    Element pattern_;
    Element tile_element_;
    Element shape_element_;
};

}  // namespace pushdown::tiled
