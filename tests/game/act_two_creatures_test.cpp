#include "support/scene.hpp"

namespace pushdown::act_two_creatures_test {
namespace {

Scene& until(Scene& scene, std::string_view stack, std::size_t index = 0) {
    return scene.hold_until({}, [&] { return scene.doing(index) == stack; });
}

Scene with_roller() {
    Scene scene{"@...................",  //
                "####################"};
    return scene.place("roller", {6, 0});
}

TEST_CASE("roller: it curls up for its whole wind-up, rolls at the hero, and ends on its back") {
    Scene scene = with_roller();
    until(scene, "Curl");
    const Vec2 start = scene.creature().mover.feet;
    CHECK(scene.wait(scene.whole("roller.wind_up") - 1).creature().mover.feet == start);
    CHECK(until(scene, "Dizzy").hearts_lost() == 1);
}

TEST_CASE("roller: shots glance off it while it is curled, and wound it on its back") {
    Scene scene = with_roller();
    const int health = scene.creature().health;
    until(scene, "Curl").tap(shoot).hold_until({}, "deflect"_sound);
    CHECK(scene.creature().health == health);
    until(scene, "Dizzy").wait(25).drop_from({60, 16}).hold({left}).tap(shoot);
    CHECK(scene.hold_until({}, "hit"_sound).creature().health == health - 1);
}

TEST_CASE("roller: a slide bowls it over others, and into another roller, which joins in") {
    Scene scene = with_roller();
    scene.real("roller.sight") = scene.real("walker.speed") = 0;
    scene.place("walker", {9, 0}).place("roller", {12, 0}).place("walker", {17, 0}).give("slide");
    scene.hold_until({right}, [&] { return scene.creature().mover.feet.x - scene.feet().x < 45; });
    scene.hold_until({right, down}, [&] { return scene.doing() == "Bowl"; });
    until(scene, "Bowl", 2).hold_until({}, [&] { return !scene.creature(3).alive(); });
    CHECK_FALSE(scene.creature(1).alive());
    CHECK(scene.hearts_lost() == 0);
}

TEST_CASE("roller: it sees to the foot of a slope, and gains speed down it") {
    Scene scene{".................",   //
                "##\\..............",  //
                "###\\.............",  //
                "####\\............",  //
                "#####\\.@.........",  //
                "#################"};
    scene.place("roller", {1, 0});
    scene.hold_until({}, [&] { return scene.creature().mover.feet.y == scene.feet().y; });
    CHECK(scene.doing() == "Roll");
    CHECK(field_of(scene.creature().machine, "speed") > 1.25 * scene.real("roller.roll_speed"));
}

Scene shaft() {
    Scene scene{"#.....#",  //
                "#.....#",  //
                "#.....#",  //
                "#.....#",  //
                "#.....#",  //
                "#.....#",  //
                "#.....#",  //
                "#..@..#",  //
                "#######"};
    return scene;
}

TEST_CASE("clinger: it finds its wall, whichever way it was placed, and keeps to its beat") {
    for (const int column : {1, 2, 5}) {
        Scene scene = shaft();
        scene.place("clinger", {column, 3}).wait(20);
        const Box wall_side = scene.creature().mover.box();
        CHECK((column < 3 ? wall_side.left == 16 : wall_side.right == 96));
        CHECK(scene.creature().facing == (column < 3 ? Facing::right : Facing::left));
        Box beat = wall_side;
        for (int tick = 0; tick < 400; ++tick)
            beat = beat.joined(scene.wait().creature().mover.box());
        const double length = beat.bottom - beat.top - scene.creature().mover.size.y;
        CHECK(length == doctest::Approx(scene.real("clinger.patrol")).epsilon(0.05));
    }
}

TEST_CASE("clinger: level with the hero, it winds up, leaps the shaft and turns its back") {
    Scene scene = shaft();
    until(scene.place("clinger", {1, 7}), "Climb Leap WindUp");
    until(until(scene, "Climb Leap"), "Climb");
    CHECK(scene.creature().mover.box().right == 96);
    CHECK(scene.creature().facing == Facing::left);
    CHECK(scene.hearts_lost() == 1);
}

TEST_CASE("clinger: with no wall to leap to it spits, and shot it scurries") {
    Scene scene = shaft();
    scene.real("clinger.leap_reach") = tile_size;
    until(scene.place("clinger", {5, 7}), "Climb Spit WindUp").hold_until({}, "hurt"_sound);
    scene.real("clinger.speed") = scene.real("clinger.sight") = 0;
    scene.hold_until({}, "Stand").hold({right}).tap(shoot);
    until(scene, "Climb Scurry");
    CHECK(scene.creature().health == scene.whole("clinger.health") - 1);
}

Scene sky() {
    Scene scene{"........................",  //
                "........................",  //
                "........................",  //
                "........................",  //
                "..@.....................",  //
                "########################"};
    return scene;
}

TEST_CASE("gull: one cry sets off those in earshot, one after another, and they fly home") {
    Scene scene = sky();
    scene.place("gull", {6, 1}).place("gull", {12, 1}).place("gull", {23, 1});
    until(scene, "Cry");
    CHECK(scene.doing(1) == "Swoop WindUp");
    CHECK(scene.doing(2) == "Circle");
    CHECK(until(scene, "Swoop").doing(1) == "Swoop WindUp");
    CHECK(until(scene, "Return").hearts_lost() == 1);
    until(scene, "Circle");
    CHECK(magnitude(scene.creature().mover.feet.x - scene.creature().home.x) < 2);
}

TEST_CASE("gull: it perches on the ground, and a tame one never attacks") {
    Scene scene = sky();
    scene.place("gull", {5, 4}).level.creatures[0].properties["tame"] = true;
    CHECK(scene.wait(600).doing() == "Perch");
    CHECK(scene.count("gull_cry"_sound) == 0);
}

TEST_CASE("gull: a bounce gives the dash back, and does the gull no harm") {
    Scene scene = sky();
    scene.real("gull.radius") = 0;
    scene.place("gull", {10, 2}).give("dash").drop_from({86, 10});
    scene.hold({right, dash}).hold_until({}, "Fall").hold_until({down}, "kick"_sound);
    CHECK(scene.doing() == "Tumble");
    CHECK(scene.creature().health == scene.whole("gull.health"));
    scene.hold_until({}, "Fall").hold({dash});
    CHECK(scene.body() == "Dash");
}

}  // namespace
}  // namespace pushdown::act_two_creatures_test
