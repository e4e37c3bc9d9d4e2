// Style 3: a table of functions, with an entry flag.
//
// Each state is one function, which is told when the state has just begun. Entry code is written
// once, but the enum and the table must be kept in the same order by hand.
#pragma once

#include <array>

#include "dojo/figure.hpp"

namespace pushdown::dojo {

class FunctionTable {
public:
    void update(Figure& figure) {
        run(figure);
        if (entering_) run(figure);  // So that a new state shows in the tick that chose it.
    }

private:
    enum class State : std::uint8_t { stand, duck, jump, dive };

    void run(Figure& figure) {
        static constexpr std::array functions{stand, duck, jump, dive};
        const State next = functions[static_cast<std::size_t>(state_)](figure, entering_);
        entering_ = next != state_;
        state_ = next;
    }

    // clang-format off
    static State stand(Figure& figure, bool entering) {
        if (entering) figure.stand();
        else if (figure.jump_pressed()) return State::jump;
        else if (figure.down_held()) return State::duck;
        return State::stand;
    }

    static State duck(Figure& figure, bool entering) {
        if (entering) figure.duck();
        else if (figure.down_released()) return State::stand;
        return State::duck;
    }

    static State jump(Figure& figure, bool entering) {
        if (entering) figure.jump();
        else if (figure.landed()) return State::stand;
        else if (figure.down_pressed()) return State::dive;
        return State::jump;
    }

    static State dive(Figure& figure, bool entering) {
        if (entering) figure.dive();
        else if (figure.landed()) return State::stand;
        return State::dive;
    }
    // clang-format on

    State state_ = State::stand;
    bool entering_ = false;
};

}  // namespace pushdown::dojo
