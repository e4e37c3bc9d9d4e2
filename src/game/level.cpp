#include "game/level.hpp"

#include <map>

#include "game/creatures/creature_data.hpp"

namespace pushdown {

std::vector<std::string_view> placement_kinds() {
    std::vector<std::string_view> kinds{"start"};
    for (const ThingKind* kind : all_thing_kinds()) kinds.push_back(kind->name);
    for (const Species* species : all_species()) kinds.push_back(species->name);
    return kinds;
}

std::vector<PropertyKind> property_kinds(std::string_view kind) {
    for (const ThingKind* thing : all_thing_kinds())
        if (thing->name == kind) return {thing->properties.begin(), thing->properties.end()};
    for (const Species* species : all_species()) {
        if (species->name != kind) continue;
        std::vector<PropertyKind> kinds{facing_property};
        for (const PropertyKind& own : species->properties) kinds.push_back(own);
        return kinds;
    }
    return {};
}

Level::Level(Grid tiles, std::span<const Placement> placements) : grid(std::move(tiles)) {
    const auto kinds = all_thing_kinds();
    std::multimap<double, const Placement&> left_to_right;
    for (const Placement& placed : placements) left_to_right.emplace(placed.feet.x, placed);
    for (const auto& [x, placed] : left_to_right) {
        const auto kind = std::ranges::find(kinds, placed.kind, &ThingKind::name);
        if (placed.kind == "start") {
            start = placed.feet;
        } else if (kind != kinds.end()) {
            things.push_back({*kind, placed.feet, placed.text, placed.properties, placed.form});
        } else {
            creatures.push_back(placed);
        }
    }
    for (const Thing& thing : things) {
        if (thing.kind->check != nullptr) thing.kind->check(thing);
        if (thing.is(things::parcel)) parcels.push_back(id(thing));
    }
}

std::span<const Thing> Level::things_near(const Box& area) const {
    return between(things, area.left - widest_thing / 2, area.right + widest_thing / 2,
                   [](const Thing& thing) { return thing.feet.x; });
}

}  // namespace pushdown
