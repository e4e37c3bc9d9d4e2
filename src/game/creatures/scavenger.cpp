#include "game/creatures/scavenger.hpp"

namespace pushdown {

auto Lurk::update(Beast& beast) -> Next<Push<Forage>> {
    if (beast.provoked() || (beast.hungry() && beast.finds(Quarry::meat)))
        return push(Forage{beast.tuning.scavenger.squawk});
    return stay;
}

auto Forage::update(Beast& beast)
    -> Next<Push<Approach>, Push<Attack>, Push<PickUp>, Push<Eat>, Pop> {
    const double speed = beast.tuning.scavenger.chase_speed;
    if (!squawk.runs_out()) return stay;
    if (beast.self.carries_meat) return push(Eat{});
    if (beast.provoked()) return go_for(beast, Quarry::hero, speed);
    if (!beast.hungry()) return pop;
    if (beast.finds(Quarry::meat)) return go_for(beast, Quarry::meat, speed);

    // The meat is gone, and whoever stands near gets the blame.
    beast.lose_interest();
    if (beast.sees_hero(beast.tuning.feeding.reach))
        beast.self.grudge = beast.tuning.feeding.grudge;
    return stay;
}

}  // namespace pushdown
