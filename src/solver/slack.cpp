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
    // Each side is widened until it fails: first cheaply, and then with care.
    constexpr std::array<std::pair<int, Care>, 4> probes{{{1, Care::same_presses},
                                                          {-1, Care::same_presses},
                                                          {1, Care::corrections},
                                                          {-1, Care::corrections}}};

    for (; played_ + enough_.count < next_; ++played_) puzzle_.step(world_, route_[played_]);
    const std::size_t change = next_ - played_;
    if (!window_)
        window_.emplace(Window{{puzzle_, world_, std::span{route_}.subspan(played_),
                                std::span{marks_}.subspan(played_), change}});
    auto& [fumble, early, late, probe] = *window_;

    const auto [side, care] = probes.at(probe);
    int& reach = side < 0 ? early : late;
    const int error = side * (reach + 1);
    if (-error < static_cast<int>(change) && fumble.gets_through(error, care))
        ++reach;
    else
        ++probe;

    if (const Ticks width{early + 1 + late}; width < slack()) {
        if (probe < probes.size()) return;
        const Buttons before = route_[next_ - 1];
        tightest_ = {next_, marks_[next_ - 1].feet, route_[next_] - before, before - route_[next_],
                     width};
    }
    window_.reset();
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
