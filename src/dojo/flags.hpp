// Style 1: boolean flags. AN EXHIBIT, WRONG ON PURPOSE.
//
// Three flags make eight combinations for four states, and every condition has to remember every
// flag. Each branch here looks right alone, and two of them have forgotten one.
#pragma once

#include "dojo/figure.hpp"

namespace pushdown::dojo {

class Flags {
public:
    void update(Figure& figure) {
        const bool in_air = jumping_ || diving_;
        if (in_air && figure.landed()) {
            jumping_ = diving_ = ducking_ = false;
            figure.stand();
        } else if (figure.jump_pressed() && !jumping_) {
            // Mistake: rules out a double jump, but not a jump out of a duck or during a dive.
            jumping_ = true;
            figure.jump();
        } else if (in_air) {
            // Mistake: a dive is in the air too, so it can start again.
            if (figure.down_pressed()) {
                jumping_ = false;
                diving_ = true;
                figure.dive();
            }
        } else if (figure.down_held() && !ducking_) {
            ducking_ = true;
            figure.duck();
        } else if (figure.down_released() && ducking_) {
            ducking_ = false;
            figure.stand();
        }
    }

private:
    bool ducking_ = false;
    bool jumping_ = false;
    bool diving_ = false;
};

}  // namespace pushdown::dojo
