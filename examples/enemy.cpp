#include <fsm/machine.hpp>
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

using fsm::Next;

struct Orc {
    void say(const char* words) { std::cout << words << '\n'; }
};

struct SawHero {};
struct Damaged {
    int amount;
};

struct Dead {
    void enter(Orc& orc) { orc.say("Argh."); }
};

// A parent. Its children share its data, its traits and its handlers.
struct Alive {
    static constexpr bool solid = true;
    int health = 3;

    auto on(Orc&, const Damaged& damage) -> Next<fsm::Clear<Dead>> {
        health -= damage.amount;
        if (health <= 0) return fsm::clear(Dead{});
        return fsm::stay;
    }
};

struct Swing : fsm::Within<Alive> {
    fsm::Sequence<float> sequence;

    auto update(Orc& orc, float dt) -> Next<fsm::Pop> {
        const auto wind_up = fsm::step(0.5F, [&] { orc.say("Hnng..."); });
        const auto strike = fsm::step(0.25F, [&] { orc.say("Whack!"); });
        if (sequence.play(dt, wind_up, strike, fsm::step(0.5F))) return fsm::stay;
        return fsm::pop;
    }
};

struct Patrol : fsm::Within<Alive> {
    auto on(Orc&, const SawHero&) -> Next<fsm::Push<Swing>> { return fsm::push(Swing{}); }
};

using Brain = fsm::Machine<Orc, 2, Patrol, Swing, Dead>;

// Any serialiser will do. This one shows `use` each number of a state.
void numbers(Alive& alive, auto use) {
    use(alive.health);
}
void numbers(Swing& swing, auto use) {
    use(swing.sequence.step), use(swing.sequence.elapsed);
}
void numbers(auto&, auto) {}

void save(const Brain& brain, const char* path) {
    std::ofstream file{path};
    brain.save([&](std::string_view name, auto state) {
        file << name;
        numbers(state, [&](auto number) { file << ' ' << number; });
        file << '\n';
    });
}

Brain load(const char* path) {
    std::ifstream file{path};
    std::vector<std::string> names;
    std::vector<std::istringstream> lines;
    for (std::string line; std::getline(file, line);)
        lines.emplace_back(line) >> names.emplace_back();
    Brain brain;
    brain.load(names, [&](std::size_t index, auto& state) {
        numbers(state, [&](auto& number) { lines[index] >> number; });
    });
    return brain;
}

int main() {
    Orc orc;
    Brain brain;
    brain.start(orc, Patrol{});
    brain.send(orc, SawHero{});
    brain.update(orc, 0.5F);
    brain.send(orc, Damaged{2});  // Swing has no handler for it, so it goes to Alive.
    save(brain, "orc.sav");

    Brain loaded = load("orc.sav");
    loaded.update(orc, 0.25F);
    loaded.send(orc, Damaged{1});
    if (!loaded.trait(FSM_TRAIT(solid), false)) orc.say("The way is clear.");
}
