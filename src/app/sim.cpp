// pushdown sim
#include <fmt/format.h>

#include "app/commands.hpp"
#include "app/output.hpp"
#include "attempt/replay.hpp"
#include "attempt/simulation.hpp"
#include "formats/trace.hpp"
#include "formats/tuning_file.hpp"
#include "game/observable_hash.hpp"
#include "view/level_view.hpp"

namespace pushdown {
namespace {

void print(std::string& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw std::runtime_error{"cannot write the trace to standard output"};
    text.clear();
}

}  // namespace

void run(const SimCommand& command, const Assets& assets) {
    Replay replay = Replay::open(command.input, assets);
    PlayableMap map = load_map(assets, command.level.value_or(replay.level(assets)));
    Simulation game{std::move(map.level), assets.tuning()};
    const World& world = game.world();
    const Subject subject{world, game.level(), game.tuning()};

    std::optional<Art> art;
    std::optional<LevelView> view;
    if (command.screenshot) {
        map.files.push_back(command.input);
        Output{"--screenshot", "a PNG image", is_png}.require(*command.screenshot, map.files,
                                                              assets);
        view.emplace(art.emplace(assets), std::move(map.scenery), subject);
        for (const std::string& missing : art->missing)
            fmt::print(stderr, "warning: {}\n", missing);
    }

    constexpr std::size_t batch_bytes = std::size_t{1} << 16;
    std::string trace;
    const auto add_line = [&] {
        append_trace(trace, world, map.origin,
                     command.full_hash ? hash(world) : observable_hash(world));
    };
    while (replay.play(game)) {
        if (const auto difference = replay.compare(world))
            fmt::print(stderr, "warning: {}\n", *difference);
        if (view) view->follow(subject);
        if (!command.last_only) add_line();
        if (trace.size() > batch_bytes) print(trace);
    }
    if (command.last_only) add_line();
    print(trace);

    if (!view) return;
    Canvas canvas;
    view->draw({canvas, *art, default_prompts()}, subject);
    write_png(*command.screenshot, canvas.image());
}

}  // namespace pushdown
