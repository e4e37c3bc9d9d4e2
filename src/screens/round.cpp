#include "screens/round.hpp"

namespace pushdown::screens {

Round::Round(Stage stage, const Tuning& tuning, const Art& art, std::optional<Replay> script)
    : attempt(std::move(stage.name), std::move(stage.level), tuning),
      view(art, std::move(stage.scenery), subject()),
      files(std::move(stage.files)),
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
    if (buttons != Buttons{}) attempt.forget_future();
    if (const auto recorded = attempt.buttons_after(world.tick)) {
        attempt.step(*recorded, attempt.script().rules_after(world.tick));
    } else {
        attempt.step(buttons, rules);
    }
    view.follow(subject());
    return std::nullopt;
}

void Round::seek(Ticks tick) {
    // The camera, the scarf and the dust need a run-up to look as they did.
    constexpr Ticks run_up{40};
    tick = std::clamp(tick, attempt.first(), attempt.last());
    attempt.seek(tick - run_up);
    view.cut(subject());
    while (attempt.world().tick < tick) {
        attempt.seek(attempt.world().tick + Ticks{1});
        view.follow(subject());
    }
}

void Round::restart(const Tuning& tuning, std::optional<Replay> script) {
    attempt = Attempt{attempt.name(), attempt.level(), tuning};
    view.cut(subject());
    pace = Pace::running;
    replay = std::move(script);
    own = !replay;
}

}  // namespace pushdown::screens
