// What the body's states can see and do.
#pragma once

#include "game/hero/events.hpp"
#include "game/hero/traits.hpp"
#include "game/hero/tuning.hpp"
#include "game/world.hpp"

namespace pushdown {

/// A tile a second. Any slower, and the hero is as good as hanging in the air.
inline constexpr double slowest_descent = units::speed.scale;

class Hero {
public:
    explicit Hero(const Context& context) : Hero(context, context.world.hero) {}

    Hero(const Context& context, HeroData& data)
        : tuning(context.tuning),
          self(data),
          controls(self.controls),
          velocity(self.mover.velocity),
          facing(self.facing),
          context_(context) {}

    const Tuning& tuning;
    HeroData& self;

    // The parts of `self` that states use most.
    Controls& controls;
    Vec2& velocity;
    Facing& facing;

    Terrain terrain() const { return context_.terrain(); }
    bool on_ground() const { return self.mover.grounded; }
    bool on_platform() const;
    bool against_wall(Facing side) const;
    bool has_headroom() const { return fits(upright(tuning)); }
    bool has_footing() const { return on_ground() || self.coyote_time.running(); }

    /// Whether the hero has the ability, and it has recharged.
    bool can(std::string_view ability) const;

    /// It recharges after `cooldown`, and if used in the air, not before a landing or a bounce.
    void spend(std::string_view ability, Ticks cooldown);

    /// A press of jump, new or in the jump buffer.
    bool jump_pressed() const;
    bool consume_jump();

    /// Turns and speeds up the way that is held, or slows to a stop.
    void steer(double top_speed);
    void face_heading() { facing = controls.heading().value_or(facing); }
    void fall();
    void launch(double speed);
    void drop_through_platform();

    /// Takes back the part of this tick's move that came after `time`, from 0 to 1.
    void cut_short(double time);
    void recharge();
    void extend_chain();
    void lose_health();

    void hitstop(Ticks length) const { context_.hitstop(length); }
    void play(const Cue& cue) const;
    void play(const Cue& cue, Vec2 place) const { context_.play(cue, place, facing); }

    // For the rules and the machine, not for states.
    BodyTraits traits() const { return self.body.traits(tuning); }
    bool send(const decltype(BodyEvent::which)& event);
    void place(Vec2 feet);
    void move();
    void finish_tick();
    void observe(const fsm::Transition& transition, const fsm::Cause& cause);
    void observe_enter(std::string_view) { ++context_.world.journal.enters; }
    void observe_exit(std::string_view) { ++context_.world.journal.exits; }

private:
    bool fits(const Stance& stance) const;
    void take_stance(const Stance& wanted);

    const Context& context_;
};

}  // namespace pushdown
