// Throws the hero up. How high is the body's business.
#include "game/hero/hero.hpp"

namespace pushdown::things {

extern const ThingKind spring{
    .name = "spring",
    .size = {14, 8},
    .touch =
        [](const Context& context, const Thing& thing, double time) {
            Hero hero{context};
            const bool leaving = time == 0 && hero.self.mover.sweep().by.y < 0;
            if (!leaving && hero.send(Sprung{}))
                context.play({"spring"_sound, "dust_land"_effect, 0.25, 1}, thing.feet);
        },
    .sprite = [](const World&, const Thing&, ThingId) { return "spring"_sprite; },
    .sprite_when_used = "spring_bounce"_sprite,
    .bears_hero = true,
};

}  // namespace pushdown::things
