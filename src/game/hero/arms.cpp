#include "game/hero/arms.hpp"

namespace pushdown {

void Arms::shoot(ShotKind kind, double speed, double range, int damage) {
    Shot shot{kind, muzzle(), muzzle(), hero_.aim() * speed, range, damage};
    if (hero_.driver) {
        shot.turn_on_hero(tuning, hero_.aim());
    } else {
        shot.id = static_cast<ShotId>(++context_.world.score.shots);
    }
    context_.world.shots.push_back(shot);
}

}  // namespace pushdown
