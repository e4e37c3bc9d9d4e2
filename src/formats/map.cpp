#include "formats/map.hpp"

#include <fmt/format.h>

#include <array>

#include "formats/limits.hpp"
#include "formats/shipped.hpp"
#include "formats/text.hpp"
#include "formats/tiled/layers.hpp"
#include "fsm/chart.hpp"
#include "game/movement.hpp"

namespace pushdown {
namespace {

void read_grid(tiled::Element map, Scenery& scenery) {
    if (map.text("orientation") != "orthogonal")
        throw map.error(fmt::format(
            "cannot play a map whose orientation is {}; in Map Properties, set Orientation to "
            "Orthogonal",
            quote(map.text("orientation"))));
    const auto side = [&](const char* attribute) -> double {
        return map.whole(attribute, limits::least_tile_side, limits::most_tile_side);
    };
    scenery.cell_size = {side("tilewidth"), side("tileheight")};
    scenery.draws_leftward = map.text("renderorder").starts_with("left");
    scenery.draws_upward = map.text("renderorder").ends_with("up");
}

/// Tiled 1.8.2 takes the origin away from the view's centre, and later versions add it. A map is
/// drawn as it was in the editor that saved it.
Vec2 parallax_origin(tiled::Element map) {
    std::string_view written = map.text("tiledversion");
    std::array<int, 3> version{};
    for (int& number : version) number = to_whole<int>(take_until(written, ".-")).value_or(0);
    const Vec2 origin{map.coordinate("parallaxoriginx"), map.coordinate("parallaxoriginy")};
    return version >= std::array{1, 8, 3} ? Vec2{} - origin : origin;
}

/// Gives the warnings about where the hero appears, which matter more than any other.
std::vector<std::string> settle_start(tiled::Draft& draft) {
    const Terrain terrain{draft.grid, {}};
    std::vector<std::string> warnings;
    const auto warn = [&](tiled::Element element, const std::string& cause) {
        if (warnings.size() < limits::warnings) warnings.emplace_back(element.error(cause).what());
    };
    const auto shown = [&](Vec2 feet) {
        return fmt::format("({}, {})", feet.x + draft.map.origin.x, feet.y + draft.map.origin.y);
    };

    if (std::ranges::count(draft.placements, "start", &Placement::kind) == 0) {
        const Vec2 feet =
            terrain.first_ground(shipped_hero_size()).value_or(Vec2{draft.grid.size().x / 2, 0});
        warn(draft.root(), fmt::format("\"start\" is missing, so the hero begins at {}; add an "
                                       "object of that class",
                                       shown(feet)));
        draft.placements.push_back({"start", feet});
        draft.returns.push_back({draft.root(), "start", feet});
    }
    for (const auto& [element, kind, feet] : draft.returns) {
        if (terrain.ground_below(Mover::placed(feet, shipped_hero_size(), terrain).box())) continue;
        const auto is_below = [&, at = feet](const Placement& placed) {
            const Box& box = placed.form.bounds;
            return fixture_kind(placed.kind) != nullptr && placed.kind != "switch" &&
                   box.left <= at.x && at.x <= box.right && at.y < box.bottom;
        };
        if (warnings.size() >= limits::warnings || std::ranges::any_of(draft.placements, is_below))
            continue;
        warn(element,
             fmt::format("no ground below the {} at {}. To mark collision, give a tile, a layer or "
                         "a rectangle the class \"solid\" or a true bool property \"solid\", or "
                         "draw a rectangle in the tile collision editor",
                         kind, shown(feet)));
    }
    return warnings;
}

/// Takes out the references to objects that have been deleted, which Tiled keeps.
std::map<ObjectId, Form> settle_references(tiled::Draft& draft) {
    std::map<ObjectId, Form> referents;
    for (Form& form : draft.forms)
        if (draft.references.contains(form.id)) referents.emplace(form.id, std::move(form));
    for (const auto& [id, property] : draft.references)
        if (!referents.contains(id))
            draft.warn(property,
                       fmt::format("the property {} refers to object {}, which is not in the map",
                                   quote(property.text("name")), static_cast<std::uint32_t>(id)));
    for (Placement& placed : draft.placements)
        std::erase_if(placed.properties, [&](const auto& property) {
            const auto* id = std::get_if<ObjectId>(&property.second);
            return id != nullptr && !referents.contains(*id);
        });
    return referents;
}

/// Those that a missing link leaves with nothing to do.
void warn_of_idle_fixtures(tiled::Draft& draft) {
    const std::vector<FixturePlan>& plans = draft.map.level.fixtures;
    const auto can_be_switched = [&](FixtureId id) {
        return std::ranges::count(plans[index_of(id)].kind->machine->chart->edges, "Switched",
                                  &fsm::Edge::event) > 0;
    };
    for (std::size_t index = 0; const FixturePlan& plan : plans) {
        const tiled::Element element = draft.fixtures[index++];
        const std::string_view kind = plan.kind->name;
        if (kind == "lift" && plan.rail.length() == 0)
            draft.warn(element,
                       "this lift stands still; give it the object property \"path\", "
                       "and pick a polyline or a polygon");
        if (kind == "switch" && !(plan.target && can_be_switched(*plan.target)))
            draft.warn(element,
                       "this switch does nothing; give it the object property "
                       "\"target\", and pick a door, a lift or a conveyor");
        if (kind == "door" && !plan.switched)
            draft.warn(element, "this door never opens: it is the \"target\" of no switch");
    }
}

}  // namespace

bool is_part_of_map(const Path& file) {
    tiled::Documents documents;
    return std::ranges::any_of(std::array{"tileset", "template"}, [&](const char* root) {
        try {
            return static_cast<bool>(documents.open(file, root));
        } catch (const FileError&) {
            return false;
        }
    });
}

Map read_map(const Path& file, const AssetFolders& folders) try {
    tiled::Draft draft(file, folders);
    const tiled::Element root = draft.root();
    Map& map = draft.map;
    read_grid(root, map.scenery);
    tiled::read_layers(draft);
    map.scenery.background = root.colour("backgroundcolor");
    map.scenery.parallax_origin = parallax_origin(root) - map.origin;

    auto referents = settle_references(draft);
    draft.grid.cap_ladders();
    const std::vector<std::string> first = settle_start(draft);
    map.level = {std::move(draft.grid), draft.placements, std::move(referents)};
    warn_of_idle_fixtures(draft);
    map.warnings.insert(map.warnings.begin(), first.begin(), first.end());
    map.warnings.resize(std::min(map.warnings.size(), limits::warnings));

    map.level.title = root.property("title").value();
    if (map.level.title.empty()) map.level.title = to_text(file.stem());
    try {
        map.level.abilities = Abilities::parse(root.property("abilities").value());
    } catch (const std::invalid_argument& error) {
        throw root.property("abilities").error(error.what());
    }
    return std::move(map);
} catch (const std::bad_alloc&) {
    throw FileError(file, "there is not enough memory to read this map");
}

}  // namespace pushdown
