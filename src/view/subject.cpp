#include "view/subject.hpp"

namespace pushdown {
namespace {

/// A box rests on a slope by its corner, and a sprite looks right with its middle nearer to it.
double sink(const Terrain& terrain, const Mover& mover) {
    if (!mover.grounded || terrain.gradient_under(mover.box()) == 0) return 0;
    const auto ground = terrain.floor_between(Box::standing(mover.feet, {mover.size.x / 3, 1}),
                                              mover.feet.y + mover.size.x / 2);
    return ground ? ground->box.top - mover.feet.y : 0;
}

}  // namespace

Vec2 Viewpoint::corner_of(const FixtureData& fixture) const {
    const Box was = fixture.before(world.clock);
    return between({was.left, was.top}, {fixture.box.left, fixture.box.top});
}

// A rider and its lift, each rounded on its own, would shiver against each other. So a lift is
// placed from the hero, whom the camera follows, and any other rider from its lift.

Point Viewpoint::on_screen(const FixtureData& fixture) const {
    const Mover& hero = world.hero.mover;
    const bool bears_hero = fixture.moved_at == world.clock && hero.box().rests_on(fixture.box);
    if (!bears_hero) return on_screen(corner_of(fixture));
    return on_screen(hero) + rounded(snapped(corner_of(fixture) - between(hero.was, hero.feet)));
}

Point Viewpoint::on_screen(const Mover& mover) const {
    const Vec2 feet = between(mover.was, mover.feet) + Vec2{0, sink(terrain(), mover)};
    if (&mover == &world.hero.mover) return on_screen(feet + Vec2{hero_slip, 0});

    Point place = on_screen(feet);
    terrain().any_fixture(mover.box().grown(1), [&](const FixtureData& fixture) {
        if (fixture.moved_at != world.clock || !mover.box().rests_on(fixture.box)) return false;
        const Vec2 now = mover.feet - Vec2{fixture.box.left, fixture.box.top};
        place = on_screen(fixture) + rounded(snapped(now));
        return true;
    });
    return place;
}

}  // namespace pushdown
