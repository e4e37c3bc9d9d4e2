#include "support/scene.hpp"

#include <map>
#include <set>

namespace pushdown::forbidden_test {
namespace {

/// Names the forbidden move that a tick made, if any. It judges by what the hero did, not only by
/// the states' names.
std::string_view forbidden_move(const HeroData& hero, std::span<const Cell> broken,
                                const World& after, const Level& level) {
    const auto happened = [&](SoundName sound) { return after.journal.played(sound); };
    const bool airborne = !hero.mover.grounded;
    const Box body = hero.mover.box();
    const bool by_wall =
        Terrain{level.grid, broken}.blocks((body + Vec2{-1, 0}).joined(body + Vec2{1, 0}));
    const bool thrown = happened("spring"_sound) || happened("kick"_sound) ||
                        happened("hurt"_sound) || happened("death"_sound) ||
                        happened("respawn"_sound) || after.hero.body.name() == "Hurt";
    const bool off_wall = std::ranges::any_of(after.journal.changes, [](const StateChange& change) {
        return change.transition.from == "WallSlide" && change.transition.to == "Jump";
    });
    const bool took_off =
        happened("jump"_sound) ||
        (!thrown && after.hero.mover.velocity.y < std::min(0.0, hero.mover.velocity.y));

    if (hero.body.name() == "Dive" && airborne && happened("dive"_sound))
        return "a new dive during a dive";
    if (happened("dash"_sound) && airborne &&
        hero.recharges.at(ability_index("dash")).awaits_ground)
        return "a second dash in the air";
    if (!took_off) return "";
    if (hero.body.name() == "Dive" && airborne) return "a jump during a dive";
    if (hero.body.name() == "Duck" && !airborne && after.hero.controls.holds(down))
        return "a jump up out of a duck";
    if (off_wall)
        return hero.wall_coyote_time.running() || by_wall ? "" : "a wall jump with no wall";
    if (airborne &&
        (stack_of(hero.body).find("Jump") != std::string::npos || !hero.coyote_time.running()))
        return "a second jump in the air";
    return "";
}

std::string situation(const World& world) {
    return stack_of(world.hero.body) + stack_of(world.hero.arms) +
           (world.hero.mover.grounded ? "_" : "") + std::to_string(world.hero.health);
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
    scene.tuning.get<HurtTuning>().safety.count = 30;
    scene.whole("cannon.charge") = 10;
    scene.whole("dash.cooldown") = 3;
    scene.give("all");

    // Keeps a few worlds for each situation, tries the sets of buttons in each, and holds each
    // set for a while to find more.
    constexpr int worlds_per_situation = 2;
    std::map<std::string, int> kept;
    std::set<std::string> pairs;
    std::vector<World> open{scene.world, Scene{scene}.damage().world};
    scene.world.hero.health = 1;
    open.push_back(Scene{scene}.damage().world);
    const std::vector<Buttons> sets = sets_to_try();
    World world;
    HeroData before;
    std::vector<Cell> broken;
    while (!open.empty()) {
        const World start = std::move(open.back());
        open.pop_back();
        pairs.insert(
            std::string{start.hero.body.name()}.append(" ").append(start.hero.arms.name()));
        for (const Buttons held : sets) {
            world = start;
            for (int tick = 0; tick < 14; ++tick) {
                before = world.hero;
                broken = world.broken;
                step(world, scene.level, scene.tuning, held);
                if (const auto move = forbidden_move(before, broken, world, scene.level);
                    !move.empty())
                    FAIL(move, " from ", stack_of(before.body), " with buttons ", held.bits);
                if (world.journal.changes.empty() && tick != 13) continue;
                if (kept[situation(world)]++ < worlds_per_situation) open.push_back(world);
            }
        }
    }

    for (const std::string body :
         {"Stand", "Run", "Duck", "Jump", "Fall", "Dive", "Slide", "WallSlide", "Dash"})
        for (const char* arms : {" Ready", " Fire", " Charge", " Slash"})
            CHECK_MESSAGE(pairs.contains(body + arms), "the search never reached ", body, arms);
    CHECK(pairs.contains("Hurt Stunned"));
    CHECK(pairs.contains("Dead Stunned"));
}

}  // namespace
}  // namespace pushdown::forbidden_test
