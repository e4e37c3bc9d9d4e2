// Compiles as it stands. Defining one of these names adds one mistake, and the compiler must then
// give one error, which matches the words beside the name.
#include "fsm/table.hpp"

struct Hero {
    bool ready = false;
};

struct Swim {};

struct Jump {
    explicit Jump(double) {}
};

struct Stand {
#if defined(UNLISTED_TARGET)  // missing from the hook's return type
    auto update(Hero&) -> fsm::Next<fsm::Pop> { return Jump{1}; }
#elif defined(UNLISTED_SHARED_TARGET)  // missing from the hook's return type
    auto update(Hero&) -> fsm::Next<fsm::Pop> { return fsm::Next<Jump>{fsm::stay}; }
#elif defined(UNKNOWN_TARGET)          // not one of the machine's
    auto update(Hero&) -> fsm::Next<fsm::Push<Swim> > { return fsm::push(Swim{}); }
#elif defined(WRONG_ARGUMENTS)         // no matching .*Jump
    auto update(Hero&) -> fsm::Next<Jump> { return Jump{1, 2}; }
#elif defined(HOOK_WITHOUT_OWNER)      // enter hook must be public and take only
    void enter() {}
#elif defined(HOOK_OVERLOADED)         // update hook must be public and take only
    void update(int) {}
    void update(Hero&, double) {}
#elif defined(HOOK_PRIVATE)            // exit hook must be public and take only
private:
    void exit(Hero&) {}
#elif defined(HOOK_RETURNS_BOOL)       // a hook must return void or Next
    bool update(Hero&) { return true; }
#elif defined(TRANSITION_FROM_EXIT)    // exit and pause hooks cannot ask for a transition
    auto exit(Hero&) -> fsm::Next<Jump> { return Jump{1}; }
#elif defined(TRANSITION_FROM_PAUSE)   // exit and pause hooks cannot ask for a transition
    auto pause(Hero&) -> fsm::Next<fsm::Pop> { return fsm::pop; }
#endif
};

void play(Hero& hero) {  // NOLINT(misc-use-internal-linkage): compiled, but never called.
    fsm::Machine<Hero, 2, Stand, Jump> machine;
    machine.start(hero, Stand{});
    machine.update(hero);
    machine.apply(hero, fsm::push(Jump{1}));
#if defined(UNKNOWN_REQUEST)  // not one of the machine's
    machine.apply(hero, Swim{});
#elif defined(UNKNOWN_QUERY)             // not one of the machine's
    machine.is<Swim>();
#elif defined(ROW_WITHOUT_ARGUMENTS)     // needs a function that makes its target
    fsm::Table{fsm::row<Stand, Jump>(&Hero::ready)}.follow(machine, hero);
#elif defined(ROW_WITH_WRONG_ARGUMENTS)  // needs a function that makes its target
    fsm::Table{fsm::row<Stand, Jump>(&Hero::ready, [](const Hero&) { return Swim{}; })}.follow(
        machine, hero);
#elif defined(ROW_WITH_WRONG_CONDITION)  // a row's condition must take the const owner
    fsm::Table{fsm::row<Jump, Stand>([](Hero&) { return true; })}.follow(machine, hero);
#endif
}
