// The common tutorial design: a list of shared states, and a std::function for the pending change.
#include <functional>
#include <list>
#include <memory>

#include "workload.hpp"

namespace pushdown::bench {
namespace {

class Brain;

struct State {
    virtual ~State() = default;
    virtual void enter(Actor& actor) = 0;
    virtual void update(Actor& actor, Brain& brain) = 0;
};

class Brain {
public:
    void start(Actor& actor);

    void tick(Actor& actor) {
        states_.back()->update(actor, *this);
        if (!pending_) return;
        pending_(actor);
        pending_ = nullptr;
    }

    template <class To>
    void change() {
        pending_ = [this](Actor& actor) {
            (states_.back() = std::make_shared<To>())->enter(actor);
        };
    }

    template <class To>
    void push() {
        pending_ = [this](Actor& actor) {
            states_.emplace_back(std::make_shared<To>())->enter(actor);
        };
    }

    void pop() {
        pending_ = [this](Actor&) { states_.pop_back(); };
    }

private:
    std::list<std::shared_ptr<State>> states_;
    std::function<void(Actor&)> pending_;
};

template <class Data>
struct StateWith : State {
    void enter(Actor& actor) override { data.enter(actor); }
    Data data;
};

struct Stand;

struct Hurt : StateWith<Hurting> {
    void update(Actor& actor, Brain& brain) override {
        if (actor.input.recovered) return brain.pop();
        data.work(actor);
    }
};

struct Duck : StateWith<Ducking> {
    void update(Actor& actor, Brain& brain) override {
        if (actor.input.hit) return brain.push<Hurt>();
        if (!actor.input.down) return brain.change<Stand>();
        data.work(actor);
    }
};

struct Dive : StateWith<Diving> {
    void update(Actor& actor, Brain& brain) override {
        if (actor.input.hit) return brain.push<Hurt>();
        if (actor.input.landed) return brain.change<Stand>();
        data.work(actor);
    }
};

struct Jump : StateWith<Jumping> {
    void update(Actor& actor, Brain& brain) override {
        if (actor.input.hit) return brain.push<Hurt>();
        if (actor.input.landed) return brain.change<Stand>();
        if (actor.input.down) return brain.change<Dive>();
        data.work(actor);
    }
};

struct Stand : StateWith<Standing> {
    void update(Actor& actor, Brain& brain) override {
        if (actor.input.hit) return brain.push<Hurt>();
        if (actor.input.jump) return brain.change<Jump>();
        if (actor.input.down) return brain.change<Duck>();
        data.work(actor);
    }
};

void Brain::start(Actor& actor) {
    states_.emplace_back(std::make_shared<Stand>())->enter(actor);
}

const bool signed_up = sign_up<Brain>("tutorial", BENCH_FLAGS);

}  // namespace
}  // namespace pushdown::bench
