// What a map says of an object besides its class and its place.
#pragma once

#include <limits>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "game/geometry.hpp"

namespace pushdown {

/// As Tiled shows it. Zero is no object.
enum class ObjectId : std::uint32_t {};

/// An object as it is drawn in Tiled, in the level's pixels.
struct Form {
    ObjectId id{};
    Vec2 size;            ///< Before it is turned.
    double rotation = 0;  ///< Degrees, clockwise.
    Box bounds;
    std::vector<Vec2> points;  ///< Of a polyline or a polygon.
    bool is_closed = false;    ///< A polygon.
    bool is_tile = false;
    bool is_mirrored = false;  ///< A tile that is flipped from left to right.

    bool operator==(const Form&) const = default;
};

/// Colours and files are text.
using Property = std::variant<bool, double, std::string, ObjectId>;

/// By lower-case name. The members of a class are "name.member".
using Properties = std::map<std::string, Property, std::less<>>;

/// Null unless there is such a property, of this type.
template <class Value>
const Value* find_property(const Properties& properties, std::string_view name) {
    const auto found = properties.find(name);
    return found == properties.end() ? nullptr : std::get_if<Value>(&found->second);
}

/// A property that a thing or a creature reads. The map reader holds values to it, and the Tiled
/// project declares it.
struct PropertyKind {
    /// In the order of Property.
    enum class Type : std::uint8_t { flag, number, text, object };

    std::string_view name;
    Type type;
    std::span<const std::string_view> choices;  ///< If the text is one of a few; the default first.
    double least = std::numeric_limits<double>::lowest();  ///< Of a number.
    double most = std::numeric_limits<double>::max();
};

}  // namespace pushdown
