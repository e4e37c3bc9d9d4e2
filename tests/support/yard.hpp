// A Scene to which fixtures can be added. Each addition starts it again.
#pragma once

#include "support/scene.hpp"

namespace pushdown {

struct Yard : Scene {
    using Scene::Scene;

    Yard& hold(Buttons buttons, int ticks = 1) { return Scene::hold(buttons, ticks), *this; }
    Yard& wait(int ticks = 1) { return hold({}, ticks); }
    Yard& hold_until(Buttons buttons, auto end) { return Scene::hold_until(buttons, end), *this; }

    /// In pixels.
    ObjectId add(std::string kind, Box box, Properties properties = {});
    ObjectId add(std::string kind, Vec2 feet, Properties properties = {});

    /// A lift that goes this far and back.
    ObjectId add_lift(Box box, Vec2 way, Properties properties = {});
    ObjectId path(std::vector<Vec2> points, bool is_closed = false);

    const FixtureData& fixture(std::size_t index = 0) const { return world.fixtures.at(index); }
    std::string state(std::size_t index = 0) const { return stack_of(fixture(index).machine); }
    bool in_wall() const { return terrain_of(world, level).blocks(world.hero.mover.box()); }

    /// Takes the hero's last heart, and waits for the respawn.
    Yard& die();

private:
    ObjectId add(Placement placed);

    std::vector<Placement> added_;
    std::uint32_t last_id_ = 0;
};

/// Every kind of terrain, packed close, with creatures and meat.
Yard obstacle_course();

}  // namespace pushdown
