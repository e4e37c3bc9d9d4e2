#include "game/contacts.hpp"

#include "game/hero/interrupts.hpp"

namespace pushdown {
namespace {

using enum Event::Kind;

/// Adds to a sorted list, and says whether it was new.
template <class T>
bool remember(std::vector<T>& sorted, T item) {
    const auto place = std::ranges::lower_bound(sorted, item);
    if (place != sorted.end() && *place == item) return false;
    sorted.insert(place, item);
    return true;
}

struct Meeting {
    Creature* creature = nullptr;
    double time = 0;
};

/// The living creature that the sweep reaches first, among those that `counts`.
Meeting first_met(const Sweep& sweep, std::span<Creature> creatures, auto counts) {
    Meeting first;
    for (Creature& creature : creatures) {
        if (!creature.self.alive() || !counts(creature)) continue;
        const auto time = sweep.meets(creature.self.mover.sweep());
        if (time && (first.creature == nullptr || *time < first.time)) first = {&creature, *time};
    }
    return first;
}

/// Says whether the shot was stopped.
bool shoot_creatures(const Tick& tick, const Shot& flying) {
    const auto not_hit_yet = [&](const Creature& each) {
        return !std::ranges::binary_search(tick.world.hits, Hit{flying.id, each.self.id});
    };
    const bool pierces = flying.kind == Shot::Kind::piercing;
    const auto& cannon = tick.tuning.cannon;
    const auto near = creatures_near(
        tick.world, flying.sweep().bounds().grown(tick.tuning.creatures.roam + widest_creature));
    while (true) {
        const auto [creature, time] = first_met(flying.sweep(), near, not_hit_yet);
        if (creature == nullptr) return false;
        const Vec2 place = flying.was + (flying.centre - flying.was) * time;
        const bool wounded = creature->take(
            tick, {Blow::Kind::shot, pierces ? cannon.piercing_damage : cannon.damage, place,
                   flying.velocity});
        tick.emit(wounded ? hit : deflect, place);
        if (!wounded || !pierces) return true;
        remember(tick.world.hits, {flying.id, creature->self.id});
    }
}

bool shoot_hero(const Tick& tick, const Shot& flying) {
    return flying.sweep().meets(hurt_box(tick.world.hero, tick.tuning)) &&
           damage(tick, flying.was - flying.velocity);
}

void land_shots(const Tick& tick) {
    std::vector<Shot>& shots = tick.world.shots;
    // By index and by copy, since whoever is hit may fire back, and so move the list.
    for (std::size_t index = 0, count = shots.size(); index < count; ++index) {
        const Shot flying = shots[index];
        if (flying.hostile() ? shoot_hero(tick, flying) : shoot_creatures(tick, flying))
            shots[index].range = 0;
    }
    std::erase_if(shots, [](const Shot& flying) { return flying.range <= 0; });
    std::erase_if(tick.world.hits,
                  [&](Hit old) { return std::ranges::count(shots, old.by, &Shot::id) == 0; });
}

bool kick_creature(const Tick& tick, std::span<Creature> awake) {
    Mover& mover = tick.world.hero.mover;
    const Sweep boot = kick_box(tick.world.hero, tick.tuning);
    const auto [creature, time] = first_met(boot, awake, [](const Creature&) { return true; });
    if (creature == nullptr) return false;
    cut_short(mover, tick.terrain(), time);
    creature->take(tick, {Blow::Kind::kick, tick.tuning.dive.damage, mover.feet, mover.velocity});
    return true;
}

bool kick_blocks(const Tick& tick) {
    const Avatar& hero = tick.world.hero;
    const double reach = std::max(tick.tuning.dive.reach.value, 1.0);
    const Box box = hero.mover.box();
    bool broke = false;
    any_cell(box.joined(box + turned({reach, reach}, hero.facing)), [&](Cell cell) {
        if (tick.level.grid.at(cell) == Tile::breakable && remember(tick.world.broken, cell)) {
            tick.emit(smash, cell.box().centre());
            broke = true;
        }
        return false;
    });
    return broke;
}

void touch_creatures(const Tick& tick, std::span<Creature> awake) {
    const auto is_prey = [](const Creature& other) {
        return std::holds_alternative<Prey>(other.mind);
    };
    for (Creature& biter : awake) {
        if (biter.self.touch != Touch::kills_prey) continue;
        if (Creature* prey =
                first_met(biter.self.mover.sweep(), neighbours(tick.world, biter.self), is_prey)
                    .creature) {
            prey->take(tick, {Blow::Kind::bite, prey->self.health, prey->self.mover.feet, {}});
            tick.emit(bite, prey->self.mover.box().centre());
        }
    }

    if (tick.world.hero.grace.running()) return;
    const auto hurts = [](const Creature& each) { return each.self.touch == Touch::hurts_hero; };
    if (const Creature* creature =
            first_met(hurt_box(tick.world.hero, tick.tuning), awake, hurts).creature)
        damage(tick, creature->self.mover.feet);
}

void touch_spikes(const Tick& tick) {
    const Sweep sweep = hurt_box(tick.world.hero, tick.tuning);
    const bool pricked = any_cell(sweep.bounds(), [&](Cell cell) {
        return tick.level.grid.at(cell) == Tile::spikes && sweep.meets(spike_box(cell));
    });
    if (pricked) damage(tick, tick.world.hero.mover.feet + turned({1, 0}, tick.world.hero.facing));
}

void touch_things(const Tick& tick) {
    World& world = tick.world;
    const Sweep sweep = world.hero.mover.sweep();
    for (const Thing& thing : tick.level.things_near(sweep.bounds())) {
        const auto time = sweep.meets(tick.terrain().under_ceiling(thing.box()));
        if (!time) continue;
        const ThingId id = tick.level.id(thing);
        if (thing.kind == Thing::Kind::exit) clear_level(tick);
        if (thing.kind == Thing::Kind::parcel && remember(world.parcels, id))
            tick.emit(parcel, thing.box().centre());
        if (thing.kind == Thing::Kind::checkpoint && std::exchange(world.checkpoint, id) != id)
            tick.emit(checkpoint, thing.feet);
        const bool leaving = time == 0.0 && sweep.by.y < 0;
        if (thing.kind == Thing::Kind::spring && !leaving) spring_off(tick, thing.feet);
    }
}

void touch_meat(const Tick& tick) {
    Avatar& hero = tick.world.hero;
    const int full = tick.tuning.hurt.health;
    if (hero.health >= full) return;
    const Sweep sweep = hero.mover.sweep();
    const Box area = sweep.bounds().grown(tile_size);
    for (const Vec2 meat : between(tick.world.meat, area.left, area.right, &Vec2::x)) {
        if (!sweep.meets(Thing{Thing::Kind::meat, meat}.box())) continue;
        std::erase(tick.world.meat, meat);
        hero.health = std::min(full, hero.health + tick.tuning.creatures.meat_heals);
        tick.emit(heal, hero.mover.box().centre());
        return;
    }
}

}  // namespace

Sweep hurt_box(const Avatar& hero, const Tuning& tuning) {
    Sweep sweep = hero.mover.sweep();
    const double inset = std::min(tuning.hurt.inset.value, hero_size.x / 2 - 1);
    sweep.from = {sweep.from.left + inset, sweep.from.top + inset, sweep.from.right - inset,
                  sweep.from.bottom};
    return sweep;
}

Sweep kick_box(const Avatar& hero, const Tuning& tuning) {
    return {hero.mover.sweep().from.grown(tuning.dive.reach), hero.mover.sweep().by};
}

void resolve_contacts(const Tick& tick, std::span<Creature> awake) {
    World& world = tick.world;
    land_shots(tick);
    if (world.body.is<Dive>() && (kick_creature(tick, awake) || kick_blocks(tick))) bounce(tick);
    touch_creatures(tick, awake);
    touch_spikes(tick);

    if (const auto* dead = world.body.find<Dead>()) {
        if (dead->over()) restart(tick);
        return;
    }
    touch_things(tick);
    touch_meat(tick);
    if (world.hero.mover.box().top > tick.level.grid.size().y) fall_out(tick);

    // Some tunings, such as no gravity, never bring the hero down.
    constexpr Ticks longest_adrift{6 * ticks_per_second};
    if (world.hero.adrift > longest_adrift) return_to_checkpoint(tick);
}

}  // namespace pushdown
