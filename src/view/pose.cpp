#include "view/pose.hpp"

#include "game/hero/traits.hpp"

namespace pushdown {
namespace {

/// The most specific that the sheet has of: fire_up_duck_move, fire_up_duck, fire_up.
std::string torso_tag(const Sheet& sheet, const std::string& arms, std::string legs) {
    while (!legs.empty()) {
        if (std::string both = (arms + '_').append(legs); sheet.has(both)) return both;
        legs.resize(legs.find('_') == std::string::npos ? 0 : legs.rfind('_'));
    }
    return arms;
}

}  // namespace

Pose Pose::of(const Art& art, const std::string& legs_tag, Ticks legs_age,
              const std::string& arms_tag, std::optional<Ticks> arms_age) {
    const Frame& legs = art.hero_legs.frame(legs_tag, time_of(legs_age));
    const Frame& torso = art.hero_torso.frame(torso_tag(art.hero_torso, arms_tag, legs_tag),
                                              time_of(arms_age.value_or(legs_age)));
    const Point waist = art.hero_legs.point(legs, "waist") - Point{legs.cell.x / 2, legs.cell.y};
    const Point corner = waist - art.hero_torso.point(torso, "waist");
    return {&legs, &torso, corner, corner + art.hero_torso.point(torso, "neck")};
}

Pose Pose::of(const Art& art, const Subject& subject) {
    const World& world = subject.world;
    const HeroData& hero = world.hero;
    std::string legs = snake_case(world.hero.body.name());
    if (hero.crouches() && !hero.body.traits(subject.tuning).poses_low)
        legs = hero.mover.velocity.x == 0 ? "duck" : "duck_move";

    std::string arms = snake_case(world.hero.arms.name());
    if (hero.aims_up() && art.hero_torso.has(arms + "_up")) arms += "_up";

    const bool idle = hero.arms.traits(subject.tuning).swings_with_legs;
    return of(art, legs, hero.body.age(), arms,
              idle ? std::nullopt : std::optional{hero.arms.age()});
}

void Pose::draw(Canvas& canvas, const Art& art, Point feet, const Paint& paint,
                double stretch) const {
    // Joined first, so that the layers stretch and fade as one.
    const Point size{legs->cell.x * 2, legs->cell.y * 2};
    const Point bottom{size.x / 2, size.y * 3 / 4};
    Canvas whole{size};
    draw_frame(whole, art.hero_legs, *legs, bottom, Anchor::feet);
    draw_frame(whole, art.hero_torso, *torso, bottom + torso_corner, Anchor::top_left);

    const Point unit = rounded({size.x / 2.0 * (1 - stretch), size.y / 4.0 * (1 + stretch)});
    canvas.draw(whole.image(), whole.image().bounds(),
                {feet.x - unit.x, feet.y - 3 * unit.y, 2 * unit.x, 4 * unit.y}, paint);
}

}  // namespace pushdown
