// Walks up and down. Shoot it, or kick it.
#include "game/creatures/common.hpp"

namespace pushdown::creatures::walker {

struct WalkerTuning {
    Count health;
    Speed speed;
    Duration turn;
    FIELDS(health, speed, turn)
};

// The length of its beat in pixels, with its home in the middle; or an object that spans the beat.
constexpr PropertyKind patrol{"patrol", PropertyKind::Type::number};
constexpr PropertyKind route{"route", PropertyKind::Type::object};
constexpr std::array properties{patrol, route};

namespace {

bool at_end_of_beat(const Creature& creature) {
    const CreatureData& self = creature.self;
    const double x = self.mover.feet.x;
    if (const auto* id = creature.property<ObjectId>(route)) {
        const Box& beat = creature.referent(*id).bounds;
        return self.facing == Facing::right ? x >= beat.right : x <= beat.left;
    }
    const auto* length = creature.property<double>(patrol);
    return length != nullptr && *length > 0 && (x - self.home.x) * sign(self.facing) >= *length / 2;
}

}  // namespace

struct Patrol : Within<Alive> {
    auto update(Creature& creature) -> Next<Push<Turn>> {
        const auto& walker = creature.tuning.get<WalkerTuning>();
        if (at_end_of_beat(creature) || !creature.walk(walker.speed))
            return push(Turn{walker.turn});
        return stay;
    }
};

extern constinit const Species species{
    .name = "walker",
    .size = {16, 18},
    .nature = Nature::machine,
    .health = health_from<WalkerTuning>,
    .machine = machine_of<Patrol, Turn, Flinch, Dying, Gone>,
    .properties = properties,
};

}  // namespace pushdown::creatures::walker
