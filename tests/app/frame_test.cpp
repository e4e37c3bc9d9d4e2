#include <doctest/doctest.h>

#include "app/app.hpp"
#include "platform/platform.hpp"
#include "support/key_events.hpp"
#include "support/scratch_assets.hpp"

namespace pushdown::frame_test {
namespace {

using Seconds = Clock::Seconds;
using namespace std::chrono_literals;

constexpr Seconds one_tick{1.0 / ticks_per_second};

/// The game in a window that shows nowhere, on a long flat level.
struct Running {
    Running() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        start();
    }

    void start() {
        app.emplace(PlayCommand{.level = to_text(files.levels / "field.tmx"), .record = record},
                    files.assets, files.preferences);
        SDL_SetWindowSize(app->window().handle(), screen_size.x, screen_size.y);  // Quick to fill.
    }

    const World& world() const { return app->screens().game.attempts.live->attempt.world(); }

    void send(SDL_EventType type) {
        SDL_Event event{.type = type};
        SDL_PushEvent(&event);
    }

    Pixel shown_at(Point place) const {
        Pixel pixel = 0;
        const SDL_Rect area{place.x, place.y, 1, 1};
        SDL_RenderReadPixels(app->window().renderer(), &area, SDL_PIXELFORMAT_ARGB8888, &pixel, 4);
        return pixel;
    }

    ScratchAssets files;
    std::optional<Path> record;
    std::optional<App> app;
};

}  // namespace

TEST_CASE_FIXTURE(Running, "a second of play gives the same world at 30, 60, 144 and 240 Hz") {
    std::set<WorldHash> worlds;
    for (const int rate : {30, 60, 144, 240}) {
        start();
        send_key(SDL_KEYDOWN, Key::right);
        for (int frame = 0; frame < rate; ++frame) app->frame(Seconds{0.999 / rate});
        CHECK(world().tick == Ticks{ticks_per_second});
        worlds.insert(hash(world()));
    }
    CHECK(worlds.size() == 1);
}

TEST_CASE("each frame shows the world as it is at that very moment, at any rate") {
    for (const int rate : {30, 60, 144, 240}) {
        Clock clock;
        Ticks ticks;
        double worst = 0;
        for (int frame = 1; frame <= 10 * rate; ++frame) {
            ticks = ticks + clock.advance(Seconds{1.0 / rate});
            const double shown = ticks.count - 1 + clock.blend();
            worst = std::max(worst, std::abs(shown - 1.0 * frame * ticks_per_second / rate));
            REQUIRE(clock.blend() == std::clamp(clock.blend(), 0.0, 1.0));
        }
        CHECK(worst < 1e-6);
    }
}

TEST_CASE_FIXTURE(Running, "a slower game speed runs fewer ticks in the same time") {
    Saves saves{files.preferences};
    saves.settings.speed = GameSpeed::slower;
    saves.save();
    start();
    for (int frame = 0; frame < 20; ++frame) app->frame(Seconds{0.999 / 20});
    CHECK(world().tick == Ticks{ticks_per_second * percent(GameSpeed::slower) / 100});
}

TEST_CASE_FIXTURE(Running, "an hour's stall is skipped, and play goes on") {
    app->frame(1h);
    const Ticks after = world().tick;
    CHECK(after < Ticks{10});
    app->frame(one_tick * 2.5);
    CHECK(world().tick - after >= Ticks{2});
    CHECK(world().tick - after <= Ticks{3});
}

TEST_CASE("frames that vsync does not hold back are still spaced out") {
    const platform::Instant due;
    CHECK(platform::next_frame(due, due, 125ms) == due + 125ms);
    CHECK(platform::next_frame(due, due + 3ms, 125ms) == due + 125ms);
    CHECK(platform::next_frame(due, due + 1h, 125ms) == due + 1h);
}

TEST_CASE_FIXTURE(Running, "a window that cannot be seen asks for few frames") {
    CHECK(app->frame_time() < one_tick * 1.01);
    CHECK(app->frame_time() > one_tick * 0.9);
    SDL_HideWindow(app->window().handle());
    CHECK(app->frame_time() >= 100ms);
}

TEST_CASE_FIXTURE(Running, "a pause that is left alone is seldom drawn, but at once for a key") {
    const auto is_drawn = [&] {
        SDL_SetRenderDrawColor(app->window().renderer(), 1, 2, 3, 255);
        SDL_RenderClear(app->window().renderer());
        app->frame(one_tick);
        return shown_at({300, 100}) != 0xff010203;
    };
    const auto frames_in_a_second = [&] {
        int frames = 0;
        for (int tick = 0; tick < ticks_per_second; ++tick) frames += is_drawn() ? 1 : 0;
        return frames;
    };
    for (int frame = 0; frame < 30 || !app->screens().game.notices.waiting.empty(); ++frame)
        app->frame(100ms);
    CHECK(frames_in_a_second() == ticks_per_second);

    send_key(SDL_KEYDOWN, Key::escape);
    send_key(SDL_KEYUP, Key::escape);
    for (int frame = 0; frame < 30; ++frame) app->frame(100ms);
    const int frames = frames_in_a_second();
    CHECK((frames == 1 || frames == 2));

    send_key(SDL_KEYDOWN, Key::down);
    CHECK(is_drawn());
    CHECK(is_drawn());
}

TEST_CASE_FIXTURE(Running, "the picture comes back after the render device is lost") {
    app->frame(one_tick);
    send(SDL_RENDER_DEVICE_RESET);
    SDL_RenderClear(app->window().renderer());
    app->frame(one_tick);
    CHECK(shown_at({300, 100}) == 0xff336699);
}

TEST_CASE_FIXTURE(Running, "F11 makes the window fullscreen, and the next launch is too") {
    const auto fullscreen = [&] {
        return (SDL_GetWindowFlags(app->window().handle()) & SDL_WINDOW_FULLSCREEN) != 0;
    };
    CHECK(!fullscreen());
    send_key(SDL_KEYDOWN, static_cast<Key>(SDL_SCANCODE_F11));
    app->frame(one_tick);
    CHECK(fullscreen());
    start();
    CHECK(fullscreen());
}

TEST_CASE_FIXTURE(Running, "losing the focus, with the inspector open, does not fire a charge") {
    send_key(SDL_KEYDOWN, Key::x);
    for (int frame = 0; frame < 100 && world().hero.arms.name() != "Charge"; ++frame)
        app->frame(one_tick * 5);
    send_key(SDL_KEYDOWN, Key::f1);
    send_focus_loss(Key::x);
    app->frame(one_tick * 5);
    CHECK(world().hero.arms.name() == "Charge");
}

TEST_CASE_FIXTURE(Running, "the key that ends a resumed game's wait is not a jump") {
    const PlayCommand command{.level = to_text(files.levels / "field.tmx"),
                              .resume = files.folder / "mark.txt"};
    app.emplace(command, files.assets, files.preferences).frame(one_tick * 5);
    app->finish();
    app.emplace(command, files.assets, files.preferences);
    const Ticks before = world().tick;
    send_key(SDL_KEYDOWN, Key::space);
    app->frame(one_tick * 5);
    CHECK(world().tick > before);
    CHECK(world().hero.body.name() == "Stand");
}

TEST_CASE_FIXTURE(Running, "while a key is asked for, the function keys do nothing of their own") {
    for (const Key key : {Key::escape, Key::down, Key::enter, Key::enter, Key::enter, Key::f1,
                          static_cast<Key>(SDL_SCANCODE_F11)}) {
        send_key(SDL_KEYDOWN, key);
        send_key(SDL_KEYUP, key);
        app->frame(one_tick * 2);
    }
    const screens::Game& game = app->screens().game;
    CHECK(app->screens().machine().is<screens::Rebind>());
    CHECK(game.devices.refused() == Prompt{"key", "F11"});
    CHECK(!game.saves.settings.fullscreen);
}

TEST_CASE_FIXTURE(Running, "--record saves each attempt as it ends, and loses none") {
    record = files.folder.write("takes/run.txt", "an earlier recording");
    start();
    const auto play_and_retry = [&](int ticks) {
        for (; ticks > 0; --ticks) app->frame(one_tick);
        for (const Key key : {Key::escape, Key::down, Key::down, Key::enter}) {
            send_key(SDL_KEYDOWN, key);
            send_key(SDL_KEYUP, key);
            app->frame(one_tick);
        }
    };
    const auto length = [&](const char* name) {
        return read_script(record->parent_path() / name).buttons.size();
    };
    play_and_retry(20);
    const std::size_t first = length("run.txt");
    CHECK(first >= 20);

    // This one cannot be written at first.
    std::filesystem::rename(files.folder / "takes", files.folder / "away");
    const std::size_t notices = app->screens().game.notices.waiting.size();
    play_and_retry(5);
    CHECK(app->screens().game.notices.waiting.size() == notices + 1);
    std::filesystem::rename(files.folder / "away", files.folder / "takes");

    app->finish();
    CHECK(read_file(files.folder / "takes/run-001.txt", 99) == "an earlier recording");
    CHECK(length("run-002.txt") == first);
    CHECK(length("run-003.txt") == first - 15);
    CHECK(length("run.txt") == 0);
}

TEST_CASE_FIXTURE(Running, "nothing after the request to quit reaches the game") {
    send(SDL_QUIT);
    send_key(SDL_KEYDOWN, static_cast<Key>(SDL_SCANCODE_F11));
    app->frame(one_tick);
    app->finish();
    CHECK(!app->running());
    CHECK(!Saves{files.preferences}.settings.fullscreen);
}

}  // namespace pushdown::frame_test
