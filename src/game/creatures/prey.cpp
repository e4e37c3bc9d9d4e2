#include "game/creatures/prey.hpp"

namespace pushdown {

auto Graze::update(Beast& beast) -> Next<Push<Flee>> {
    const auto& prey = beast.tuning.prey;
    auto threat = beast.sees_hero(prey.wariness);
    if (!threat) threat = beast.sees_creature("hunter", prey.wariness);
    if (threat) {
        beast.face(*threat * -1);
        return push(Flee{prey.flee});
    }

    if (stroll.runs_out()) {
        beast.turn_round();
        stroll = prey.graze;
    }
    beast.walk(prey.speed);
    return stay;
}

auto Flee::update(Beast& beast) -> Next<Pop> {
    if (time.runs_out()) return pop;
    beast.walk(beast.tuning.prey.flee_speed);
    return stay;
}

}  // namespace pushdown
