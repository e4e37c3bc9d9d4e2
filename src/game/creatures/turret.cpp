#include "game/creatures/turret.hpp"

namespace pushdown {

auto Watch::update(Beast& beast) -> Next<Push<Shoot>> {
    const auto& turret = beast.tuning.turret;
    const auto hero = beast.sees_hero(turret.sight);
    if (!reload.runs_out() || !hero) return stay;
    beast.face(*hero);
    reload = turret.reload;
    return push(Shoot{{12, -20}, {1, 0}, turret.wind_up, turret.recoil, turret.rounds});
}

}  // namespace pushdown
