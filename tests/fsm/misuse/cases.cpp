// Compiles as it stands. Defining one of these names adds one mistake, and the compiler must then
// give one error, which matches the words beside the name.
#include "fsm/table.hpp"

struct Hero {
    bool ready = false;
#if defined(OBSERVE_WRONG)  // observe must take a const Transition
    void observe(fsm::Transition&) {}
#elif defined(OBSERVE_OTHER)  // observe must take a const Transition
    void observe(fsm::Op, int) {}
#endif
};

struct Swim {};

struct Jump {
    explicit Jump(double) {}
};

struct Bump {};
struct Later;

struct Grounded {
#if defined(TRANSITION_FROM_PARENT)  // nor can a parent's enter
    auto enter(Hero&) -> fsm::Next<Jump> { return Jump{1}; }
#endif
};

struct Stand : fsm::Within<Grounded> {
#if defined(UNLISTED_TARGET)  // missing from the hook's return type
    auto update(Hero&) -> fsm::Next<fsm::Pop> { return Jump{1}; }
#elif defined(UNLISTED_SHARED_TARGET)   // missing from the hook's return type
    auto update(Hero&) -> fsm::Next<fsm::Pop> { return fsm::Next<Jump>{fsm::stay}; }
#elif defined(UNKNOWN_TARGET)           // not one of the machine's
    auto update(Hero&) -> fsm::Next<fsm::Push<Swim> > { return fsm::push(Swim{}); }
#elif defined(WRONG_ARGUMENTS)          // no matching .*Jump
    auto update(Hero&) -> fsm::Next<Jump> { return Jump{1, 2}; }
#elif defined(HOOK_WITHOUT_OWNER)       // enter hook must be public and take only
    void enter() {}
#elif defined(HOOK_OVERLOADED)          // update hook must be public and take only
    void update(int) {}
    void update(Hero&, double) {}
#elif defined(HOOK_PRIVATE)             // exit hook must be public and take only
private:
    void exit(Hero&) {}
#elif defined(HOOK_RETURNS_BOOL)        // a hook must return void or Next
    bool update(Hero&) { return true; }
#elif defined(TRANSITION_FROM_EXIT)     // exit and pause hooks cannot ask for a transition
    auto exit(Hero&) -> fsm::Next<Jump> { return Jump{1}; }
#elif defined(TRANSITION_FROM_PAUSE)    // exit and pause hooks cannot ask for a transition
    auto pause(Hero&) -> fsm::Next<fsm::Pop> { return fsm::pop; }
#elif defined(HOOK_CAPITALISED)         // would never be called: name it update
    void Update(Hero&, float) {}
#elif defined(HOOK_ON_ENTER)            // would never be called: name it enter
    void OnEnter(Hero&) {}
#elif defined(HOOK_ON_EXIT)             // would never be called: name it exit
    void on_exit(Hero&) {}
#elif defined(HOOK_WANTS_AGE)           // update hook must be public and take only
    void update(Hero&, fsm::Age<int>) {}
#elif defined(ENTRANCE_NOT_STATIC)      // enter_from must be public and static
    auto enter_from(Hero&, const Jump&) -> fsm::Next<fsm::Pop> { return fsm::pop; }
#elif defined(HANDLER_MISSPELT)         // would never be called: name it on
    void on_event(Hero&, const Bump&) {}
#elif defined(HANDLER_WITHOUT_OWNER)    // a handler must take the owner and a const event
    void on(const Bump&) {}
#elif defined(HANDLER_NOT_CONST)        // a handler must take the owner and a const event
    void on(Hero&, Bump&) {}
#elif defined(ONLY_DECLARED)            // incomplete type .*Later
    auto update(Hero& hero) -> fsm::Next<Jump, fsm::Push<Later> > {
        if (hero.ready) return fsm::push(Later{});
        return fsm::stay;
    }
#elif defined(ONLY_DECLARED_NOT_BUILT)  // define the hook after that state
    auto update(Hero&) -> fsm::Next<Later> { return fsm::stay; }
#else
    // With the real hook there, this is only a helper.
    void on_enter(Hero&) {}
    void enter(Hero& hero) { on_enter(hero); }
#endif
};

struct Later {};

void play(Hero& hero) {  // NOLINT(misc-use-internal-linkage): compiled, but never called.
    fsm::Machine<Hero, 2, Stand, Jump, Later> machine;
    machine.start(hero, Stand{});
    machine.update(hero);
    machine.send(hero, Bump{});
    machine.apply(hero, fsm::push(Jump{1}));
#if defined(UNKNOWN_REQUEST)  // not one of the machine's
    machine.apply(hero, Swim{});
#elif defined(PARENT_AS_STATE)           // a parent is never on the stack itself
    const fsm::Machine<Hero, 2, Stand, Grounded> both;
#elif defined(AGE_WITHOUT_TIME)          // only a TimedMachine keeps ages
    machine.age();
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
