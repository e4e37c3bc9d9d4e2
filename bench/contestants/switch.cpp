// As lean as a hand can write it: no stack, only a note of the state that Hurt interrupted.
#include <memory>

#include "events.hpp"

namespace pushdown::bench {
namespace {

class Brain {
public:
    void start(Actor& actor) { stand(actor); }

    void tick(Actor& actor) {
        const Input& input = actor.input;
        switch (state_) {
            case State::stand:
                if (input.hit) return hurt(actor);
                if (input.jump) return jump(actor);
                if (input.down) return duck(actor);
                return data_.standing.work(actor);
            case State::duck:
                if (input.hit) return hurt(actor);
                if (!input.down) return stand(actor);
                return data_.ducking.work(actor);
            case State::jump:
                if (input.hit) return hurt(actor);
                if (input.landed) return stand(actor);
                if (input.down) return dive(actor);
                return data_.jumping.work(actor);
            case State::dive:
                if (input.hit) return hurt(actor);
                if (input.landed) return stand(actor);
                return data_.diving.work(actor);
            case State::hurt:
                if (input.recovered) return resume();
                return hurting_.work(actor);
        }
    }

    void update(Actor& actor) {
        switch (state_) {
            case State::stand: return actor.input.down ? duck(actor) : data_.standing.work(actor);
            case State::duck: return actor.input.down ? data_.ducking.work(actor) : stand(actor);
            case State::jump: return actor.input.down ? dive(actor) : data_.jumping.work(actor);
            case State::dive: return data_.diving.work(actor);
            case State::hurt: return hurting_.work(actor);
        }
    }

    void send(Actor& actor, Hit) {
        if (state_ != State::hurt) hurt(actor);
    }
    void send(Actor&, Recovered) {
        if (state_ == State::hurt) resume();
    }
    void send(Actor& actor, Landed) {
        if (state_ == State::jump || state_ == State::dive) stand(actor);
    }
    void send(Actor& actor, Leapt) {
        if (state_ == State::stand) jump(actor);
    }

private:
    enum class State : std::uint8_t { stand, duck, jump, dive, hurt };

    union Data {
        Standing standing;
        Ducking ducking;
        Jumping jumping;
        Diving diving;
    };

    void enter(State state, auto& data, Actor& actor) {
        state_ = state;
        std::construct_at(&data)->enter(actor);
    }

    void stand(Actor& actor) { enter(State::stand, data_.standing, actor); }
    void duck(Actor& actor) { enter(State::duck, data_.ducking, actor); }
    void jump(Actor& actor) { enter(State::jump, data_.jumping, actor); }
    void dive(Actor& actor) { enter(State::dive, data_.diving, actor); }
    void resume() { state_ = interrupted_; }

    void hurt(Actor& actor) {
        interrupted_ = state_;
        enter(State::hurt, hurting_, actor);
    }

    State state_{};
    State interrupted_{};
    Data data_{.standing{}};
    Hurting hurting_;
};

struct EventBrain : Brain {
    void tick(Actor& actor) { send_or_update(*this, actor); }
};

const bool signed_up =
    sign_up<Brain>("switch", BENCH_FLAGS) && sign_up<EventBrain>("switch, events", BENCH_FLAGS);

}  // namespace
}  // namespace pushdown::bench
