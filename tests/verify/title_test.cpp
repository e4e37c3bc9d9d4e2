#include <SDL_stdinc.h>
#include <doctest/doctest.h>

#include "screens/screens.hpp"
#include "support/temp_folder.hpp"
#include "verify/shipped.hpp"

namespace pushdown::screens {

TEST_CASE("on the title, the logo and the menu never cover the hero") {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const TempFolder preferences;
    Screens screens{shipped_assets(), preferences.path()};
    screens.go(clear(Title{}));
    const ViewOptions options = Title::demo_options(screens.game.art, screens.game.saves.settings);
    REQUIRE(options.covered.size() == 2);

    const auto length =
        shipped_replay(shipped_assets().stages.front().name).script().buttons.size();
    for (std::size_t tick = 0; tick < length; ++tick) {
        screens.tick();
        const LiveAttempt& live = *screens.game.attempts.live;
        const Viewpoint view = live.view.viewpoint(live.subject(), options);
        const Rect hero = standing(view.on_screen(view.world.hero.mover), hero_sprite_size);
        INFO("tick ", tick, " of ", length, ", at ", hero.x, ", ", hero.y);
        REQUIRE(hero.y + hero.height <= screen_size.y);
        for (const Rect area : options.covered) REQUIRE_FALSE(area.overlaps(hero));
    }
}

}  // namespace pushdown::screens
