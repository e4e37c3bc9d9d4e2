#include "dojo/figure.hpp"

#include <algorithm>
#include <cstdlib>

namespace pushdown::dojo {
namespace {

// Heights are in fifths of a pixel, and times in ticks.
constexpr int pixel = 5;
constexpr int jump_speed = 32;
constexpr int hang_speed = 4;
constexpr int fall_speed = 29;
constexpr int hang_gravity = 1;
constexpr int plain_gravity = 2;
constexpr int dive_gravity = 3;
constexpr int release_gravity = 6;

// Pixels a tick.
constexpr int dive_forward = 2;
constexpr int drift_home = -1;

}  // namespace

void Figure::stand() {
    pose_ = Pose::stand;
}

void Figure::duck() {
    pose_ = Pose::duck;
}

void Figure::jump() {
    pose_ = Pose::jump;
    rise_ = jump_speed;
}

// A dive starts from rest, so a second one shows as a stall in the air.
void Figure::dive() {
    pose_ = Pose::dive;
    rise_ = 0;
}

Vec2 Figure::position() const {
    return {static_cast<double>(offset_), static_cast<double>(-height_) / pixel};
}

void Figure::move() {
    height_ = std::clamp(height_ + rise_, 0, ceiling * pixel);
    rise_ = static_cast<std::int16_t>(landed() ? 0 : std::max(rise_ - gravity(), -fall_speed));
    const int forward = pose_ == Pose::dive ? dive_forward : drift_home;
    offset_ = static_cast<std::uint8_t>(std::clamp(offset_ + forward, 0, reach));
}

// Like the hero's: letting go cuts a jump short, and its top is light.
int Figure::gravity() const {
    if (pose_ == Pose::dive) return dive_gravity;
    if (std::abs(rise_) <= hang_speed) return hang_gravity;
    return rise_ > 0 && !held_.has(Button::jump) ? release_gravity : plain_gravity;
}

}  // namespace pushdown::dojo
