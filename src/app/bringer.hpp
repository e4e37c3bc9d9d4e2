// Plays what is dropped on the game, or says why it cannot and changes nothing.
#pragma once

#include "attempt/drop.hpp"
#include "inspector/workshop.hpp"
#include "platform/drops.hpp"

namespace pushdown {

class Bringer {
public:
    explicit Bringer(inspector::Workshop& workshop)
        : workshop_(workshop), launched_(workshop.screens().game.assets) {}

    void feed(const SDL_Event& event) { drops_.feed(event); }

    /// Call each frame.
    void pass();

private:
    void play(Drop& drop);

    inspector::Workshop& workshop_;
    Assets launched_;
    platform::Drops drops_;
    std::optional<Drop> in_use_;  ///< Its files are read again at each retry.
};

}  // namespace pushdown
