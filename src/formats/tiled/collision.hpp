// From the ways that people mark collision to the level's Grid.
#pragma once

#include "formats/tiled/object.hpp"

namespace pushdown::tiled {

class Collision {
public:
    Collision(Draft& draft, Tilesets& tilesets) : draft_(draft), tilesets_(tilesets) {}

    /// Also notes, in `tiles`, which of them can break.
    void add_tiles(Element element, const Scenery::Layer& layer, Marking of_layer,
                   Scenery::Tiles& tiles);

    /// Gives the cell whose breaking takes the whole of a tile object with it.
    std::optional<Cell> add_object(const Object& object, Marking marking, Vec2 offset);

private:
    struct Shape {
        Element element;
        std::string name;  ///< For a warning.
        Marking marking;
        std::vector<Box> boxes;
        std::vector<Wedge> wedges;
    };

    Shape shape_of(const Object& object, const Transform& place, std::string name);
    std::vector<Shape> shapes_of(TileRef tile, const Transform& place);
    const std::vector<Shape>& shapes_in_cell(TileRef tile);

    /// Says whether it added anything breakable.
    bool add(std::span<const Shape> shapes, Marking marking, Vec2 offset,
             std::optional<Cell> whole);

    /// A tile whose class is a kind of fixture leaves its layer, and the fixture is drawn as it.
    bool take_as_fixture(TileRef& tile, Cell cell);

    void spend(Element element, std::size_t steps);
    void count_pieces(Element element) const;

    Draft& draft_;
    Tilesets& tilesets_;
    std::map<std::uint32_t, std::vector<Shape>> shapes_;  ///< By TileRef.
    std::set<Element> warned_;
    std::size_t steps_ = 0;
};

}  // namespace pushdown::tiled
