#include "view/stakes.hpp"

#include "game/creatures/traits.hpp"
#include "view/actors.hpp"
#include "view/fixtures.hpp"

namespace pushdown {
namespace {

/// Adds what is on the screen, as part of the last area if it carries that on to the right. So a
/// floor is one area, and labels have few to dodge.
void add_area(std::vector<Rect>& areas, Rect area) {
    if (!area.overlaps({0, 0, screen_size.x, screen_size.y})) return;
    if (!areas.empty()) {
        Rect& last = areas.back();
        if (area == Rect{last.x + last.width, last.y, area.width, last.height}) {
            last.width += area.width;
            return;
        }
    }
    areas.push_back(area);
}

Rect area_of(const Box& box, const Viewpoint& view) {
    const Point corner = view.on_screen(Vec2{box.left, box.top});
    const Point size = view.on_screen(Vec2{box.right, box.bottom}) - corner;
    return {corner.x, corner.y, size.x, size.y};
}

int spike_length(const FixturePlan& plan) {
    return plan.spiked ? 6 : 0;
}

void for_blocks_in_view(const Viewpoint& view, auto&& use) {
    const Terrain terrain = view.terrain();
    terrain.grid.any_cell(view.area(), [&](Cell cell) {
        return terrain.any_block(cell, terrain.grid.box(cell), [&](const Block& block) {
            use(block);
            return false;
        });
    });
}

}  // namespace

Rect area_of(const CreatureData& creature, const Viewpoint& view) {
    constexpr Point mark{0, 10};
    return standing(view.on_screen(creature.mover), rounded(creature.species().size) + mark);
}

Rect area_of(FixtureId fixture, const Viewpoint& view) {
    const FixtureData& self = view.world.fixtures[index_of(fixture)];
    const Point corner = view.on_screen(self);
    const Point size = rounded({self.box.right - self.box.left, self.box.bottom - self.box.top});
    return Rect{corner.x, corner.y, size.x, size.y}.grown(
        spike_length(view.level.fixtures[index_of(fixture)]));
}

Rect range_of(FixtureId fixture, const Viewpoint& view) {
    const FixturePlan& plan = view.level.fixtures[index_of(fixture)];
    return area_of(plan.range(), view).grown(spike_length(plan) + 1);
}

std::vector<Rect> action_in_view(const Viewpoint& view) {
    std::vector<Rect> areas;
    add_area(areas, standing(view.on_screen(view.world.hero.mover), hero_sprite_size));
    for (const CreatureData& creature : creatures_in_view(view))
        if (creature.alive() && !traits_of(creature).hidden)
            add_area(areas, area_of(creature, view));
    for (const FixtureId fixture : fixtures_in_view(view)) add_area(areas, area_of(fixture, view));
    for_blocks_in_view(view, [&](const Block& block) {
        if (block.tile == Tile::spikes) add_area(areas, area_of(block.box, view));
    });
    return areas;
}

std::vector<Rect> footing_in_view(const Viewpoint& view) {
    constexpr double edge = 4;
    const Terrain terrain = view.terrain();
    std::vector<Rect> areas;
    for_blocks_in_view(view, [&](const Block& block) {
        Box top = block.box;
        if (block.tile == Tile::spikes || is_wall(terrain.at({top.centre().x, top.top - 1})))
            return;
        top.bottom = top.top + edge + magnitude(block.gradient) * (top.right - top.left);
        add_area(areas, area_of(top, view));
    });
    terrain.grid.any_cell(view.area(), [&](Cell cell) {
        if (terrain.grid.is_ladder(cell)) add_area(areas, area_of(terrain.grid.box(cell), view));
        return false;
    });
    for (const Thing& thing : view.level.things_near(view.area()))
        if (thing.kind->bears_hero) add_area(areas, area_of(thing.box(), view));
    return areas;
}

}  // namespace pushdown
