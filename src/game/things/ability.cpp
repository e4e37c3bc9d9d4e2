// Gives the hero the abilities that its property `grants` names.
#include <stdexcept>

#include "game/world.hpp"

namespace pushdown::things {

namespace {

constexpr PropertyKind grants{"grants", PropertyKind::Type::text};

Abilities granted_by(const Thing& thing) {
    const auto* names = find_property<std::string>(thing.properties, grants.name);
    const Abilities granted = Abilities::parse(names == nullptr ? "" : *names);
    if (granted == Abilities{})
        throw std::invalid_argument{R"(an ability needs the property "grants", such as "dash")"};
    return granted;
}

SpriteName badge_of(const Thing& thing) {
    const std::string own = "ability_" + std::string{granted_by(thing).names().front()};
    for (const SpriteName badge : {"ability_slide"_sprite, "ability_wall_jump"_sprite,
                                   "ability_dash"_sprite, "ability_slash"_sprite})
        if (badge.text == own) return badge;
    return "ability"_sprite;
}

}  // namespace

extern const ThingKind ability{
    .name = "ability",
    .size = {16, 20},
    .touch =
        [](const Context& context, const Thing& thing, double) {
            if (!context.take(thing)) return;
            context.world.hero.abilities = context.world.hero.abilities | granted_by(thing);
            context.play({"ability"_sound, "ability"_effect, 0.4}, thing.box().centre());
        },
    .sprite =
        [](const World& world, const Thing& thing, ThingId id) {
            return std::ranges::binary_search(world.taken, id) ? SpriteName{} : badge_of(thing);
        },
    .check = [](const Thing& thing) { granted_by(thing); },
    .properties = {&grants, 1},
};

}  // namespace pushdown::things

pushdown::Abilities pushdown::abilities_on_offer(const Level& level) {
    Abilities all;
    for (const Thing& thing : level.things)
        if (thing.kind == &things::ability) all = all | things::granted_by(thing);
    return all;
}
