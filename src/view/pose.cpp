#include "view/pose.hpp"

#include "game/hero/traits.hpp"

namespace pushdown {

Pose Pose::of(const HeroSheets& hero, const std::string& legs_tag, Ticks legs_age,
              const std::string& arms_tag, std::optional<Ticks> arms_age) {
    const std::string tag = hero.top_tag(legs_tag, arms_tag);
    // On one sheet the legs keep their stride through a shot, unless the tag plays once.
    const bool follows_arms =
        hero.torso || (tag != legs_tag && (legs_tag == "stand" || !hero.body.animation(tag).loops));
    const Frame& legs = hero.body.frame(legs_tag, time_of(legs_age));
    const Frame& torso =
        hero.top().frame(tag, time_of(follows_arms ? arms_age.value_or(legs_age) : legs_age));
    Pose pose{&hero, hero.torso ? &legs : nullptr, &torso, hero.top_corner(legs, torso)};
    if (torso.slices.contains("neck"))
        pose.neck = pose.torso_corner + hero.top().point(torso, "neck");
    return pose;
}

Pose Pose::of(const Art& art, const HeroData& hero, const Tuning& tuning) {
    std::string legs = snake_case(hero.body.name());
    if (hero.crouches() && !hero.body.traits(tuning).poses_low)
        legs = hero.mover.velocity.x == 0 ? "duck" : "duck_move";

    std::string arms = snake_case(hero.arms.name());
    if (hero.aims_up()) arms += "_up";

    const bool idle = hero.arms.traits(tuning).swings_with_legs;
    // Hands and feet that hold on move only as the hero does.
    const Ticks height{static_cast<int>(magnitude(hero.mover.feet.y) * 3 / 4)};
    const Ticks age = hero.body.traits(tuning).holds_on ? height : hero.body.age();
    return of(hero.driver ? art.rival() : art.hero, legs, age, arms,
              idle ? std::nullopt : std::optional{hero.arms.age()});
}

void Pose::draw(Canvas& canvas, Point feet, const Paint& paint, double stretch) const {
    // Joined first, so that the layers stretch and fade as one.
    const Point cell = (legs != nullptr ? legs : torso)->cell;
    const Point size{cell.x * 2, cell.y * 2};
    const Point bottom{size.x / 2, size.y * 3 / 4};
    Canvas whole{size};
    if (legs != nullptr) draw_frame(whole, sheets->body, *legs, bottom, Anchor::feet);
    draw_frame(whole, sheets->top(), *torso, bottom + torso_corner, Anchor::top_left);

    const Point unit = rounded({size.x / 2.0 * (1 - stretch), size.y / 4.0 * (1 + stretch)});
    canvas.draw(whole.image(), whole.image().bounds(),
                {feet.x - unit.x, feet.y - 3 * unit.y, 2 * unit.x, 4 * unit.y}, paint);
}

}  // namespace pushdown
