#include "view/effects.hpp"

#include "game/view_tuning.hpp"

namespace pushdown {
namespace {

/// How hard the hero felt the last tick, from 0 to 1.
double jolt(const World& world) {
    double heaviest = 0;
    for (const PlayedCue& cue : world.journal.cues) {
        const Vec2 way = cue.place - world.hero.mover.feet;
        if (cue.reach == Reach::anywhere ||
            (magnitude(way.x) < screen_size.x && magnitude(way.y) < screen_size.y))
            heaviest = std::max(heaviest, cue.shake);
    }
    return heaviest;
}

}  // namespace

std::optional<Rumble> rumble_of(const Subject& subject) {
    const double strength = jolt(subject.world) * subject.tuning.get<EffectsTuning>().rumble;
    if (strength == 0) return std::nullopt;
    return Rumble{strength, subject.tuning.get<EffectsTuning>().rumble_time};
}

void Effects::follow(const Subject& subject) {
    for (Burst& burst : bursts_) ++burst.age;
    std::erase_if(bursts_, [&](const Burst& burst) {
        return time_of(burst.age) >= sheet_->length(burst.cue.effect.text);
    });
    for (const PlayedCue& cue : subject.world.journal.cues)
        if (!cue.effect.text.empty()) bursts_.push_back({cue, {}});

    shake_.tick();
    const double weight = jolt(subject.world);
    if (weight > 0 && (weight >= shake_weight_ || !shake_.running())) {
        shake_weight_ = weight;
        shake_ = subject.tuning.get<EffectsTuning>().shake_time;
    }
}

void Effects::draw(Canvas& canvas, const Viewpoint& view) const {
    for (const auto& [cue, age] : bursts_) {
        const Frame& frame = sheet_->frame(cue.effect.text, time_of(age));
        draw_frame(canvas, *sheet_, frame, view.on_screen(cue.place), Anchor::centre,
                   facing(cue.facing));
    }
}

Point Effects::shake(const Tuning& tuning) const {
    constexpr std::array<Vec2, 4> directions{{{0.4, 1}, {-0.6, -0.8}, {-0.3, 0.9}, {0.6, -0.7}}};
    const int left = shake_.left.count;
    const double size = tuning.get<EffectsTuning>().shake * shake_weight_ * left /
                        std::max(1, tuning.get<EffectsTuning>().shake_time.count);
    return rounded(directions[left / 2 % directions.size()] * size);
}

std::optional<Ticks> Effects::since(Vec2 place) const {
    for (const auto& [cue, age] : bursts_)
        if (cue.place == place) return age;
    return std::nullopt;
}

}  // namespace pushdown
