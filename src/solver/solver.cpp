#include "solver/solver.hpp"

#include "solver/compass.hpp"

namespace pushdown::solver {

Solver::Solver(const Puzzle& puzzle, World start, Seed seed)
    : puzzle_(puzzle),
      start_(std::move(start)),
      dice_(seed),
      search_(puzzle, start_, level_end(puzzle, start_), dice_.seed()) {}

void Solver::advance(const Crew& crew) {
    if (polish_) {
        polish_->advance(crew);
        return;
    }
    search_.advance(crew);
    if (const auto way = search_.way()) polish_.emplace(puzzle_, start_, *way, dice_.seed());
}

std::string Solver::progress() const {
    if (polish_)
        return "shortening, " + std::to_string(static_cast<int>(100 * polish_->share_done())) + "%";
    return "searching, " + std::to_string(search_.coverage().squares.size()) + " tiles reached";
}

}  // namespace pushdown::solver
