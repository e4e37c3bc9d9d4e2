#include "dojo/dojo.hpp"

namespace pushdown::dojo {
namespace {

// The tests show that a figure can stray in no other way.
Mistake classify(Pose from, Pose to) {
    if (to == Pose::dive) return Mistake::second_dive;
    return from == Pose::duck ? Mistake::jump_from_duck : Mistake::jump_in_dive;
}

}  // namespace

std::string_view describe(Mistake mistake) {
    constexpr std::array words{"jumped out of a duck", "jumped during a dive", "dived twice"};
    return words.at(static_cast<std::size_t>(mistake));
}

Dojo::Dojo() {
    chart_.start(teacher_, Stand{});
}

void Dojo::step(Buttons buttons) {
    ++now_;
    const Pose before = teacher_.pose();
    teacher_.step(chart_, buttons);
    std::size_t next = 0;
    std::apply([&](auto&... style) { (pupils_[next++].figure.step(style, buttons), ...); },
               styles_);
    for (Pupil& pupil : pupils_) judge(pupil, before);
}

void Dojo::judge(Pupil& pupil, Pose before) const {
    const Figure& figure = pupil.figure;
    if (figure.pose() == Pose::stand && teacher_.pose() == Pose::stand) pupil.stray.reset();
    if (!pupil.stray && !figure.in_step_with(teacher_))
        pupil.stray = Stray{classify(before, figure.pose()), now_, figure.position()};
}

}  // namespace pushdown::dojo
