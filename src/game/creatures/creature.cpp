#include "game/creatures/creature.hpp"

#include "game/creatures/feeding_tuning.hpp"
#include "game/creatures/tuning.hpp"

namespace pushdown {
namespace {

// How far up or down still counts as within a jump, and as on the same floor.
constexpr double jump_band = 4 * tile_size;
constexpr double floor_band = 1.5 * tile_size;

/// Keeps the nearest of the places that it is shown, within a range along one floor.
struct Nearest {
    Vec2 from;
    double range;
    std::optional<Vec2> place;

    void consider(Vec2 other) {
        const Vec2 way = other - from;
        if (magnitude(way.x) > range || magnitude(way.y) > floor_band) return;
        range = magnitude(way.x);
        place = other;
    }
};

std::optional<Vec2> way_to(std::optional<Vec2> place, const CreatureData& from) {
    return place ? std::optional{*place - from.mover.feet} : std::nullopt;
}

}  // namespace

std::optional<Vec2> Creature::sees_hero(double range) const {
    const Vec2 way = to_hero();
    const bool near = magnitude(way.x) <= range && way.y >= -jump_band && way.y <= floor_band;
    if (!near || !context_.world.hero.alive()) return std::nullopt;
    const Vec2 eye{self.mover.feet.x, self.mover.box().top};
    const bool roof_between =
        context_.terrain().blocks({eye.x, self.mover.feet.y + way.y, eye.x + 1, eye.y});
    return roof_between ? std::nullopt : std::optional{way};
}

std::optional<Vec2> Creature::sees_creature(std::string_view kind, double range) const {
    Nearest nearest{self.mover.feet, range};
    for (const CreatureData& other : neighbours(context_.world, self)) {
        if (magnitude(other.mover.feet.x - nearest.from.x) <= nearest.range && other.alive() &&
            other.species().name == kind)
            nearest.consider(other.mover.feet);
    }
    return way_to(nearest.place, self);
}

std::optional<Vec2> Creature::nearest_meat() const {
    Nearest nearest{self.mover.feet, tuning.get<FeedingTuning>().sight};
    const double x = self.mover.feet.x;
    for (const Vec2 meat :
         between(context_.world.meat, x - nearest.range, x + nearest.range, &Vec2::x))
        nearest.consider(meat);
    return nearest.place;
}

std::optional<Vec2> Creature::finds(Quarry quarry) const {
    if (quarry == Quarry::prey) return sees_creature("prey", tuning.get<FeedingTuning>().sight);
    if (quarry == Quarry::meat) return way_to(nearest_meat(), self);
    return provoked() ? std::optional{to_hero()} : std::nullopt;
}

bool Creature::reaches(Quarry quarry) const {
    const auto way = finds(quarry);
    const double reach =
        quarry == Quarry::meat ? species.size.x / 2 + 2 : +tuning.get<FeedingTuning>().reach;
    return way && magnitude(way->x) <= reach && magnitude(way->y) <= floor_band;
}

bool Creature::has_ground_at(double way) const {
    return context_.terrain().ground_below(self.mover.box() + Vec2{way, 0}).has_value();
}

bool Creature::has_line_to_hero() const {
    constexpr double stride = tile_size / 2.0;
    const Terrain terrain = context_.terrain();
    const Vec2 eye = self.mover.box().centre();
    const Vec2 way = hero().mover.box().centre() - eye;
    const int steps = static_cast<int>((magnitude(way.x) + magnitude(way.y)) / stride);
    for (int step = 1; step < steps; ++step)
        if (terrain.stops(eye + way * (1.0 * step / steps), stride)) return false;
    return hero().alive();
}

bool Creature::wall_in(const Box& box) const {
    const Box mirrored{-box.right, box.top, -box.left, box.bottom};
    return context_.terrain().blocks((self.facing == Facing::right ? box : mirrored) +
                                     self.mover.feet);
}

std::optional<double> Creature::to_wall(Facing side, double most) const {
    constexpr int stride = tile_size / 4;
    const Terrain terrain = context_.terrain();
    for (int way = 0; way < most; way += stride)
        if (terrain.blocks(self.mover.box() + turned({way + 1.0, 0}, side))) return way;
    return std::nullopt;
}

Ticks Creature::flinch_time() const {
    return tuning.get<CreaturesTuning>().flinch;
}

Ticks Creature::dying_time() const {
    return tuning.get<CreaturesTuning>().dying;
}

Ticks Creature::rebuild_time() const {
    return tuning.get<CreaturesTuning>().rebuild;
}

void Creature::face(Vec2 way) {
    if (!faces(way)) turn_round();
}

bool Creature::walk(double speed) {
    const Terrain terrain = context_.terrain();
    const Box ahead =
        terrain.stepped(self.mover.box(), speed * sign(self.facing), self.mover.grounded);
    const auto [has_ground, has_spikes] = terrain.footing(ahead, self.facing);
    const bool drop = self.mover.grounded && !has_ground;
    const bool strays =
        (ahead.centre().x - self.home.x) * sign(self.facing) > tuning.get<CreaturesTuning>().roam;
    const bool stopped = drop || strays || has_spikes || terrain.blocks(ahead);
    self.mover.velocity.x = stopped ? 0 : sign(self.facing) * speed;
    return !stopped;
}

void Creature::raise_alarm(double earshot) {
    const Box heard = self.mover.box().grown(earshot);
    Alarmed alarm{1};
    for (CreatureData& other : neighbours(context_.world, self)) {
        if (&other == &self || !heard.overlaps(other.mover.box())) continue;
        Creature hearer{context_, other};
        if (other.machine.send(hearer, {alarm})) ++alarm.turn;
    }
}

void Creature::lose_interest() {
    self.fed = tuning.get<FeedingTuning>().appetite;
    self.grudge.stop();
}

void Creature::take_meat() {
    if (!reaches(Quarry::meat)) return;
    std::erase(context_.world.meat, *nearest_meat());
    self.carries_meat = true;
}

void Creature::leave_meat() {
    if (reaches(Quarry::meat)) return;  // One piece to a spot, so it cannot pile up without end.
    auto& meat = context_.world.meat;
    meat.insert(std::ranges::lower_bound(meat, self.mover.feet.x, {}, &Vec2::x), self.mover.feet);
}

void Creature::go_home() {
    self.mover = Mover::squeezed(self.home, species.size, context_.terrain());
}

void Creature::fire(ShotKind kind, Vec2 muzzle, Vec2 aim) {
    const Vec2 place = self.mover.feet + turned(muzzle, self.facing);
    const Vec2 velocity = turned(aim, self.facing) * tuning.get<CreaturesTuning>().shot_speed;
    context_.world.shots.push_back(
        {kind, place, place, velocity, tuning.get<CreaturesTuning>().shot_range});
}

void Creature::play(const Cue& cue, Vec2 from_feet) const {
    context_.play(cue, self.mover.feet + turned(from_feet, self.facing), self.facing);
}

}  // namespace pushdown
