// What several screens share.
#pragma once

#include "game/states.hpp"
#include "screens/choices.hpp"

namespace pushdown::screens {

struct Title;

/// For a hook that is lent no part of the game.
struct NoNeeds {};

/// A screen over another, which waits for it.
struct Pushed {
    auto on(NoNeeds, choice::Back) -> Next<Pop> { return pop; }
};

/// A panel that drops in over the screen below, with no wipe.
struct Dialog : fsm::Within<Pushed> {
    static constexpr bool drops_in = true;
};

/// What follows a cleared level.
struct Outro {
    auto on(NoNeeds, choice::ToTitle) -> Next<Title>;
};

}  // namespace pushdown::screens
