#include "app/solve_report.hpp"

#include <fmt/format.h>

#include "view/fixtures.hpp"
#include "view/route_view.hpp"

namespace pushdown {
namespace {

std::string button_words(Buttons buttons) {
    std::string words;
    for (const Button button : all_buttons)
        if (buttons.has(button)) words.append(words.empty() ? "" : " + ").append(name(button));
    return words;
}

void frame(Canvas& canvas, const Box& box, Pixel colour) {
    const Point corner = rounded({box.left, box.top});
    const Point size = rounded({box.right, box.bottom}) - corner;
    for (const int x : {corner.x, corner.x + size.x - 2})
        canvas.fill({x, corner.y, 2, size.y}, colour);
    for (const int y : {corner.y, corner.y + size.y - 2})
        canvas.fill({corner.x, y, size.x, 2}, colour);
}

}  // namespace

SolveReport::SolveReport(const solver::Puzzle& puzzle, const solver::Solver& solver, Vec2 origin)
    : puzzle_(puzzle),
      coverage_(solver.search().coverage()),
      origin_(origin),
      start_(begin(puzzle.level, puzzle.tuning)),
      route_(solver.best_route()),
      end_(puzzle.after(start_, route_)),
      measured_(solver.polish() && solver.over()) {
    if (measured_) tightest_ = solver::tightest_moment(puzzle, start_, route_);
}

std::string SolveReport::place(Vec2 feet) const {
    const Cell cell = puzzle_.level.grid.cell_at(feet + origin_ - Vec2{0, 1});
    return fmt::format("column {}, row {}", cell.column, cell.row);
}

std::vector<const Thing*> SolveReport::never_reached() const {
    std::vector<const Thing*> missed;
    for (const Thing& thing : puzzle_.level.things) {
        const bool counts =
            thing.is(things::parcel) || thing.is(things::checkpoint) || thing.is(things::ability);
        if (counts && !std::ranges::binary_search(coverage_.things, puzzle_.level.id(thing)))
            missed.push_back(&thing);
    }
    return missed;
}

std::string SolveReport::success() const {
    std::string summary = fmt::format("cleared in {:.1f} s of play (hits: {}, parcels: {} of {})",
                                      end_.tick.seconds(), end_.score.hits_taken,
                                      end_.parcels.size(), puzzle_.level.parcels.size());
    if (!measured_) return summary;
    if (!tightest_)
        return fmt::format("{}\ntightest moment: every press has {} or more ticks of slack",
                           summary, solver::ample_slack.count);
    const bool presses = tightest_->pressed != Buttons{};
    return fmt::format("{}\ntightest moment: {} tick{} of slack, to {} {} at {} (tick {})", summary,
                       tightest_->slack.count, tightest_->slack.count == 1 ? "" : "s",
                       presses ? "press" : "let go of",
                       button_words(presses ? tightest_->pressed : tightest_->released),
                       place(tightest_->place), tightest_->tick + 1);
}

std::string SolveReport::failure() const {
    std::string text = "came nearest at " + place(end_.hero.mover.feet);
    if (const CreatureData* foe = solver::foe_of(puzzle_, end_))
        text += fmt::format(", with the {} at {} of {} health", foe->species().name,
                            std::max(foe->health, 0), foe->species().health(puzzle_.tuning));
    if (coverage_.cleared) text += "\nreached the end, but never with every parcel";
    for (const Thing* thing : never_reached())
        text += fmt::format("\nnever reached the {} at {}", thing->kind->name, place(thing->feet));
    return text;
}

Image SolveReport::picture(Scenery scenery, const Art& art) const {
    const Image level =
        whole_picture(Landscape{std::move(scenery)}, {start_, puzzle_.level, puzzle_.tuning}, art)
            .image();
    Canvas canvas{{level.width, level.height}};
    canvas.clear(colour::ink);
    canvas.draw(level, level.bounds(), level.bounds());
    shade_squares(canvas, {}, coverage_.squares);
    for (const Thing& thing : puzzle_.level.things)
        if (!thing.is(things::sign)) frame(canvas, thing.box(), colour::cyan);
    for (const CreatureData& creature : start_.creatures)
        frame(canvas, creature.mover.box(), colour::silver);
    draw_route(canvas, {}, puzzle_.path_of(start_, route_));

    const auto mark = [&](const Box& box, const std::string& words, Pixel colour) {
        frame(canvas, box, colour);
        Painter{canvas, art, default_prompts()}.write(
            words, rounded({box.centre().x, box.top - Painter::line_height}),
            {colour, Align::centre});
    };
    if (tightest_)
        mark(Box::standing(tightest_->place, start_.hero.mover.size).grown(4),
             fmt::format("slack {}", tightest_->slack.count), colour::gold);
    if (!end_.cleared) {
        for (const Thing* thing : never_reached())
            mark(thing->box(), std::string{thing->kind->name}, colour::red);
        mark(end_.hero.mover.box().grown(4), "nearest", colour::gold);
    }
    return std::move(canvas).image();
}

}  // namespace pushdown
