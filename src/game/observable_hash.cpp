#include "game/observable_hash.hpp"

#include "game/digest.hpp"

namespace pushdown {
namespace {

/// As std::llround, whose call would be a quarter of the hash's time.
std::int64_t nearest_whole(double number) {
    const auto whole = static_cast<std::int64_t>(number);
    return whole + static_cast<std::int64_t>((number - static_cast<double>(whole)) * 2);
}

Digest whole_pixel(Vec2 place) {
    return Digest{}.add(nearest_whole(place.x), nearest_whole(place.y));
}

/// A sum, because no player can see the order in which a list is kept.
std::uint64_t in_any_order(const auto& list, auto digest_of) {
    std::uint64_t sum = 0;
    for (const auto& item : list) sum += digest_of(item).result();
    return sum;
}

Digest look_of(Vec2 feet, Facing facing, int health) {
    return whole_pixel(feet).add(facing == Facing::left, std::max(health, 0));
}

}  // namespace

WorldHash observable_hash(const World& world) {
    const auto creature = [](const CreatureData& each) {
        return each.alive() ? look_of(each.mover.feet, each.facing, each.health) : Digest{};
    };
    const auto shot = [](const Shot& each) { return whole_pixel(each.centre).add(each.kind); };
    const auto fixture = [](const FixtureData& each) {
        return whole_pixel(each.box.centre()).add(each.tile, each.kept);
    };
    const auto cell = [](Cell each) { return Digest{}.add(each.column, each.row); };
    const auto thing = [](ThingId each) { return Digest{}.add(each); };
    const Score& score = world.score;

    Digest digest = look_of(world.hero.mover.feet, world.hero.facing, world.hero.health);
    digest.add(world.tick.count, world.cleared);
    digest.add(in_any_order(world.creatures, creature), in_any_order(world.shots, shot));
    digest.add(in_any_order(world.meat, whole_pixel), in_any_order(world.broken, cell));
    digest.add(in_any_order(world.parcels, thing) + in_any_order(world.taken, thing));
    digest.add(world.checkpoint.has_value(), world.checkpoint.value_or(ThingId{}));
    digest.add(score.shots, score.hits_taken, score.chain, score.longest_chain);
    if (!world.fixtures.empty()) digest.add(in_any_order(world.fixtures, fixture));
    return WorldHash{digest.result()};
}

}  // namespace pushdown
