// The one job that every contestant does: the dojo's chart, with entry actions and data in each
// state, and a Hurt that interrupts any of the four and resumes it with its data intact.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace pushdown::bench {

/// What an actor meets in one tick.
struct Input {
    bool hit : 1;
    bool jump : 1;
    bool down : 1;
    bool landed : 1;
    bool recovered : 1;
};

struct Actor {
    std::uint32_t sum = 0;
    Input input{};

    /// An entry action. Unlike adding, it shows the order in which things happened.
    void mix(std::uint32_t mark) { sum = sum * 31 + mark; }
};

// Each state's data, its entry action, and its work in a tick that it stays.

struct Standing {
    std::uint32_t idle = 0;
    void enter(Actor& actor) { actor.mix(1); }
    void work(Actor& actor) { actor.sum += ++idle; }
};

struct Ducking {
    std::uint32_t charge = 0;
    void enter(Actor& actor) { actor.mix(2); }
    void work(Actor& actor) { actor.sum ^= charge += 3; }
};

struct Jumping {
    std::uint32_t speed = 1000;
    void enter(Actor& actor) const { actor.mix(speed); }
    void work(Actor& actor) { actor.sum += --speed; }
};

struct Diving {
    std::uint32_t speed = 5;
    void enter(Actor& actor) { actor.mix(4); }
    void work(Actor& actor) { actor.sum -= speed += 2; }
};

struct Hurting {
    std::uint32_t pain = 0;
    void enter(Actor& actor) { actor.mix(5); }
    void work(Actor& actor) { actor.sum += 2 * ++pain; }
};

struct Workload {
    std::size_t actors;
    int percent;                 ///< Of ticks that take a transition.
    std::vector<Input> lead_in;  ///< Untimed: spreads the actors over the states.
    std::vector<Input> inputs;   ///< For each tick, for each actor.
    std::uint32_t checksum;
};

/// Too many inputs for a branch predictor to learn by heart.
inline constexpr std::size_t inputs_per_run = 2'000'000;

Workload make_workload(std::size_t actors, int percent);

constexpr std::uint32_t add_to_checksum(std::uint32_t checksum, const Actor& actor) {
    return checksum * 33 + actor.sum;
}

/// Not inlined, so that tick() has one caller, as it would in a game. Aligned, or a change to other
/// code moves its time by a tenth.
[[gnu::noinline, gnu::aligned(64)]] void play(auto& entities, const std::vector<Input>& inputs) {
    for (auto input = inputs.begin(); input != inputs.end();) {
        for (auto& entity : entities) {
            entity.actor.input = *input++;
            entity.brain.tick(entity.actor);
        }
    }
}

/// Times a `Brain`, which has start(Actor&) and tick(Actor&). Making the actors is not timed.
template <class Brain>
void race(benchmark::State& state, const Workload& workload) {
    struct Entity {
        Actor actor;
        Brain brain;
    };
    std::vector<Entity> entities(workload.actors);
    for (Entity& entity : entities) entity.brain.start(entity.actor);

    play(entities, workload.lead_in);
    for ([[maybe_unused]] auto once : state) play(entities, workload.inputs);

    std::uint32_t checksum = 0;
    for (const Entity& entity : entities) checksum = add_to_checksum(checksum, entity.actor);
    if (checksum != workload.checksum)
        throw std::logic_error{"a contestant got the wrong checksum"};
}

struct Entrant {
    std::string_view name;
    std::string_view flags;
    std::size_t bytes;  ///< Not counting the heap.
    void (*race)(benchmark::State&, const Workload&);
};

std::vector<Entrant>& entrants();

/// A contestant's file is compiled once for each set of flags, and each copy signs up.
template <class Brain>
bool sign_up(std::string_view name, std::string_view flags) {
    entrants().push_back({name, flags, sizeof(Brain), race<Brain>});
    return true;
}

}  // namespace pushdown::bench
