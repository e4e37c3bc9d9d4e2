// Style 5: a transition table.
//
// The chart is data: the first row that matches wins. All of it can be seen at once, but a state
// has no place of its own for code or data.
#pragma once

#include <array>

#include "dojo/figure.hpp"

namespace pushdown::dojo {

class TransitionTable {
public:
    void update(Figure& figure) {
        for (const Row& row : rows) {
            if (row.from != state_ || !(figure.*row.when)()) continue;
            state_ = row.to;
            (figure.*row.action)();
            return;
        }
    }

private:
    enum class State : std::uint8_t { stand, duck, jump, dive };

    struct Row {
        State from;
        State to;
        bool (Figure::*when)() const;
        void (Figure::*action)();
    };

    static constexpr std::array rows{
        Row{State::stand, State::jump, &Figure::jump_pressed, &Figure::jump},
        Row{State::stand, State::duck, &Figure::down_held, &Figure::duck},
        Row{State::duck, State::stand, &Figure::down_released, &Figure::stand},
        Row{State::jump, State::stand, &Figure::landed, &Figure::stand},
        Row{State::jump, State::dive, &Figure::down_pressed, &Figure::dive},
        Row{State::dive, State::stand, &Figure::landed, &Figure::stand},
    };

    State state_ = State::stand;
};

}  // namespace pushdown::dojo
