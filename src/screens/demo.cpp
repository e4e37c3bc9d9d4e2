#include "screens/demo.hpp"

#include "attempt/simulation.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks shortest_demo{4 * ticks_per_second};
constexpr int slices_per_tick = 4;
constexpr solver::Work most_demo_work = 4'000'000;

/// Nothing if all of it goes well: it plays as it was recorded, or else still clears the level
/// unhurt.
std::optional<Ticks> last_good_tick(const Script& recording, const Level& level,
                                    const Tuning& tuning) {
    Replay replay{recording, {}};
    Simulation game{level, tuning};
    std::optional<Ticks> differs_by;
    if (recording.has_outdated_checks()) differs_by = Ticks{};
    while (replay.play(game))
        if (replay.compare(game.world())) differs_by = game.world().tick;
    if (!differs_by || (game.world().cleared && game.world().score.hits_taken == 0))
        return std::nullopt;
    Ticks good;
    for (const Script::Check& check : recording.checks)
        if (check.tick < *differs_by) good = check.tick;
    return good;
}

}  // namespace

Demo::Demo(const Script& recording, const Attempt& attempt)
    : recording_(recording),
      name_(attempt.name()),
      level_(attempt.level()),
      tuning_(attempt.tuning()),
      script_(recording) {
    const std::optional<Ticks> good = last_good_tick(recording, level_, tuning_);
    if (!good) return;
    script_.buttons.resize(good->count);
    if (*good < shortest_demo) script_ = {.buttons = std::vector<Buttons>(shortest_demo.count)};
    solver_.emplace(solver::Puzzle{level_, tuning_, {.unhurt = true}}, begin(level_, tuning_));
}

bool Demo::is_for(const Script& recording, const Attempt& attempt) const {
    return recording == recording_ && attempt.level() == level_ && attempt.tuning() == tuning_;
}

void Demo::work() {
    for (int slice = 0; slice < slices_per_tick && solver_; ++slice) {
        solver_->advance(solver::Crew::between_frames());
        if (solver_->over() && solver_->polish())
            script_ = recording_of(name_, level_, tuning_, solver_->polish()->route());
        if (solver_->over() || solver_->search().work() > most_demo_work) solver_.reset();
    }
}

}  // namespace pushdown::screens
