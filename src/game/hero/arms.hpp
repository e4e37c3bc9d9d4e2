// What the arms' states can see and do. Nothing here can move the body or change its state.
#pragma once

#include "game/hero/events.hpp"
#include "game/hero/traits.hpp"
#include "game/world.hpp"

namespace pushdown {

class Arms {
public:
    explicit Arms(const Context& context) : tuning(context.tuning), context_(context) {}

    const Tuning& tuning;

    bool has(std::string_view ability) const { return context_.world.abilities().has(ability); }
    bool body_in_control() const { return hero().body.traits(tuning).in_control; }
    bool holds(Button button) const { return hero().controls.holds(button); }

    /// Uses up a press, made on this tick or at most `buffer` before. False if there is none.
    bool consume(Button button, Ticks buffer = {}) {
        return hero().controls.consume(button, buffer);
    }

    void shoot(ShotKind kind, double speed, double range, int damage) {
        const auto id = static_cast<ShotId>(++context_.world.score.shots);
        context_.world.shots.push_back(
            {kind, muzzle(), muzzle(), hero().aim() * speed, range, damage, id});
    }

    void hitstop(Ticks length) const { context_.hitstop(length); }
    void play(const Cue& cue) const { play(cue, muzzle()); }
    void play(const Cue& cue, Vec2 place) const { context_.play(cue, place, hero().facing); }

    void observe(const fsm::Transition& transition, const fsm::Cause& cause) {
        if (cause.event.empty()) hero().arms_hits.clear();
        context_.world.journal.changes.push_back({"arms", std::nullopt, transition, cause});
    }
    void observe_enter(std::string_view) { ++context_.world.journal.enters; }
    void observe_exit(std::string_view) { ++context_.world.journal.exits; }

private:
    HeroData& hero() const { return context_.world.hero; }
    Vec2 muzzle() const { return hero().mover.feet + hero().muzzle(); }

    const Context& context_;
};

}  // namespace pushdown
