#include "screens/round.hpp"

namespace pushdown::screens {

Round::Round(Stage stage, const Tuning& tuning, const Art& art, std::optional<Replay> script)
    : attempt(std::move(stage.name), std::move(stage.level), tuning),
      view(art, std::move(stage.scenery), subject()),
      replay(std::move(script)),
      own(!replay) {}

std::optional<std::string> Round::step(Buttons buttons, Rules rules) {
    const World& world = attempt.world();
    if (replay) {
        if (const auto recorded = replay->next(world)) {
            attempt.step(*recorded, replay->script().rules_after(world.tick));
            view.follow(subject());
            return replay->compare(world);
        }
        replay.reset();
    }
    attempt.step(buttons, rules);
    view.follow(subject());
    return std::nullopt;
}

}  // namespace pushdown::screens
