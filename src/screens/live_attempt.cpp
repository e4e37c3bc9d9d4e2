#include "screens/live_attempt.hpp"

namespace pushdown::screens {

LiveAttempt::LiveAttempt(PlayableMap map, const Tuning& tuning, const Art& art,
                         std::optional<Replay> script)
    : attempt(std::move(map.name), std::move(map.level), tuning),
      view(art, std::move(map.scenery), subject()),
      files(std::move(map.files)),
      replay(std::move(script)),
      own(!replay),
      own_tuning_(tuning) {}

std::optional<std::string> LiveAttempt::step(Buttons buttons, Rules rules) {
    if (replay && !replay->play(attempt)) end_replay();
    if (!replay && buttons != Buttons{}) attempt.forget_future();
    if (replay || attempt.redo()) {
        grip.hold();
        switched_on = attempt.world().rules.abilities;
    } else {
        rules.abilities = switched_on;
        attempt.step(grip.add_to(buttons, attempt.world(), attempt.tuning()), rules);
    }
    if (switched_on != Abilities{}) timed = false;
    follow();
    return replay ? replay->compare(attempt.world()) : std::nullopt;
}

void LiveAttempt::follow() {
    view.follow(subject());
    if (race) race->follow(attempt);
}

void LiveAttempt::end_replay() {
    replay.reset();
    attempt.retune(own_tuning_);
}

void LiveAttempt::switch_on(Abilities abilities) {
    if (replay) end_replay();
    attempt.forget_future();
    switched_on = abilities;
}

void LiveAttempt::retune(const Tuning& tuning) {
    if (tuning == own_tuning_) return;
    own_tuning_ = tuning;
    attempt.retune(tuning);
    if (replay) replay->drop_tuning();
}

void LiveAttempt::plan(std::span<const Buttons> future, Rules rules) {
    const Ticks now = attempt.world().tick;

    for (const Buttons buttons : future) attempt.step(buttons, rules);
    attempt.seek(now);
    own = false;
}

void LiveAttempt::seek(Ticks tick) {
    // The camera, the scarf and the dust need a run-up to look as they did.
    constexpr Ticks run_up{40};
    tick = std::clamp(tick, attempt.first(), attempt.last());
    grip.hold();
    switched_on = attempt.script().rules_after(tick).abilities;
    attempt.seek(tick - run_up);
    view.cut(subject());
    if (race) race->cut(attempt);
    while (attempt.world().tick < tick) {
        attempt.seek(attempt.world().tick + Ticks{1});
        follow();
    }
}

void LiveAttempt::pose_for_picture() {
    for (int tick = 0; tick < 30; ++tick) step({}, {});
}

void LiveAttempt::restart(const Tuning& tuning, std::optional<Replay> script) {
    attempt = Attempt{attempt.name(), attempt.level(), tuning};
    view.cut(subject());
    pace = Pace::running;
    replay = std::move(script);
    own = !replay;
    timed = true;
    switched_on = {};
    challenge.reset();
    race.reset();
    own_tuning_ = tuning;
}

}  // namespace pushdown::screens
