#include "game/level.hpp"

#include <array>
#include <map>

#include "game/creatures/creature.hpp"

namespace pushdown {
namespace {

struct ThingShape {
    std::string_view name;
    Vec2 size;
};

// In the order of Thing::Kind. A checkpoint is too tall to jump over by mistake.
constexpr std::array<ThingShape, 6> shapes{{{"exit", {12, 40}},
                                            {"checkpoint", {20, 64}},
                                            {"spring", {14, 8}},
                                            {"sign", {16, 18}},
                                            {"parcel", {16, 18}},
                                            {"meat", {12, 8}}}};
constexpr double widest_thing = 20;

double x_of(const Thing& thing) {
    return thing.feet.x;
}

}  // namespace

std::vector<std::string_view> placement_kinds() {
    std::vector<std::string_view> kinds{"start"};
    for (const auto& shape : shapes) kinds.push_back(shape.name);
    for (const auto& species : all_species) kinds.push_back(species.name);
    return kinds;
}

Box Thing::box() const {
    return Box::standing(feet, shapes.at(static_cast<std::size_t>(kind)).size);
}

Level::Level(Grid tiles, std::span<const Placement> placements) : grid(std::move(tiles)) {
    std::multimap<double, const Placement&> left_to_right;
    for (const Placement& placed : placements) left_to_right.emplace(placed.feet.x, placed);
    for (const auto& [x, placed] : left_to_right) {
        const auto shape =
            std::ranges::find(shapes, placed.kind, &ThingShape::name) - shapes.begin();
        if (placed.kind == "start") {
            start = placed.feet;
        } else if (shape < std::ssize(shapes)) {
            things.push_back({static_cast<Thing::Kind>(shape), placed.feet, placed.text});
        } else {
            creatures.push_back(placed);
        }
    }
    for (const Thing& thing : things)
        if (thing.kind == Thing::Kind::parcel) parcels.push_back(id(thing));
}

std::span<const Thing> Level::things_near(const Box& area) const {
    return between(things, area.left - widest_thing / 2, area.right + widest_thing / 2, x_of);
}

}  // namespace pushdown
