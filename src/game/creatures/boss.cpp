#include "game/creatures/boss.hpp"

namespace pushdown {

namespace {

// These follow the sprite.
constexpr Vec2 muzzle{30, -20};
constexpr double core_height = 11;

/// Each phase is quicker than the one before.
struct Pace {
    Ticks pause;
    Ticks warning;

    Pace(const Beast& beast, int phase) {
        const auto& boss = beast.tuning.boss;
        const auto hurried = [&](Ticks time) {
            return Ticks{
                std::max(1, static_cast<int>(time.count * (1 - boss.haste * (phase - 1))))};
        };
        pause = hurried(boss.pause);
        warning = hurried(boss.wind_up);
    }
};

Volley volley(const Beast& beast, Pace pace) {
    return {{muzzle, {1, 0}, pace.warning, beast.tuning.boss.recoil, beast.tuning.boss.rounds}};
}

}  // namespace

auto Sleep::update(Beast& beast) -> Next<PhaseOne> {
    if (beast.sees_hero(beast.tuning.boss.sight)) return PhaseOne{};
    return stay;
}

auto Phase::enter(Beast&) -> Next<Push<Roar>> {
    return push(Roar{});
}

std::optional<int> Phase::stalk(Beast& beast, Ticks between_attacks) {
    beast.face(beast.to_hero());
    if (lull.runs_out()) {
        lull = between_attacks;
        return attacks++;
    }
    if (magnitude(beast.to_hero().x) > beast.species.size.x) beast.walk(beast.tuning.boss.speed);
    return std::nullopt;
}

auto PhaseOne::update(Beast& beast) -> Next<Push<Volley>, Push<Slam>> {
    const Pace pace{beast, 1};
    const auto turn = stalk(beast, pace.pause);
    if (!turn) return stay;
    if (*turn % 2 == 0) return push(volley(beast, pace));
    return push(Slam{pace.warning});
}

auto PhaseTwo::update(Beast& beast) -> Next<Push<Volley>, Push<Rush>> {
    const Pace pace{beast, 2};
    const auto turn = stalk(beast, pace.pause);
    if (!turn) return stay;
    if (*turn % 2 == 0) return push(Rush{pace.warning});
    return push(volley(beast, pace));
}

auto PhaseThree::update(Beast& beast) -> Next<Push<Volley>, Push<Slam>, Push<Rush>> {
    const Pace pace{beast, 3};
    const auto turn = stalk(beast, pace.pause);
    if (!turn) return stay;
    if (*turn % 3 == 0) return push(Slam{pace.warning});
    if (*turn % 3 == 1) return push(Rush{pace.warning});
    return push(volley(beast, pace));
}

auto Boss::struck(Beast& beast, const Blow& blow) const
    -> Next<Push<Stagger>, Clear<PhaseTwo>, Clear<PhaseThree>, Clear<BlowUp>> {
    if (blow.kind == Blow::Kind::kick) {
        if (can_be_kicked(beast.self)) return push(Stagger{});
        return stay;
    }
    if (!is<Stagger>() || blow.place.y < beast.self.mover.feet.y - core_height) return stay;

    beast.self.health -= blow.damage;
    const int thirds_left = beast.self.health * 3;
    if (!beast.self.alive()) return clear(BlowUp{});
    if (has<PhaseOne>() && thirds_left <= 2 * beast.tuning.boss.health) return clear(PhaseTwo{});
    if (has<PhaseTwo>() && thirds_left <= beast.tuning.boss.health) return clear(PhaseThree{});
    return stay;
}

}  // namespace pushdown
