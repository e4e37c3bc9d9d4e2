#include "attempt/ghost.hpp"

#include "attempt/simulation.hpp"

namespace pushdown {

Rehearsal::Rehearsal(Replay replay, const Level& level, const Tuning& tuning) {
    Simulation game{level, tuning};
    const World& world = game.world();
    while (replay.play(game)) {
        if (replay.compare(world)) {
            match = Match::different;
            return;
        }
        if (world.checkpoint) checkpoints.try_emplace(*world.checkpoint, world.tick);
    }
    if (world.cleared) finish = world.tick;
    hits_taken = world.score.hits_taken;

    // With no hashes to go by, a run that still reaches the exit on its last tick is unchanged.
    const Script& script = replay.script();
    if (script.has_outdated_checks() && finish != script.checks.back().tick) match = Match::unknown;
}

void Ghost::go_to(Ticks tick) {
    attempt_.seek(tick);
    while (attempt_.world().tick < tick && replay_.play(attempt_)) {
    }
}

}  // namespace pushdown
