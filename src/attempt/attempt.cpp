#include "attempt/attempt.hpp"

namespace pushdown {

Attempt::Attempt(std::string name, Level level, const Tuning& tuning)
    : level_(std::move(level)),
      tuning_(tuning),
      world_(begin(level_, tuning_)),
      script_{std::move(name)} {}

void Attempt::step(Buttons buttons, Rules rules) {
    const bool over = world_.cleared;
    if (world_.tick == Ticks{}) script_.rules = rules;
    if (!over && rules != script_.rules_after(world_.tick))
        script_.switches.push_back({world_.tick, rules});
    if (!over) world_.rules = rules;
    pushdown::step(world_, level_, tuning_, buttons);
    if (over) return;
    script_.buttons.push_back(buttons);
    if (world_.tick.count % ticks_per_second == 0)
        script_.checks.push_back({world_.tick, hash(world_)});
}

Script Attempt::recording() const {
    Script script = script_;
    if (world_.tick.count % ticks_per_second != 0)
        script.checks.push_back({world_.tick, hash(world_)});
    return script;
}

}  // namespace pushdown
