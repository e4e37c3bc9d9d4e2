#include "attempt/attempt.hpp"


namespace pushdown {

Attempt::Attempt(std::string name, Level level, const Tuning& tuning, Rules rules)
    : level_(std::move(level)), tuning_(tuning), world_(begin(level_, tuning_, rules)), script_{std::move(name), rules} {}

void Attempt::step(Buttons buttons) {
    const bool over = world_.cleared;
    pushdown::step(world_, level_, tuning_, buttons);
    if (over) return;
    script_.buttons.push_back(buttons);
    if (world_.tick.count % ticks_per_second == 0) script_.checks.push_back({world_.tick, hash(world_)});
}

Script Attempt::recording() const {
    Script script = script_;
    if (world_.tick.count % ticks_per_second != 0) script.checks.push_back({world_.tick, hash(world_)});
    return script;
}

}  // namespace pushdown
