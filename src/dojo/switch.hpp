// Style 2: an enum and a switch.
//
// One variable holds the state, so no impossible combination can be written. What happens on
// entering a state is repeated at each transition that leads there: Stand's, three times.
#pragma once

#include "dojo/figure.hpp"

namespace pushdown::dojo {

class Switch {
public:
    void update(Figure& figure) {
        switch (state_) {
            case State::stand:
                if (figure.jump_pressed()) {
                    state_ = State::jump;
                    figure.jump();
                } else if (figure.down_held()) {
                    state_ = State::duck;
                    figure.duck();
                }
                break;
            case State::duck:
                if (figure.down_released()) {
                    state_ = State::stand;
                    figure.stand();
                }
                break;
            case State::jump:
                if (figure.landed()) {
                    state_ = State::stand;
                    figure.stand();
                } else if (figure.down_pressed()) {
                    state_ = State::dive;
                    figure.dive();
                }
                break;
            case State::dive:
                if (figure.landed()) {
                    state_ = State::stand;
                    figure.stand();
                }
                break;
        }
    }

private:
    enum class State : std::uint8_t { stand, duck, jump, dive };

    State state_ = State::stand;
};

}  // namespace pushdown::dojo
