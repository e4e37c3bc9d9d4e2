// film SCRIPT FOLDER EVERY [FIRST [LAST]]: saves every so many ticks of a script as
// FOLDER/TICK.png, for contact sheets, frame strips and the README's animation.
#include <fmt/format.h>

#include "attempt/replay.hpp"
#include "attempt/simulation.hpp"
#include "attempt/stage.hpp"
#include "formats/tuning_file.hpp"
#include "view/level_view.hpp"

int main(int argc, char** argv) try {
    using namespace pushdown;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() < 3)
        throw std::runtime_error{"usage: film SCRIPT FOLDER EVERY [FIRST [LAST]]"};
    const int every = std::max(1, std::stoi(words[2]));
    const int first = words.size() > 3 ? std::stoi(words[3]) : 0;
    const int last = words.size() > 4 ? std::stoi(words[4]) : std::numeric_limits<int>::max();

    const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    Replay replay = Replay::read(to_path(words[0]));
    PlayableMap map = load_map(assets, replay.level(assets));
    Simulation game{std::move(map.level), assets.tuning()};
    const World& world = game.world();
    const Subject subject{world, game.level(), game.tuning()};
    const Art art{assets};
    LevelView view{art, std::move(map.scenery), subject};
    Canvas canvas;

    std::filesystem::create_directories(to_path(words[1]));
    while (world.tick.count < last && replay.play(game)) {
        view.follow(subject);
        if (world.tick.count < first || (world.tick.count - first) % every != 0) continue;
        view.draw({canvas, art, default_prompts()}, subject);
        write_png(to_path(fmt::format("{}/{:05}.png", words[1], world.tick.count)), canvas.image());
    }
    return EXIT_SUCCESS;
} catch (const std::exception& error) {
    std::fprintf(stderr, "film: %s\n", error.what());
    return EXIT_FAILURE;
}
