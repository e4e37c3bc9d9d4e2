#include "game/creatures/flyer.hpp"

namespace pushdown {

auto Hover::update(Beast& beast) -> Next<Push<Shoot>> {
    const auto& flyer = beast.tuning.flyer;
    const Vec2 hero = beast.to_hero();
    beast.face(hero);
    if (magnitude(hero.x) < beast.species.size.x && hero.y > 2 * tile_size && hero.y < flyer.sight)
        return push(Shoot{{0, 0}, {0, 1}, flyer.wind_up, flyer.recoil});

    if (!swing.running()) {
        swing = flyer.bob;
        direction = -direction;
    }
    swing.tick();
    beast.self.mover.velocity.y = direction * flyer.bob_speed;
    return stay;
}

}  // namespace pushdown
