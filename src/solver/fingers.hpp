// Presses buttons at random, at about a person's speed.
#pragma once

#include "solver/dice.hpp"
#include "solver/route.hpp"

namespace pushdown::solver {

inline Buttons any_steering(Dice& dice) {
    return dice.one_of(std::array<Buttons, 3>{{{Button::left}, {Button::right}, {}}});
}

/// The same whim gives the same presses.
struct Whim {
    Seed seed{};
    std::span<const Buttons> example;  ///< These come first.
};

class Fingers {
public:
    Fingers(Whim whim, Buttons held)
        : example_(whim.example), dice_(whim.seed), held_(held), wait_(dice_.between(0, 8)) {
        // Most moves need one or two buttons and are spoilt by the rest, so each go uses only a
        // few.
        for (const Button button : all_buttons)
            if (!steering.has(button) && dice_.one_in(2)) in_use_.add(button);
        if (dice_.one_in(12)) {  // Some things have to be waited for,
            held_ = {};
            wait_ = dice_.between(30, 100);
        } else if (dice_.one_in(4)) {  // and some have to be done again and again.
            tapped_ = Buttons{dice_.one_of(all_buttons)} - steering;
            if (tapped_ != Buttons{}) wait_ = dice_.between(0, 100);
        }
    }

    Buttons next() {
        constexpr std::size_t tap_ticks = 5;
        const std::size_t tick = ticks_++;
        if (tick < example_.size()) return held_ = example_[tick];
        if (wait_-- == 0) change();
        if (tick % tap_ticks == 0) held_ = difference(held_, tapped_);
        return held_;
    }

private:
    void change() {
        wait_ = dice_.between(3, dice_.one_in(3) ? 24 : 10);
        held_ = held_ & (in_use_ | steering);
        if (dice_.one_in((held_ & steering) == Buttons{} ? 2 : 4))
            held_ = (held_ - steering) | any_steering(dice_);
        for (const Button button : all_buttons)
            if (in_use_.has(button) && dice_.between(1, 5) <= 2)
                held_ = difference(held_, {button});
    }

    std::span<const Buttons> example_;
    Dice dice_;
    Buttons held_;
    Buttons in_use_;
    Buttons tapped_;
    int wait_;
    std::size_t ticks_ = 0;
};

}  // namespace pushdown::solver
