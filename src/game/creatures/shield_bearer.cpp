#include "game/creatures/shield_bearer.hpp"

namespace pushdown {

auto Guard::update(Beast& beast) -> Next<Push<Turn>, Push<Bash>> {
    const auto& bearer = beast.tuning.shield_bearer;
    const auto hero = beast.sees_hero(bearer.sight);
    if (!hero) return stay;
    if (!beast.faces(*hero)) return push(Turn{bearer.turn});
    if (magnitude(hero->x) <= bearer.reach)
        return push(Bash{{Quarry::hero, bearer.wind_up, bearer.bash_speed, bearer.bash}});
    beast.walk(bearer.speed);
    return stay;
}

auto Block::update(Beast&) -> Next<Pop> {
    if (time.runs_out()) return pop;
    return stay;
}

auto ShieldBearer::struck(Beast& beast, const Blow& blow) const
    -> Next<Push<Block>, Push<Flinch>, Clear<Dying<Gone>>> {
    const bool on_shield = blow.kind == Blow::Kind::shot && !beast.faces(blow.velocity);
    if (!on_shield) return Mind::struck(beast, blow);
    if (is<Guard>()) return push(Block{});
    return stay;
}

}  // namespace pushdown
