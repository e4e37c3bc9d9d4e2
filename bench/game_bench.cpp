// Times the game's parts. game.py runs this on a display, in a folder of the maps that it makes.
#include <benchmark/benchmark.h>
#include <malloc.h>

#include <ctime>
#include <random>

#include "app/app.hpp"
#include "formats/tuning_file.hpp"

namespace pushdown {
namespace {

Assets assets() {
    return Assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
}

/// Paces up and down, jumping and shooting.
Buttons restless(int tick) {
    Buttons held{tick / 60 % 2 == 0 ? Button::right : Button::left};
    if (tick % 50 < 20) held.add(Button::jump);
    if (tick % 20 < 5) held.add(Button::shoot);
    return held;
}

void load(benchmark::State& state, const char* level) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(load_map(assets(), level));
        malloc_trim(
            0);  // Or only the maps that are too large for the heap would pay for their pages.
    }
}

void tick(benchmark::State& state, const char* name) {
    const Level level = load_map(assets(), name).level;
    const Tuning tuning = assets().tuning();
    World world = begin(level, tuning);
    world.rules.damage = Damage::off;
    while (state.KeepRunning()) step(world, level, tuning, restless(world.tick.count));
}

void picture(benchmark::State& state, const char* level) {
    const Art art{assets()};
    screens::LiveAttempt live{load_map(assets(), level), assets().tuning(), art};
    Canvas canvas;
    for (int tick = 0; state.KeepRunning(); ++tick) {
        live.step(restless(tick), {Damage::off});
        live.view.draw({canvas, art, default_prompts()}, live.subject());
    }
}

void seek(benchmark::State& state, const char* level) {
    constexpr int ten_minutes = 10 * 60 * ticks_per_second;
    Attempt attempt{level, load_map(assets(), level).level, assets().tuning()};
    for (int tick = 0; tick < ten_minutes; ++tick) attempt.step(restless(tick), {Damage::off});
    std::mt19937 random{1};
    while (state.KeepRunning()) attempt.seek({static_cast<int>(random() % ten_minutes)});
    state.counters["history_KiB"] = static_cast<double>(attempt.history_bytes()) / 1024;
}

void reload_tuning(benchmark::State& state) {
    while (state.KeepRunning()) benchmark::DoNotOptimize(assets().tuning());
}

void reload_sprites(benchmark::State& state) {
    while (state.KeepRunning()) Art{assets()}.read_all();
}

/// A ghost runs in the hero's own steps, so that it is always in view.
enum class Extra : std::uint8_t { none, inspector, ghost };

/// Whole frames in the real window, through a stage's recording.
void frame(benchmark::State& state, const std::string& stage, Extra extra) {
    const Path recording = to_path(PUSHDOWN_SOURCE_DIR) / "tests/replays" / (stage + ".txt");
    PlayCommand command{.replay = recording};
    if (extra == Extra::ghost) {
        Script twin = read_script(recording);
        twin.checks.pop_back();  // A run is not shown beside itself.
        write_file(command.ghost.emplace("ghost.txt"), format_script(twin));
    }
    App app{command, assets(), "preferences"};
    SDL_Event f1{.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_F1, SDLK_F1}}};
    if (extra == Extra::inspector) SDL_PushEvent(&f1);
    std::vector<double> times;
    while (state.KeepRunning()) {
        const std::clock_t before = std::clock();
        app.frame(Clock::Seconds{1.0 / ticks_per_second});
        times.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    if (!app.screens().machine().is<screens::Play>())
        state.SkipWithError("the stage stopped playing");
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

// game.py's maps: `long` is ten times `short`, `huge` a hundred times, and `crowd` ten times `few`.
// `lifts` is `few` with lifts for creatures, and `far_lifts` is `long` with 10,000 out of reach.
void register_all() {
    const auto add = [](const std::string& name, const auto&... arguments) {
        return benchmark::RegisterBenchmark(name.c_str(), arguments...)
            ->Unit(benchmark::kMicrosecond);
    };
    for (const char* level : {"core", "short.tmx", "long.tmx", "huge.tmx", "few.tmx", "crowd.tmx",
                              "lifts.tmx", "far_lifts.tmx"}) {
        add(std::string{"load/"} + level, load, level);
        add(std::string{"tick/"} + level, tick, level)->Iterations(3600);
        add(std::string{"picture/"} + level, picture, level)->Iterations(600);
    }
    for (const char* twin : {"short.tmj", "long.tmj", "huge.tmj", "crowd.tmj"})
        add(std::string{"load/"} + twin, load, twin);
    for (const char* level : {"core", "huge.tmx", "crowd.tmx"})
        add(std::string{"seek/"} + level, seek, level)->Iterations(100);
    add("reload/tuning", reload_tuning);
    add("reload/sprites", reload_sprites);
    for (const std::string stage : {"rooftops", "foundry", "boss"}) {
        add("frame/" + stage, frame, stage, Extra::none)->Iterations(1500);
        add("frame/" + stage + "/inspector", frame, stage, Extra::inspector)->Iterations(1500);
        add("frame/" + stage + "/ghost", frame, stage, Extra::ghost)->Iterations(1500);
    }
}

}  // namespace
}  // namespace pushdown

int main(int argc, char** argv) {
    pushdown::register_all();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
