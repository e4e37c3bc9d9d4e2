#include "inspector/solving.hpp"

#include <fmt/format.h>

#include "view/route_view.hpp"

namespace pushdown::inspector {
namespace {

constexpr solver::Work most_search_work = 10'000'000;

World under(Rules rules, World world) {
    world.rules = rules;
    return world;
}

}  // namespace

Solving::Solving(const Attempt& attempt, Rules rules)
    : level_(attempt.level()),
      tuning_(attempt.tuning()),
      start_(under(rules, attempt.world())),
      start_hash_(hash(attempt.world())),
      solver_({level_, tuning_, {}}, start_) {}

void Solving::work(std::chrono::duration<double> time) {
    if (over()) return;
    const auto end = std::chrono::steady_clock::now() + time;
    do {
        solver_.advance(solver::Crew::between_frames());
    } while (!over() && std::chrono::steady_clock::now() < end);
    if (over()) path_ = solver::Puzzle{level_, tuning_, {}}.path_of(start_, solver_.best_route());
}

bool Solving::over() const {
    return solver_.over() || (!solver_.polish() && solver_.search().work() > most_search_work);
}

const solver::Route* Solving::route() const {
    return over() && solver_.polish() ? &solver_.polish()->route() : nullptr;
}

std::string Solving::status() const {
    if (!over())
        return fmt::format("{}: {}. F8 stops.",
                           solver_.polish() ? "The end is in reach" : "Solving",
                           solver_.progress());
    if (route() != nullptr)
        return fmt::format(
            "Solved in {:.1f} s of play. Press a button of your own to take over. F8 hides the "
            "way.",
            Ticks{static_cast<int>(route()->size())}.seconds());
    const Cell cell = level_.grid.cell_at(path_.back() - Vec2{0, 1});
    return fmt::format(
        "No way found. It came nearest at column {}, row {}; green is where it could get to.",
        cell.column, cell.row);
}

void Solving::draw(Canvas& canvas, const Viewpoint& view) const {
    shade_squares(canvas, view.corner, solver_.search().coverage().squares);
    draw_route(canvas, view.corner, path_);
}

}  // namespace pushdown::inspector
