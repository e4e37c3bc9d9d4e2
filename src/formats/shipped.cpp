#include "formats/shipped.hpp"

#include <array>

#include "game/digest.hpp"

namespace pushdown {
namespace {

/// By name, so that the game still builds when a dial is added or removed.
struct PinnedDial {
    std::string_view name;
    double amount;
};

#include "formats/shipped.inc"

}  // namespace

std::span<const DialTurn> shipped_turns() {
    static const std::vector<DialTurn> turns = [] {
        std::vector<DialTurn> known;
        for (const auto& [name, amount] : pinned_dials)
            if (const auto dial = dial_named(name)) known.push_back({*dial, amount});
        return known;
    }();
    return turns;
}

Fingerprint fingerprint(const Level& level, const Tuning& tuning) {
    Digest digest;
    digest.add(level.grid.columns(), level.start.x, level.start.y);
    for (int row = 0; row < level.grid.rows(); ++row)
        for (int column = 0; column < level.grid.columns(); ++column)
            digest.add(level.grid.at({column, row}));
    const auto add = [&](std::string_view kind, Vec2 feet) {
        digest.add(feet.x, feet.y);
        for (const char letter : kind) digest.add(letter);
    };
    for (const Thing& thing : level.things)
        if (!thing.is(things::sign)) add(thing.kind->name, thing.feet);
    for (const Placement& creature : level.creatures) add(creature.kind, creature.feet);
    for (const DialTurn turn : turns_of(tuning)) digest.add(turn.amount);
    return Fingerprint{digest.result()};
}

std::vector<Fingerprint> shipped_fingerprints() {
    return {pinned_stages.begin(), pinned_stages.end()};
}

}  // namespace pushdown
