#include "dojo/dojo.hpp"

namespace pushdown::dojo {
namespace {

// The tests show that a figure can stray in no other way.
Mistake classify(Pose from, Pose to) {
    if (to == Pose::dive) return Mistake::second_dive;
    return from == Pose::duck ? Mistake::jump_from_duck : Mistake::jump_in_dive;
}

Chart chart_in(Pose pose) {
    Chart chart;
    Figure stand_in;  // Takes the state's entry action, which the real figure has already had.
    switch (pose) {
        case Pose::stand: chart.start(stand_in, Stand{}); break;
        case Pose::duck: chart.start(stand_in, Duck{}); break;
        case Pose::jump: chart.start(stand_in, Jump{}); break;
        case Pose::dive: chart.start(stand_in, Dive{}); break;
    }
    return chart;
}

}  // namespace

std::string_view state_of(Pose pose) {
    return chart_in(pose).name();
}

std::string_view describe(Mistake mistake) {
    constexpr std::array words{"jumped out of a duck", "jumped during a dive", "dived twice"};
    return words.at(static_cast<std::size_t>(mistake));
}

Dojo::Dojo() {
    chart_.start(teacher_, Stand{});
}

void Dojo::step(Buttons buttons) {
    ++now_;
    const auto before = pupils_;
    teacher_.step(chart_, buttons);
    std::size_t next = 0;
    std::apply([&](auto&... style) { (pupils_[next++].figure.step(style, buttons), ...); },
               styles_);
    for (std::size_t index = 0; index < pupils_.size(); ++index)
        judge(pupils_[index], before[index].figure, buttons);
}

// A move is judged from where the pupil was, so one who has already strayed is still caught.
void Dojo::judge(Pupil& pupil, Figure before, Buttons buttons) const {
    const Figure& figure = pupil.figure;
    if (figure.pose() == Pose::stand && teacher_.pose() == Pose::stand) pupil.stray.reset();

    const Pose from = before.pose();
    Chart chart = chart_in(from);
    before.step(chart, buttons);
    if (figure == before) return;
    const Mistake mistake = classify(from, figure.pose());
    const int times = ++pupil.mistakes.at(static_cast<std::size_t>(mistake));
    pupil.stray = Stray{mistake, from, figure.pose(), times, now_, figure.position()};
}

}  // namespace pushdown::dojo
