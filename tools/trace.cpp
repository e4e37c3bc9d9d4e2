// trace RECORDING: what `pushdown sim --full-hash` prints, from a program that has no picture and
// so is quick to build with each compiler. It fails where the recording's own hashes differ.
#include "formats/trace.hpp"

#include <fmt/format.h>

#include "attempt/replay.hpp"
#include "attempt/simulation.hpp"
#include "attempt/stage.hpp"

int main(int count, char** words) try {
    using namespace pushdown;
    if (count != 2) throw std::runtime_error{"usage: trace RECORDING"};
    const Assets assets{to_path(PUSHDOWN_SOURCE_DIR) / "assets"};
    Replay replay = Replay::read(words[1]);
    PlayableMap map = load_map(assets, replay.level(assets));
    Simulation game{std::move(map.level), assets.tuning()};
    std::string trace;
    while (replay.play(game)) {
        if (const auto difference = replay.compare(game.world()))
            throw std::runtime_error{*difference};
        append_trace(trace, game.world(), map.origin, hash(game.world()));
    }
    fmt::print("{}", trace);
} catch (const std::exception& error) {
    fmt::print(stderr, "trace: {}\n", error.what());
    return 1;
}
