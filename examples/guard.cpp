#include <cstdio>
#include <fsm/machine.hpp>

struct Guard {
    bool hears_noise = false;
};

struct Listen {
    void enter(Guard&) { std::puts("Who goes there?"); }
    auto update(Guard&) -> fsm::Next<fsm::Pop> { return fsm::pop; }
};

struct Patrol {
    int step;  // Kept while Listen is pushed over this state.
    auto update(Guard& guard) -> fsm::Next<fsm::Push<Listen>> {
        if (guard.hears_noise) return fsm::push(Listen{});
        std::printf("Step %d\n", step++);
        return fsm::stay;
    }
};

int main() {
    Guard guard;
    fsm::Machine<Guard, 2, Patrol, Listen> machine;  // The owner, the stack's depth, the states.
    machine.start(guard, Patrol{.step = 1});
    for (int tick = 1; tick <= 5; ++tick) {
        guard.hears_noise = tick == 3;
        machine.update(guard);
    }
}
