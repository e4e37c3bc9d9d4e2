#include <utility>

#include "fsm/chart.hpp"
#include "studio.hpp"
#include "support/layout_checks.hpp"
#include "view/growth.hpp"

namespace pushdown::move_chart_test {
namespace {

/// The body's chart, as if a user had added these states, each with an ability that exists.
struct Extended {
    std::vector<fsm::Node> states{body_type.chart->states.begin(), body_type.chart->states.end()};
    std::vector<fsm::Edge> edges{body_type.chart->edges.begin(), body_type.chart->edges.end()};
    std::vector<std::string_view> abilities{body_type.abilities.begin(), body_type.abilities.end()};
    fsm::Chart chart;
    MachineType type{};

    explicit Extended(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            states.push_back({name, states.size() % 2 == 0 ? "Airborne" : "InControl"});
            abilities.emplace_back("slash");
            edges.push_back({fsm::Op::change, states.size() % 3 == 0 ? "Jump" : "Fall", name});
            edges.push_back({fsm::Op::change, name, "Fall"});
        }
        chart = {states, body_type.chart->parents, edges};
        type = {&chart, abilities};
    }
};

bool has_link(const Moves& moves, Moves::Link link) {
    return std::ranges::count(moves.links, link) == 1;
}

}  // namespace

TEST_CASE("a player's chart has the moves that they own, and nothing that only the world does") {
    const Moves plain{body_type, {}};
    for (const char* name : {"Stand", "Run", "Jump", "Duck", "Fall", "Dive"})
        CHECK(plain.has(name));
    for (const char* name : {"Hurt", "Dead", "Alive", "Dash", "Slide", "Crouched"})
        CHECK(!plain.has(name));
    CHECK(has_link(plain, {"Stand", "Run", true}));
    CHECK(has_link(plain, {"OnFeet", "Duck", true}));
    CHECK(has_link(plain, {"Duck", "Fall"}));

    const Moves sliding{body_type, Abilities::parse("slide")};
    CHECK(has_link(sliding, {"Run", "Slide", true}));
    CHECK(has_link(sliding, {"Crouched", "Fall"}));
    CHECK(!has_link(sliding, {"Duck", "Fall"}));
    CHECK(!sliding.has("Dash"));
}

TEST_CASE(
    "a user's new states find a place, with their links, in the band and on the pause screen") {
    const Extended body{"UserA", "UserB", "UserCee", "UserLongName"};
    CHECK(!Moves{body.type, {}}.has("UserA"));
    Canvas canvas;
    for (const Point room : {Point{372, 76}, Point{240, 168}}) {
        const MoveChart chart{
            {canvas, shipped_art(), default_prompts()}, body.type, Abilities::parse("all"), room};
        check_readable(chart.layout());
        CHECK(chart.size().x <= room.x);
        CHECK(std::ranges::count(chart.layout().links, "UserA", &ChartLayout::Link::to) == 1);
    }
}

TEST_CASE("the band leaves when the hero is hit, so that the hearts can be seen") {
    World world;
    Growth growth;
    world.hero.abilities = Abilities::parse("slide");
    growth.follow(world, {});
    growth.follow(world, world.hero.abilities);
    CHECK(growth.showing(world) == "slide");
    ++world.score.hits_taken;
    growth.follow(world, world.hero.abilities);
    CHECK(!growth.showing(world));
}

TEST_CASE("abilities that are taken together are shown in turn, and a later pickup cuts in") {
    World world;
    Growth growth;
    const auto shown_at = [&](Ticks tick) {
        world.tick = tick;
        return std::string{growth.showing(world).value_or("")};
    };
    const Ticks taken{100};
    world.tick = taken;
    world.hero.abilities = Abilities::parse("slide, dash");
    growth.follow(world, {});
    CHECK(shown_at(taken - Ticks{1}).empty());
    CHECK(shown_at(taken) == "slide");
    CHECK(shown_at(taken + Growth::length) == "dash");
    CHECK(shown_at(taken + Growth::length + Growth::length).empty());

    world.tick = taken + Ticks{10};
    const Abilities before = std::exchange(world.hero.abilities, Abilities::parse("all"));
    growth.follow(world, before);
    CHECK(shown_at(world.tick) == "wall_jump");

    world.tick = {50};
    world.hero.abilities = Abilities::parse("dash");
    growth.follow(world, {});
    CHECK(shown_at({50}) == "dash");
    CHECK(shown_at(Ticks{50} + Growth::length).empty());
}

}  // namespace pushdown::move_chart_test
