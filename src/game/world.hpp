// Everything that changes during play. A world is a plain value: a copy is a snapshot.
#pragma once

#include "game/creatures/creature_data.hpp"
#include "game/hero/hero_data.hpp"
#include "game/rules.hpp"
#include "game/shot.hpp"

namespace pushdown {

enum class Status : std::uint8_t { playing, dead, cleared };

struct Score {
    int shots = 0;
    int hits_taken = 0;
    int chain = 0;  ///< Dive bounces since the hero last stood.
    int longest_chain = 0;
    FIELDS(shots, hits_taken, chain, longest_chain)
};

struct World {
    Ticks tick;
    Rules rules;
    Timer hitstop;
    HeroData hero;
    std::vector<CreatureData> creatures;  ///< By home, from left to right.
    std::vector<HeroData> rivals;         ///< One for each creature that drives a courier.
    std::vector<FixtureData> fixtures;    ///< As in Level::fixtures.
    Ticks clock;                  ///< The fixtures' time: since the last respawn, less hitstop.
    double furthest_carried = 0;  ///< Pixels that they have taken any creature beyond its range.
    std::vector<Shot> shots;
    std::vector<Hit> hits;         ///< By the shots in flight; sorted.
    std::vector<Vec2> meat;        ///< From left to right.
    std::vector<Cell> broken;      ///< Sorted.
    std::vector<ThingId> parcels;  ///< Those collected; sorted.
    std::vector<ThingId> taken;    ///< Any other things that are used up; sorted.
    std::optional<ThingId> checkpoint;
    Score score;
    bool cleared = false;
    Journal journal;
    FIELDS(tick, rules, hitstop, hero, creatures, rivals, fixtures, clock, furthest_carried, shots,
           hits, meat, broken, parcels, taken, checkpoint, score, cleared, journal)

    Status status() const {
        if (cleared) return Status::cleared;
        return hero.alive() ? Status::playing : Status::dead;
    }

    Abilities abilities() const { return hero.abilities | rules.abilities; }
    Abilities abilities(const HeroData& of) const { return of.driver ? of.abilities : abilities(); }
};

/// The courier that a creature drives. Null for most.
auto* courier_of(auto& world, CreatureId creature) {
    const auto found = std::ranges::find(world.rivals, std::optional{creature}, &HeroData::driver);
    return found == world.rivals.end() ? nullptr : &*found;
}

inline Terrain terrain_of(const World& world, const Level& level) {
    return {level.grid, world.broken, world.fixtures, &level.zones};
}

World begin(const Level& level, const Tuning& tuning);

/// One sixtieth of a second. The same level, tuning and buttons give the same world, bit for bit.
void step(World& world, const Level& level, const Tuning& tuning, Buttons buttons);

WorldHash hash(const World& world);

/// Adds to a sorted list, and says whether it was new.
template <class T>
bool remember(std::vector<T>& sorted, T item) {
    const auto place = std::ranges::lower_bound(sorted, item);
    if (place != sorted.end() && *place == item) return false;
    sorted.insert(place, item);
    return true;
}

}  // namespace pushdown
