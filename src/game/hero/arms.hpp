// What the arms' states can see and do. Nothing here can move the body or change its state.
#pragma once

#include "game/hero/events.hpp"
#include "game/hero/traits.hpp"
#include "game/world.hpp"

namespace pushdown {

class Arms {
public:
    explicit Arms(const Context& context) : Arms(context, context.world.hero) {}

    Arms(const Context& context, HeroData& hero)
        : tuning(context.tuning), context_(context), hero_(hero) {}

    const Tuning& tuning;

    bool has(std::string_view ability) const {
        return context_.world.abilities(hero_).has(ability);
    }
    bool body_in_control() const { return hero_.body.traits(tuning).in_control; }
    bool holds(Button button) const { return hero_.controls.holds(button); }

    /// Uses up a press, made on this tick or at most `buffer` before. False if there is none.
    bool consume(Button button, Ticks buffer = {}) {
        return hero_.controls.consume(button, buffer);
    }

    void shoot(ShotKind kind, double speed, double range, int damage);
    void hitstop(Ticks length) const { context_.hitstop(length); }
    void play(const Cue& cue) const { play(cue, muzzle()); }
    void play(const Cue& cue, Vec2 place) const { context_.play(cue, place, hero_.facing); }

    void observe(const fsm::Transition& transition, const fsm::Cause& cause) {
        if (cause.event.empty()) hero_.arms_hits.clear();
        context_.world.journal.changes.push_back({"arms", hero_.driver, transition, cause});
    }
    void observe_enter(std::string_view) { ++context_.world.journal.enters; }
    void observe_exit(std::string_view) { ++context_.world.journal.exits; }

private:
    Vec2 muzzle() const { return hero_.mover.feet + hero_.muzzle(); }

    const Context& context_;
    HeroData& hero_;
};

}  // namespace pushdown
