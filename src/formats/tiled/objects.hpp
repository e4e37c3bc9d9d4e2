// Object layers: the things that they place, and the tiles that they only draw.
#pragma once

#include "formats/tiled/tilesets.hpp"

namespace pushdown::tiled {

class Objects {
public:
    Objects(Draft& draft, Tilesets& tilesets, const Numbering& numbering)
        : draft_(draft), tilesets_(tilesets), numbering_(numbering) {}

    /// Adds the layer's things to the draft, moved by `offset`, and gives its props, not moved.
    Scenery::Props read(Element layer, Vec2 offset);

    bool has_start() const { return has_start_; }

private:
    struct Object;

    Object resolve(Element element);
    void place(const Object& object, const std::string& kind, Vec2 offset);
    Scenery::Props::Prop prop(const Object& object);

    Draft& draft_;
    Tilesets& tilesets_;
    const Numbering& numbering_;
    std::vector<std::string_view> kinds_ = placement_kinds();
    std::size_t count_ = 0;
    bool has_start_ = false;
};

}  // namespace pushdown::tiled
