// What every style shares: the buttons, four moves, and the movement that follows from them.
#pragma once

#include <cstdint>

#include "game/buttons.hpp"
#include "game/geometry.hpp"

namespace pushdown::dojo {

enum class Pose : std::uint8_t { stand, duck, jump, dive };

/// Makes any move that it is told to, at any time. Knowing when is the job of a style.
class Figure {
public:
    static constexpr int ceiling = 80;  ///< Pixels. Only a figure that cheats gets this high.
    static constexpr int reach = 30;    ///< Pixels from home, at most.

    /// One tick: sees the buttons, lets the style choose a move, and moves.
    void step(auto& style, Buttons buttons) {
        pressed_ = buttons - held_;
        held_ = buttons;
        style.update(*this);
        move();
    }

    bool jump_pressed() const { return pressed_.has(Button::jump); }
    bool down_pressed() const { return pressed_.has(Button::down); }
    bool down_held() const { return held_.has(Button::down); }
    bool down_released() const { return !down_held(); }
    bool landed() const { return height_ == 0; }

    void stand();
    void duck();
    void jump();
    void dive();

    Pose pose() const { return pose_; }

    /// The feet, in pixels from home: x is forward, and y is down, so in the air it is negative.
    Vec2 position() const;

    bool operator==(const Figure&) const = default;

private:
    void move();
    int gravity() const;

    // Whole numbers, so that there are few enough states for a test to visit every one.
    int height_ = 0;
    std::int16_t rise_ = 0;
    std::uint8_t offset_ = 0;
    Pose pose_ = Pose::stand;
    Buttons held_;
    Buttons pressed_;
};

}  // namespace pushdown::dojo
