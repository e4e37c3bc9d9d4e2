#include "attempt/attempt.hpp"

#include "attempt/transplant.hpp"
#include "formats/shipped.hpp"
#include "game/observable_hash.hpp"

namespace pushdown {
namespace {

void cut_outcome(Script& script, Ticks tick) {
    while (!script.checks.empty() && script.checks.back().tick > tick) script.checks.pop_back();

    // Those of tick 0 are what the level began with.
    while (!script.tunes.empty() && script.tunes.back().tick >= std::max(tick, Ticks{1}))
        script.tunes.pop_back();
}

void cut_buttons(Script& script, Ticks tick) {
    script.buttons.resize(tick.count);
    while (!script.switches.empty() && script.switches.back().tick >= tick)
        script.switches.pop_back();
}

}  // namespace

Attempt::Attempt(std::string name, Level level, const Tuning& tuning)
    : level_(std::move(level)),
      tuning_(tuning),
      world_(begin(level_, tuning_)),
      script_{.level = std::move(name), .base = Script::Base::shipped} {
    script_.add_turns({}, turns_beyond(shipped_turns(), tuning_));
}

void Attempt::step(Buttons buttons, Rules rules) {
    if (world_.cleared) {
        pushdown::step(world_, level_, tuning_, buttons);
        return;
    }
    const Ticks now = world_.tick;
    if (buttons != buttons_after(now) || rules != script_.rules_after(now)) {
        forget_future();
        if (now == Ticks{}) script_.rules = rules;
        if (rules != script_.rules_after(now)) script_.switches.push_back({now, rules});
        script_.buttons.push_back(buttons);
    }
    if (tuning_ != tuning_after(now)) note_tuning();
    advance(world_, tuning_);
    if (world_.tick > last_) remember();
}

bool Attempt::redo() {
    const auto buttons = buttons_after(world_.tick);
    if (buttons) step(*buttons, script_.rules_after(world_.tick));
    return buttons.has_value();
}

void Attempt::note_tuning() {
    forget_outcome();
    const Ticks now = world_.tick;
    if (now > Ticks{}) {
        script_.add_turns(now, turns_beyond(turns_of(tuning_after(now)), tuning_));
        tunings_.push_back({now, tuning_});
        return;
    }
    // A recording has one tuning for its start, and that gives the hero's health too.
    Attempt afresh{name(), level_, tuning_};
    script_.tunes = afresh.script_.tunes;
    afresh.script_ = std::move(script_);
    *this = std::move(afresh);
}

void Attempt::advance(World& world, const Tuning& tuning) const {
    world.rules = script_.rules_after(world.tick);
    pushdown::step(world, level_, tuning, script_.buttons[world.tick.count]);
}

void Attempt::remember() {
    last_ = world_.tick;
    tracks_.add(world_);
    if (last_.count % ticks_per_second == 0)
        script_.checks.push_back({last_, observable_hash(world_)});
    if (last_.count % Keyframes::interval.count != 0) return;
    keyframes_.add(world_);
    tracks_.forget_before(first());
    while (tunings_.size() > 1 && tunings_[1].after <= first()) tunings_.pop_front();
}

void Attempt::seek(Ticks tick) {
    tick = std::clamp(tick, first(), last_);
    keyframes_.approach(world_, tick);
    while (world_.tick < tick) advance(world_, tuning_after(world_.tick));
}

void Attempt::forget_outcome() {
    if (last_ == world_.tick) return;
    last_ = world_.tick;
    keyframes_.forget_after(last_);
    tracks_.forget_after(last_);
    cut_outcome(script_, last_);
    while (tunings_.size() > 1 && tunings_.back().after >= last_) tunings_.pop_back();
    edited_after_ = edited_after();
}

void Attempt::forget_future() {
    forget_outcome();
    cut_buttons(script_, world_.tick);
}

std::optional<Buttons> Attempt::buttons_after(Ticks tick) const {
    if (tick.count >= std::ssize(script_.buttons)) return std::nullopt;
    return script_.buttons[tick.count];
}

const Tuning& Attempt::tuning_after(Ticks tick) const {
    return std::prev(std::ranges::upper_bound(tunings_, tick, {}, &Retuning::after))->tuning;
}

void Attempt::replace_level(Level level) {
    if (level == level_) return;
    forget_future();
    world_ = transplant(world_, level_, level, tuning_);
    level_ = std::move(level);
    keyframes_ = Keyframes{world_};
    tracks_ = Tracks{world_};
    edited_after_ = edited_after_.value_or(last_);
}

std::vector<Vec2> Attempt::path_ahead(Ticks length, Under under) const {
    const bool as_played = under == Under::history;
    const Ticks recorded{static_cast<int>(script_.buttons.size())};
    const Ticks end = std::min(world_.tick + length, as_played ? last_ : recorded);
    std::vector<Vec2> path;
    for (World ghost = world_; ghost.tick < end && !ghost.cleared;) {
        advance(ghost, as_played ? tuning_after(ghost.tick) : tuning_);
        path.push_back(ghost.hero.mover.feet);
    }
    return path;
}

Script Attempt::recording() const {
    Script script = script_;
    cut_outcome(script, world_.tick);
    cut_buttons(script, world_.tick);
    if (world_.tick.count % ticks_per_second != 0)
        script.checks.push_back({world_.tick, observable_hash(world_)});
    return script;
}

std::optional<Ticks> Attempt::edited_after() const {
    return edited_after_ <= world_.tick ? edited_after_ : std::nullopt;
}

std::size_t Attempt::history_bytes() const {
    return keyframes_.bytes() + tracks_.bytes() + tunings_.size() * sizeof(Retuning) +
           script_.buttons.capacity() + script_.checks.capacity() * sizeof(Script::Check) +
           script_.tunes.capacity() * sizeof(Script::Tune);
}

Script recording_of(std::string name, Level level, const Tuning& tuning,
                    std::span<const Buttons> buttons) {
    Attempt attempt{std::move(name), std::move(level), tuning};
    for (const Buttons held : buttons) attempt.step(held);
    return attempt.recording();
}

}  // namespace pushdown
