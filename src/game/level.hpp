// What never changes during play: the tiles' collision, and where things start.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "game/abilities.hpp"
#include "game/fixtures/fixture_data.hpp"
#include "game/fixtures/zones.hpp"
#include "game/grid.hpp"
#include "game/things/thing.hpp"

namespace pushdown {

/// An object as a map gives it.
struct Placement {
    std::string kind;  ///< One of placement_kinds().
    Vec2 feet;
    std::string text;  ///< What a sign says.
    Properties properties;
    Form form;

    bool operator==(const Placement&) const = default;
};

/// The object classes that a map can use.
std::vector<std::string_view> placement_kinds();

/// The properties that objects of one of those classes read.
std::vector<PropertyKind> property_kinds(std::string_view kind);

struct Level {
    Level() = default;

    /// Throws std::invalid_argument if a thing's properties are wrong.
    Level(Grid tiles, std::span<const Placement> placements, std::map<ObjectId, Form> objects = {});

    std::string title;
    Grid grid;
    Vec2 start;
    Abilities abilities;                ///< That the hero starts with.
    std::vector<Thing> things;          ///< From left to right.
    std::vector<Placement> creatures;   ///< From left to right.
    std::vector<FixturePlan> fixtures;  ///< In the order that they were given.
    Zones zones;
    std::vector<ThingId> parcels;
    std::map<ObjectId, Form> referents;  ///< Each object, of any class, that a property refers to.

    bool operator==(const Level&) const = default;
    ThingId id(const Thing& thing) const { return static_cast<ThingId>(&thing - things.data()); }

    std::optional<FixtureId> fixture_with(ObjectId id) const;

    /// The things that are about as far along the map as the area.
    std::span<const Thing> things_near(const Box& area) const;

private:
    void plan_fixtures(std::span<const Placement> placements);

    std::map<ObjectId, FixtureId> fixture_ids_;
};

/// All that its pickups grant.
Abilities abilities_on_offer(const Level& level);

/// The part of a list, sorted by `x_of`, that lies from `left` to `right`. Looking things up this
/// way keeps a tick's cost apart from the map's size.
auto between(auto& sorted, double left, double right, auto x_of) {
    const auto first = std::ranges::lower_bound(sorted, left, {}, x_of);
    return std::span(first, std::ranges::upper_bound(first, sorted.end(), right, {}, x_of));
}

}  // namespace pushdown
