#include "game/level.hpp"

#include <map>

#include "game/creatures/creature_data.hpp"

namespace pushdown {

std::vector<std::string_view> placement_kinds() {
    std::vector<std::string_view> kinds{"start"};
    for (const ThingKind* kind : all_thing_kinds()) kinds.push_back(kind->name);
    for (const Species* species : all_species()) kinds.push_back(species->name);
    for (const FixtureKind* kind : all_fixture_kinds()) kinds.push_back(kind->name);
    return kinds;
}

std::vector<PropertyKind> property_kinds(std::string_view kind) {
    if (const FixtureKind* fixture = fixture_kind(kind))
        return {fixture->properties.begin(), fixture->properties.end()};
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

Level::Level(Grid tiles, std::span<const Placement> placements, std::map<ObjectId, Form> objects)
    : grid(std::move(tiles)), referents(std::move(objects)) {
    grid.cap_ladders();
    plan_fixtures(placements);
    const auto kinds = all_thing_kinds();
    std::multimap<double, const Placement&> left_to_right;
    for (const Placement& placed : placements) left_to_right.emplace(placed.feet.x, placed);
    for (const auto& [x, placed] : left_to_right) {
        const auto kind = std::ranges::find(kinds, placed.kind, &ThingKind::name);
        if (placed.kind == "start") {
            start = placed.feet;
        } else if (kind != kinds.end()) {
            things.push_back({*kind, placed.feet, placed.text, placed.properties, placed.form});
        } else if (fixture_kind(placed.kind) == nullptr) {
            creatures.push_back(placed);
        }
    }
    for (const Thing& thing : things) {
        if (thing.kind->check != nullptr) thing.kind->check(thing);
        if (thing.is(things::parcel)) parcels.push_back(id(thing));
    }
}

void Level::plan_fixtures(std::span<const Placement> placements) {
    for (const Placement& placed : placements) {
        const FixtureKind* kind = fixture_kind(placed.kind);
        if (kind == nullptr) continue;
        const Box& drawn = placed.form.bounds;
        const bool has_area = drawn.right - drawn.left >= 1 && drawn.bottom - drawn.top >= 1;
        const Box home = has_area ? drawn : Box::standing(placed.feet, kind->size);
        fixture_ids_.emplace(placed.form.id, static_cast<FixtureId>(fixtures.size()));
        fixtures.push_back({kind, grid.tidied(snapped(home)), placed.properties, placed.form});
    }
    std::vector<Box> ranges;
    std::size_t badges = 0;
    for (FixturePlan& plan : fixtures) {
        if (plan.kind->read != nullptr) plan.kind->read(plan, *this);
        ranges.push_back(plan.range());
        if (!plan.target) continue;
        FixturePlan& target = fixtures[index_of(*plan.target)];
        target.switched = true;
        target.longest_switch = std::max(target.longest_switch, plan.lasts);
        if (!plan.unseen && !target.badge) target.badge = badges++;
    }
    zones = {std::move(ranges), grid.size()};
}

std::optional<FixtureId> Level::fixture_with(ObjectId id) const {
    const auto found = fixture_ids_.find(id);
    return found == fixture_ids_.end() ? std::nullopt : std::optional{found->second};
}

std::span<const Thing> Level::things_near(const Box& area) const {
    return between(things, area.left - widest_thing / 2, area.right + widest_thing / 2,
                   [](const Thing& thing) { return thing.feet.x; });
}

}  // namespace pushdown
