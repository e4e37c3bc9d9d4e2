#include "solver/slack.hpp"

namespace pushdown::solver {

SlackGauge::SlackGauge(const Puzzle& puzzle, const World& start, Route route, std::size_t first,
                       Ticks enough)
    : puzzle_(puzzle),
      route_(std::move(route)),
      enough_(enough),
      next_(std::max<std::size_t>(first, 1)),
      world_(start) {
    World world = start;
    for (const Buttons buttons : route_) marks_.push_back(Mark::after_step(puzzle, world, buttons));
    seek_change();
}

void SlackGauge::seek_change() {
    while (!over() && route_[next_] == route_[next_ - 1]) ++next_;
}

void SlackGauge::advance() {
    for (; played_ + enough_.count < next_; ++played_) puzzle_.step(world_, route_[played_]);
    const std::size_t change = next_ - played_;
    Fumble fumble{puzzle_, world_, std::span{route_}.subspan(played_),
                  std::span{marks_}.subspan(played_), change};

    int early = 0;
    int late = 0;
    const auto too_few = [&] { return early + 1 + late < slack().count; };
    for (const Care care : {Care::same_presses, Care::corrections}) {
        while (too_few() && fumble.gets_through(late + 1, care)) ++late;
        while (too_few() && early + 1 < static_cast<int>(change) &&
               fumble.gets_through(-early - 1, care))
            ++early;
    }
    if (too_few()) {
        const Buttons before = route_[next_ - 1];
        tightest_ = {next_,
                     marks_[next_ - 1].feet,
                     route_[next_] - before,
                     before - route_[next_],
                     {early + 1 + late}};
    }
    ++next_;
    seek_change();
}

std::optional<Moment> tightest_moment(const Puzzle& puzzle, const World& start, const Route& route,
                                      Ticks enough) {
    SlackGauge gauge{puzzle, start, route, 0, enough};
    while (!gauge.over()) gauge.advance();
    return gauge.tightest();
}

}  // namespace pushdown::solver
