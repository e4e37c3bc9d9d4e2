// Presses buttons at random, at about a person's speed. The same seed gives the same presses.
#pragma once

#include "solver/dice.hpp"
#include "solver/route.hpp"

namespace pushdown::solver {

inline Buttons any_steering(Dice& dice) {
    constexpr std::array<Buttons, 3> ways{{{Button::left}, {Button::right}, {}}};
    return ways.at(dice.between(0, 2));
}

class Fingers {
public:
    Fingers(Seed seed, Buttons held) : dice_(seed), held_(held), wait_(dice_.between(0, 8)) {
        // Most moves need one or two buttons and are spoilt by the rest, so each go uses only a
        // few.
        for (const Button button : all_buttons)
            if (!steering.has(button) && dice_.one_in(2)) in_use_.add(button);
        if (dice_.one_in(12)) {  // Some things have to be waited for.
            held_ = {};
            wait_ = dice_.between(30, 100);
        }
    }

    Buttons next() {
        if (wait_-- == 0) change();
        return held_;
    }

private:
    void change() {
        wait_ = dice_.between(3, dice_.one_in(3) ? 24 : 10);
        held_ = held_ & (in_use_ | steering);
        if (dice_.one_in((held_ & steering) == Buttons{} ? 2 : 4))
            held_ = (held_ - steering) | any_steering(dice_);
        for (const Button button : all_buttons) {
            if (!in_use_.has(button) || dice_.between(1, 5) > 2) continue;
            held_ = held_.has(button) ? held_ - Buttons{button} : held_ | Buttons{button};
        }
    }

    Dice dice_;
    Buttons held_;
    Buttons in_use_;
    int wait_;
};

}  // namespace pushdown::solver
