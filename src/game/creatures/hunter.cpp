#include "game/creatures/hunter.hpp"

namespace pushdown {

namespace {

bool wants_to_hunt(const Beast& beast) {
    return beast.hungry() || beast.provoked();
}

std::optional<Quarry> best_quarry(const Beast& beast) {
    for (const Quarry quarry : {Quarry::hero, Quarry::meat, Quarry::prey})
        if (beast.finds(quarry)) return quarry;
    return std::nullopt;
}

void prowl(Beast& beast) {
    if (!beast.walk(beast.tuning.hunter.speed)) beast.turn_round();
}

}  // namespace

void Wander::enter(Beast& beast) {
    time = beast.tuning.hunter.wander;
}

auto Wander::update(Beast& beast) -> Next<Rest, Push<Hunt>> {
    if (wants_to_hunt(beast)) return push(Hunt{});
    if (time.runs_out()) return Rest{};
    prowl(beast);
    return stay;
}

void Rest::enter(Beast& beast) {
    time = beast.tuning.hunter.rest;
}

auto Rest::update(Beast& beast) -> Next<Wander, Push<Hunt>> {
    if (wants_to_hunt(beast)) return push(Hunt{});
    if (time.runs_out()) return Wander{};
    return stay;
}

void Hunt::enter(Beast& beast) {
    growl = beast.tuning.hunter.growl;
    beast.emit(Event::Kind::growl);
}

// Runs again each time a step pops, and picks the next from how things stand.
auto Hunt::update(Beast& beast)
    -> Next<Push<Search>, Push<Approach>, Push<Attack>, Push<PickUp>, Push<Eat>, Pop> {
    if (!growl.runs_out()) return stay;
    if (beast.self.carries_meat) return push(Eat{});
    if (!wants_to_hunt(beast)) return pop;
    if (const auto quarry = best_quarry(beast); quarry && (searched || beast.provoked()))
        return go_for(beast, *quarry, beast.tuning.hunter.chase_speed);
    searched = true;
    return push(Search{beast.tuning.feeding.patience, beast.tuning.hunter.growl});
}

auto Search::update(Beast& beast) -> Next<Pop> {
    if (beast.provoked() || (sniff.runs_out() && best_quarry(beast))) return pop;
    if (patience.runs_out()) {
        beast.lose_interest();
        return pop;
    }
    prowl(beast);
    return stay;
}

}  // namespace pushdown
