// Object layers: the things that they place, the collision that they mark, and what they only draw.
#pragma once

#include "formats/tiled/collision.hpp"

namespace pushdown::tiled {

class Objects {
public:
    Objects(Draft& draft, Tilesets& tilesets, Collision& collision)
        : draft_(draft), tilesets_(tilesets), collision_(collision) {}

    /// Adds the layer's things and collision to the draft, moved by its offset, and gives its
    /// props, not moved.
    Scenery::Props read(Element element, const Scenery::Layer& layer, Marking of_layer);

    bool has_start() const { return has_start_; }

private:
    std::optional<Cell> collide(const Object& object, Element group, const Scenery::Layer& layer,
                                Marking of_layer);
    void place(const Object& object, const std::string& kind, Vec2 offset);
    void place_fixture(const Object& object, const std::string& kind, Vec2 offset);
    std::optional<Scenery::Props::Prop> prop(const Object& object);
    Scenery::Words words(Element text);

    Draft& draft_;
    Tilesets& tilesets_;
    Collision& collision_;
    std::vector<std::string_view> kinds_ = placement_kinds();
    std::size_t count_ = 0;
    bool has_start_ = false;
};

}  // namespace pushdown::tiled
