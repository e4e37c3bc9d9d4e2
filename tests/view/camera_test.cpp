#include "studio.hpp"

namespace pushdown::camera_test {
namespace {

constexpr int middle = screen_size.x / 2;

/// Moves the hero by hand, so that the camera's rules are tried apart from the hero's tuning.
struct Dolly : Studio {
    void carry(Vec2 by, int ticks = 1) {
        Mover& hero = world.hero.mover;
        world.journal.clear();
        while (ticks-- > 0) {
            hero.velocity = by;
            hero.was = std::exchange(hero.feet, hero.feet + by);
            hero.grounded = hero.feet.y == start.y;
            view.follow(subject());
        }
    }
};

}  // namespace

TEST_CASE_FIXTURE(Dolly, "the camera looks ahead, the way the hero is going") {
    carry({2, 0}, 120);
    CHECK(hero_on_screen().x < middle - 20);
    carry({-2, 0}, 120);
    CHECK(hero_on_screen().x > middle + 20);
}

TEST_CASE_FIXTURE(Dolly, "the camera eases to its goal") {
    const int from = seen().corner.x;
    carry({30, 0});
    const int first_step = seen().corner.x - from;
    carry({}, 120);
    CHECK(first_step > 0);
    CHECK(first_step < 30);
    CHECK(seen().corner.x == from + 30);
}

TEST_CASE_FIXTURE(Dolly, "the camera ignores a small hop, and follows a climb") {
    const int level_with = seen().corner.y;
    for (const double speed : {-2, 2}) {
        carry({0, speed}, 25);
        CHECK(seen().corner.y == level_with);
    }
    carry({0, -2}, 60);
    CHECK(seen().corner.y < level_with - 20);
}

TEST_CASE_FIXTURE(Studio, "the camera shows where a dive will land, well before it does") {
    lift(200);
    hold({}).hold({Button::down});
    REQUIRE(world.hero.body.name() == "Dive");
    while (seen().on_screen(start).y >= screen_size.y) hold({});
    CHECK(start.y - world.hero.mover.feet.y > 3 * tile_size);
}

TEST_CASE_FIXTURE(Dolly, "the hero stays on the screen at any speed, and the screen on the map") {
    for (const Vec2 speed : {Vec2{-100, 0}, {0, -30}, {100, 0}, {0, 30}}) {
        for (int tick = 0; tick < 15; ++tick) {
            carry(speed);
            const Point corner = seen().corner;
            CHECK(Rect{hero_on_screen().x, hero_on_screen().y}.fits_in(screen_size));
            CHECK(Rect{corner.x, corner.y, screen_size.x, screen_size.y}.fits_in(
                rounded(level.grid.size())));
        }
    }
}

TEST_CASE_FIXTURE(Dolly, "between ticks the world scrolls evenly, and the hero does not shiver") {
    carry({2.4, 0}, 200);
    const auto hero_column = [&](double blend) {
        Canvas canvas;
        view.draw({canvas, shipped_art(), default_prompts()}, subject(),
                  {.stacks = false, .hud = false}, blend);
        const auto& pixels = canvas.image().pixels;
        const auto top = std::ranges::find_if(pixels, [&](Pixel p) { return p != pixels[0]; });
        return (top - pixels.begin()) % screen_size.x;
    };
    const auto column = hero_column(1);
    for (int tick = 0, last = seen().corner.x; tick < 5; ++tick) {
        carry({2.4, 0});
        for (const double blend : {0.25, 0.5, 0.75, 1.0}) {  // As at 240 Hz.
            const int now = seen({}, blend).corner.x;
            const int scrolled = now - std::exchange(last, now);
            CHECK((scrolled == 0 || scrolled == 1));
            CHECK(hero_column(blend) == column);
        }
    }
}

}  // namespace pushdown::camera_test
