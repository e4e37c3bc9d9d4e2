#include "view/sunrise.hpp"

#include <cmath>

#include "view/pose.hpp"

namespace pushdown {
namespace {

/// When each thing happens, in ticks.
namespace beat {
constexpr int runs = 170;
constexpr int moored = 230;
constexpr int leaps = 290;
constexpr int delivers = 312;
constexpr int lands = 334;
constexpr int hauled = 420;
constexpr int rival_rises = 440;
constexpr int rival_joins = 500;
constexpr int logo = 600;
constexpr int done = 660;
}  // namespace beat

constexpr int deck = 178;
constexpr Point mooring{252, 34};  ///< Of the ship's middle.
constexpr Point winch{0, 35};      ///< From the ship's middle.
constexpr int rope_length = 38;

/// From 0 before `from` to 1 after `to`.
double through(double now, int from, int to) {
    return std::clamp((now - from) / (to - from), 0.0, 1.0);
}

double eased(double part) {
    return part * part * (3 - 2 * part);
}

/// From the blue of first light to no tint at all.
Pixel daylight(double risen) {
    const auto channel = [&](int dark) { return static_cast<Pixel>(dark + (255 - dark) * risen); };
    return 0xff000000 | channel(150) << 16 | channel(98) << 8 | channel(170);
}

void draw_part(Canvas& canvas, const Art& art, std::string_view tag, double ticks, Point at,
               Anchor anchor, Pixel tint = Paint{}.tint) {
    const Frame& frame = art.ending().frame(tag, time_of({static_cast<int>(ticks)}));
    draw_frame(canvas, art.ending(), frame, at, anchor, {.tint = tint});
}

struct Runner {
    Vec2 feet;
    Pose pose;

    Vec2 neck() const {
        const Point offset = pose.neck.value_or(Point{});
        return feet + Vec2{1.0 * offset.x, 1.0 * offset.y};
    }

    void draw(Canvas& canvas, const Scarf& scarf, const Scarf::Colours& colours) const {
        if (pose.neck) scarf.draw(canvas, rounded(feet) + *pose.neck, colours);
        pose.draw(canvas, rounded(feet), {});
    }
};

Runner courier_at(const Art& art, double now) {
    constexpr double leap_height = 42;
    const double leap = through(now, beat::leaps, beat::lands);
    const Vec2 feet{-40 + 258 * through(now, beat::runs, beat::leaps) + 52 * leap,
                    deck - leap_height * 4 * leap * (1 - leap)};
    const auto posed = [&](const char* legs, int since, const char* arms) {
        return Runner{feet,
                      Pose::of(art.hero, legs, {std::max(0, static_cast<int>(now) - since)}, arms)};
    };
    if (now < beat::leaps) return posed("run", 0, "ready");
    if (now < beat::delivers) return posed("jump", beat::leaps, "ready_up");
    if (now < beat::lands) return posed("fall", beat::delivers, "ready");
    if (now < beat::lands + 14) return posed("duck", beat::lands, "ready");
    return posed("stand", beat::lands, "ready_up");
}

void draw_ship(Canvas& canvas, const Art& art, double now, Pixel light) {
    const double coming = 1 - through(now, 0, beat::moored);
    const double going = through(now, beat::hauled - 40, beat::logo + 20);
    const Point ship = mooring + rounded({-260 * coming * coming + 240 * going * going,
                                          1.5 * std::sin(now / 34) - 30 * going * going});
    const double let_out = eased(through(now, beat::moored - 50, beat::leaps - 10)) -
                           eased(through(now, beat::lands, beat::hauled));
    const double since = std::max(0.0, now - beat::delivers);
    const double swing = 9 * std::sin(since / 9) * std::exp(-since / 50);
    const Point hook = ship + winch + rounded({swing, rope_length * let_out});
    for (const Point at : line_between(ship + winch - Point{0, 3}, hook))
        canvas.fill({at.x, at.y, 1, 1}, colour::night);
    draw_part(canvas, art, since > 0 ? "basket_full" : "basket", since, hook + Point{0, 22},
              Anchor::feet, light);
    draw_part(canvas, art, "ship", now, ship, Anchor::centre, light);
    if (since > 0) draw_part(canvas, art, "burst", since, hook + Point{0, 10}, Anchor::centre);
}

Runner rival_at(const Art& art, double now) {
    const double walked = through(now, beat::rival_rises, beat::rival_joins);
    const auto posed = [&](const char* legs, const char* arms) {
        return Runner{{112 + 112 * walked, deck},
                      Pose::of(art.rival(), legs, {static_cast<int>(now)}, arms)};
    };
    if (now < beat::rival_rises) return posed("duck", "stunned");
    return now < beat::rival_joins ? posed("run", "ready") : posed("stand", "ready_up");
}

}  // namespace

void draw_sunrise(Canvas& canvas, const Art& art, double ticks, double risen) {
    const Pixel light = daylight(risen);
    canvas.clear(colour::ink);
    draw_part(canvas, art, "sky", ticks, {}, Anchor::top_left, light);
    draw_part(canvas, art, "sun", ticks, rounded({247, 172 - 42 * risen}), Anchor::centre);
    const auto drift = [&](std::string_view tag, double speed) {
        const int width = std::max(1, art.ending().frame(tag).cell.x);
        for (int x = -static_cast<int>(std::fmod(ticks * speed, width)); x < screen_size.x;
             x += width)
            draw_part(canvas, art, tag, ticks, {x, 0}, Anchor::top_left, light);
    };
    drift("far_clouds", 0.04);
    drift("near_clouds", 0.14);
}

std::optional<SoundName> Delivery::step(const Art& art) {
    const Runner courier = courier_at(art, (++now_).count);
    if (now_.count <= beat::runs) scarf_.hang(courier.neck(), Facing::right);
    scarf_.follow(courier.neck(), Facing::right, deck - 2);
    const Vec2 rival_neck = rival_at(art, now_.count).neck();
    if (now_.count == 1) rival_scarf_.hang(rival_neck, Facing::right);
    rival_scarf_.follow(rival_neck, Facing::right, deck - 2);
    if (now_.count == beat::leaps) return "jump"_sound;
    if (now_.count == beat::delivers) return "parcel"_sound;
    if (now_.count == beat::lands) return "land"_sound;
    return std::nullopt;
}

bool Delivery::under_way() const {
    return now_.count < beat::delivers;
}

bool Delivery::done() const {
    return now_.count >= beat::done;
}

void Delivery::draw(Canvas& canvas, const Art& art, double blend) const {
    const double now = std::max(0.0, now_.count - 1 + blend);
    const double risen = eased(through(now, 0, beat::logo - 120));
    const Pixel light = daylight(0.4 + 0.6 * risen);
    draw_sunrise(canvas, art, now, risen);
    draw_ship(canvas, art, now, light);
    draw_part(canvas, art, "pad", now, {}, Anchor::top_left, light);
    rival_at(art, now).draw(canvas, rival_scarf_, rival_scarf);

    const Runner courier = courier_at(art, now);
    const Point feet = rounded(courier.feet);
    courier.draw(canvas, scarf_, hero_scarf);
    // Carried at the chest, and lifted overhead in the leap.
    const double lift = eased(through(now, beat::leaps, beat::delivers - 6));
    if (under_way())
        draw_part(canvas, art, "parcel", now,
                  feet + courier.pose.neck.value_or(Point{0, -18}) +
                      rounded({11 - 4 * lift, 3 - 18 * lift}),
                  Anchor::centre);

    const double dropped = eased(through(now, beat::logo, beat::done));
    draw_frame(canvas, art.logo, art.logo.frame("logo", time_of(now_)),
               rounded({screen_size.x / 2.0, -50 + 88 * dropped}), Anchor::centre);
}

}  // namespace pushdown
