// Everything that changes during play. A world is a plain value: a copy is a snapshot.
#pragma once

#include "game/creatures/creature.hpp"
#include "game/hero/arms.hpp"
#include "game/hero/body.hpp"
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
    Timer freeze;
    Avatar hero;
    Body body;
    Arms arms;
    std::vector<Creature> creatures;  ///< By home, from left to right.
    std::vector<Shot> shots;
    std::vector<Hit> hits;         ///< By the shots in flight; sorted.
    std::vector<Vec2> meat;        ///< From left to right.
    std::vector<Cell> broken;      ///< Sorted.
    std::vector<ThingId> parcels;  ///< Those collected; sorted.
    std::optional<ThingId> checkpoint;
    Score score;
    bool cleared = false;
    Journal journal;
    FIELDS(tick, rules, freeze, hero, body, arms, creatures, shots, hits, meat, broken, parcels,
           checkpoint, score, cleared, journal)

    Status status() const {
        if (cleared) return Status::cleared;
        return body.is<Dead>() ? Status::dead : Status::playing;
    }
};

World begin(const Level& level, const Tuning& tuning);

/// One sixtieth of a second. The same level, tuning and buttons give the same world, bit for bit.
void step(World& world, const Level& level, const Tuning& tuning, Buttons buttons);

WorldHash hash(const World& world);

}  // namespace pushdown
