#include "support/scene.hpp"

#include <map>
#include <set>

namespace pushdown {
namespace {

/// Names the forbidden move that a tick made, if any. It judges by what the hero did, not only by
/// the states' names.
std::string_view forbidden_move(const World& before, const World& after) {
    const auto happened = [&](Event::Kind kind) {
        return std::ranges::count(after.journal.events, kind, &Event::kind) > 0;
    };
    const Avatar& hero = before.hero;
    const bool airborne = !hero.mover.grounded;
    const bool thrown = happened(Event::Kind::spring) || happened(Event::Kind::kick) ||
                        happened(Event::Kind::hurt) || happened(Event::Kind::death) ||
                        happened(Event::Kind::respawn) || after.body.is<Hurt>();
    const bool took_off =
        happened(Event::Kind::jump) ||
        (!thrown && after.hero.mover.velocity.y < std::min(0.0, hero.mover.velocity.y));

    if (before.body.is<Dive>() && airborne && happened(Event::Kind::dive))
        return "a new dive during a dive";
    if (!took_off) return "";
    if (before.body.is<Dive>() && airborne) return "a jump during a dive";
    if (before.body.is<Duck>() && !airborne && after.hero.controls.holds(down))
        return "a jump up out of a duck";
    if (airborne && (before.body.has<Jump>() || !hero.late_jump.running()))
        return "a second jump in the air";
    return "";
}

std::string situation(const World& world) {
    return stack_of(world.body) + stack_of(world.arms) + (world.hero.mover.grounded ? "_" : "") +
           std::to_string(world.hero.health);
}

/// Every set of directions, with up to two other buttons. All sets would double with each button.
std::vector<Buttons> sets_to_try() {
    const Buttons directions{left, right, up, down};
    std::set<std::uint32_t> sets;
    for (const Button one : all_buttons)
        for (const Button other : all_buttons)
            for (std::uint32_t bits = 0; bits <= directions.bits; ++bits)
                sets.insert((Buttons{one, other} - directions).bits | bits);
    std::vector<Buttons> all(sets.size());
    std::ranges::transform(sets, all.begin(), Buttons::from_bits);
    return all;
}

TEST_CASE("no buttons, in any pair of states that can be reached, make a forbidden move") {
    Scene scene{"......##....",  //
                "..==........",  //
                ".....@......",  //
                "^S##%%###.##"};
    scene.tuning.hurt.safety.count = 30;
    scene.tuning.cannon.charge.count = 10;

    // Keeps a few worlds for each situation, tries the sets of buttons in each, and holds each
    // set for a while to find more.
    constexpr int worlds_per_situation = 3;
    std::map<std::string, int> kept;
    std::set<std::string> pairs;
    std::vector<World> open{scene.world, Scene{scene}.damage().world};
    scene.world.hero.health = 1;
    open.push_back(Scene{scene}.damage().world);
    const std::vector<Buttons> sets = sets_to_try();
    World world;
    World before;
    while (!open.empty()) {
        const World start = std::move(open.back());
        open.pop_back();
        pairs.insert(std::string{start.body.name()}.append(" ").append(start.arms.name()));
        for (const Buttons held : sets) {
            world = start;
            for (int tick = 0; tick < 14; ++tick) {
                before = world;
                step(world, scene.level, scene.tuning, held);
                if (const auto move = forbidden_move(before, world); !move.empty())
                    FAIL(move, " from ", stack_of(before.body), " with buttons ", held.bits);
                if (world.journal.changes.empty() && tick != 13) continue;
                if (kept[situation(world)]++ < worlds_per_situation) open.push_back(world);
            }
        }
    }

    for (const std::string body : {"Stand", "Run", "Duck", "Jump", "Fall", "Dive"})
        for (const char* arms : {" Ready", " Fire", " Charge"})
            CHECK_MESSAGE(pairs.contains(body + arms), "the search never reached ", body, arms);
    CHECK(pairs.contains("Hurt Stunned"));
    CHECK(pairs.contains("Dead Stunned"));
}

}  // namespace
}  // namespace pushdown
