#include "view/effects.hpp"

namespace pushdown {
namespace {

struct Look {
    Event::Kind kind;
    std::string_view tag;
    double weight = 0;  ///< Of its shake and rumble.
};

using enum Event::Kind;

constexpr std::array<Look, 21> looks{{
    {step, "dust_run"},
    {jump, "dust_jump"},
    {land, "dust_land"},
    {dive_land, "dust_dive", 0.5},
    {kick, "kick", 0.6},
    {smash, "rubble", 0.6},
    {spring, "dust_land", 0.25},
    {hurt, "", 1},
    {death, "dust_dive", 1},
    {pit, "", 1},
    {shot_end, "shot_end"},
    {checkpoint, "checkpoint"},
    {parcel, "sparkle"},
    {heal, "heal"},
    {hit, "hit"},
    {deflect, "deflect"},
    {explosion, "explosion", 0.4},
    {poof, "poof"},
    {lunge, "dust_jump"},
    {roar, "", 0.7},
    {slam, "dust_dive", 1},
}};

Look look_of(Event::Kind kind) {
    for (const Look& look : looks)
        if (look.kind == kind) return look;
    return {kind};
}

/// How hard the hero felt the last tick, from 0 to 1.
double jolt(const World& world) {
    double heaviest = 0;
    for (const Event& event : world.journal.events) {
        const Vec2 way = event.place - world.hero.mover.feet;
        if (event.kind == pit ||
            (magnitude(way.x) < screen_size.x && magnitude(way.y) < screen_size.y))
            heaviest = std::max(heaviest, look_of(event.kind).weight);
    }
    return heaviest;
}

}  // namespace

std::optional<Rumble> rumble_of(const Subject& subject) {
    const double strength = jolt(subject.world) * subject.tuning.effects.rumble;
    if (strength == 0) return std::nullopt;
    return Rumble{strength, subject.tuning.effects.rumble_time};
}

Effects::Effects(const Art& art) : sheet_(&art.effects) {
    for (const Look& look : looks)
        if (!look.tag.empty()) sheet_->animation(look.tag);
}

void Effects::follow(const Subject& subject) {
    for (Burst& burst : bursts_) ++burst.age;
    std::erase_if(bursts_, [&](const Burst& burst) {
        return time_of(burst.age) >= sheet_->length(look_of(burst.event.kind).tag);
    });
    for (const Event& event : subject.world.journal.events)
        if (!look_of(event.kind).tag.empty()) bursts_.push_back({event, {}});

    shake_.tick();
    const double weight = jolt(subject.world);
    if (weight > 0 && (weight >= shake_weight_ || !shake_.running())) {
        shake_weight_ = weight;
        shake_ = subject.tuning.effects.shake_time;
    }
}

void Effects::draw(Canvas& canvas, const Viewpoint& view) const {
    for (const auto& [event, age] : bursts_) {
        const Frame& frame = sheet_->frame(look_of(event.kind).tag, time_of(age));
        draw_frame(canvas, *sheet_, frame, view.on_screen(event.place), Anchor::centre,
                   facing(event.facing));
    }
}

Point Effects::shake(const Tuning& tuning) const {
    constexpr std::array<Vec2, 4> directions{{{0.4, 1}, {-0.6, -0.8}, {-0.3, 0.9}, {0.6, -0.7}}};
    const int left = shake_.left.count;
    const double size =
        tuning.effects.shake * shake_weight_ * left / std::max(1, tuning.effects.shake_time.count);
    return rounded(directions[left / 2 % directions.size()] * size);
}

std::optional<Ticks> Effects::since(Event::Kind kind, Vec2 place) const {
    for (const auto& [event, age] : bursts_)
        if (event.kind == kind && event.place == place) return age;
    return std::nullopt;
}

}  // namespace pushdown
