// There is nowhere to be stuck. From each world that exploring comes upon, the hero can get on or
// can respawn; and from each respawn that this leads to, the hero can get on.
#include <fmt/format.h>

#include <cstdlib>
#include <deque>
#include <map>
#include <set>

#include "attempt/simulation.hpp"
#include "game/respawn.hpp"
#include "solver/compass.hpp"
#include "solver/gains.hpp"
#include "solver/search.hpp"
#include "support/yard.hpp"
#include "verify/shipped.hpp"

namespace pushdown::never_stuck_test {
namespace {

using namespace solver;

struct Thoroughness {
    Work exploring;  ///< From the start, from each checkpoint, and from a respawn at each.
    int one_in;      ///< Of the worlds that are found, those that are tried.
    Work patience;   ///< With each of them.
};

constexpr Thoroughness quick{4'000, 20, 3'000'000};
constexpr Thoroughness wide{200'000, 1, 3'000'000};

class Survey {
public:
    Survey(const Level& level, const Thoroughness& thoroughness)
        : puzzle_{level, shipped_tuning()}, thoroughness_(thoroughness) {}

    /// Call with each world of a way through the level, which gives the order of its checkpoints.
    void follow(const World& world) {
        note(world);
        if (std::ranges::count(checkpoints_, world.checkpoint) > 0) return;
        checkpoints_.push_back(world.checkpoint);
        roots_.insert(roots_.end(), {world, respawned(world)});
    }

    /// Describes each world that the hero cannot get on from.
    std::vector<std::string> traps() {
        for (const World& root : roots_) {
            const auto look = [&](const World& world) { return note(world), false; };
            search(root, {look, [](const World&) { return 0.0; }, end_.most_hits},
                   thoroughness_.exploring);
        }
        std::vector<std::string> found;
        Dice dice{Seed{1}};
        for (const auto& [place, world] : places_)
            if (dice.one_in(thoroughness_.one_in) && !gets_on(world, Respawn::will_do))
                found.push_back("at " + describe(world));
        std::set<std::optional<ThingId>> tried;
        while (!respawns_.empty()) {  // Trying one may find more.
            const World world = std::move(respawns_.front());
            respawns_.pop_front();
            if ((tried.insert(world.checkpoint).second || dice.one_in(thoroughness_.one_in)) &&
                !gets_on(world, Respawn::will_not_do))
                found.push_back("after a respawn at " + describe(world));
        }
        return found;
    }

    std::size_t places() const { return places_.size(); }

private:
    enum class Respawn : std::uint8_t { will_do, will_not_do };

    /// All that outlasts a death.
    using Lasting = std::tuple<std::optional<ThingId>, std::vector<ThingId>, std::vector<bool>>;

    /// Where the hero stands, what is switched on, and what is open or has crumbled nearby.
    using Place = std::tuple<Cell, Lasting, std::vector<std::size_t>, std::vector<Tile>>;

    static Lasting lasting(const World& world) {
        std::vector<bool> kept;
        kept.reserve(world.fixtures.size());
        for (const FixtureData& fixture : world.fixtures) kept.push_back(fixture.kept);
        return {world.checkpoint, world.taken, kept};
    }

    World respawned(World world) const {
        restart({world, puzzle_.level, puzzle_.tuning});
        return world;
    }

    void note_respawn(const World& world) {
        if (seen_.insert(lasting(world)).second) respawns_.push_back(respawned(world));
    }

    void note(const World& world) {
        const Mover& hero = world.hero.mover;
        if (!hero.grounded || world.cleared || !world.tick.every({4})) return;
        std::vector<Tile> near;
        puzzle_.level.zones.any_in(hero.box().grown(2 * tile_size), [&](FixtureId id) {
            near.push_back(world.fixtures[index_of(id)].tile);
            return false;
        });
        const Cell patch{cell_of(hero.feet.x, 2 * tile_size), cell_before(hero.feet.y)};
        if (places_
                .try_emplace({patch, lasting(world), Gains{puzzle_, world}.switched_on, near},
                             world)
                .second)
            note_respawn(world);
    }

    /// One that the way through never touches comes before them all.
    std::ptrdiff_t rank(const World& world) const {
        const auto found = std::ranges::find(checkpoints_, world.checkpoint);
        return found == checkpoints_.end() ? -1 : found - checkpoints_.begin();
    }

    /// To the exit or a later checkpoint. What can hurt the hero can be let do so until a respawn.
    bool gets_on(World from, Respawn respawn) {
        from.hero.health = puzzle_.tuning.get<HurtTuning>().health;
        Target target = end_;
        target.reached = [&](const World& world) {
            const bool is_hurt = world.score.hits_taken > from.score.hits_taken;
            if (rank(world) <= rank(from) && (!is_hurt || respawn != Respawn::will_do))
                return world.cleared;
            note_respawn(world);
            return true;
        };
        return search(from, target, thoroughness_.patience);
    }

    bool search(const World& from, const Target& target, Work most) const {
        Search search{puzzle_, from, target, Seed{1}};
        while (!search.over() && search.work() < most) search.advance({.batch = 4});
        return search.way().has_value();
    }

    static std::string describe(const World& world) {
        const Vec2 feet = world.hero.mover.feet;
        return fmt::format("({:.0f}, {:.0f})", feet.x, feet.y);
    }

    Puzzle puzzle_;
    Thoroughness thoroughness_;
    Target end_ = level_end(puzzle_, begin(puzzle_.level, puzzle_.tuning));
    std::vector<std::optional<ThingId>> checkpoints_;
    std::vector<World> roots_;
    std::map<Place, World> places_;
    std::set<Lasting> seen_;
    std::deque<World> respawns_;
};

TEST_CASE("never stuck: in any stage that has fixtures") {
    const bool is_wide = std::getenv("PUSHDOWN_WIDE_SURVEY") != nullptr;
    for (const Stage& stage : shipped_assets().stages) {
        INFO(stage.name);
        Simulation game{load_map(shipped_assets(), stage.name).level, shipped_tuning()};
        if (game.level().fixtures.empty()) continue;
        Survey survey{game.level(), is_wide ? wide : quick};
        for (Replay replay = shipped_replay(stage.name); replay.play(game);)
            survey.follow(game.world());
        for (const std::string& trap : survey.traps()) FAIL_CHECK("stuck ", trap);
        CHECK(survey.places() > game.level().fixtures.size());
    }
}

std::vector<std::string> traps_in(const Yard& yard) {
    Survey survey{yard.level, {5'000, 1, 5'000}};
    survey.follow(yard.world);
    return survey.traps();
}

TEST_CASE("the survey finds a pit with no way out, and a checkpoint at its foot") {
    const auto pit_with = [](std::string_view foot) {
        constexpr std::string_view shaft = "#..####";
        return Yard{"...@..E", shaft, shaft, shaft, shaft, shaft, shaft,    shaft,
                    shaft,     shaft, shaft, shaft, shaft, foot,  "#######"};
    };
    CHECK(traps_in(pit_with("#^.####")).empty());
    CHECK(traps_in(pit_with("#..####")).at(0).starts_with("at"));
    CHECK(traps_in(pit_with("#^C####")).at(0).starts_with("after a respawn"));
}

}  // namespace
}  // namespace pushdown::never_stuck_test
