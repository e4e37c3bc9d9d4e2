// Makes inputs by walking the chart at random, and works out the checksum on the way.
#include "workload.hpp"

#include <random>
#include <utility>
#include <variant>

namespace pushdown::bench {
namespace {

using Random = std::mt19937;
using State = std::variant<Standing, Ducking, Jumping, Diving, Hurting>;

class Walker {
public:
    Walker() { enter(Standing{}); }

    const Actor& actor() const { return actor_; }

    Input stay() {
        std::visit([&](auto& state) { state.work(actor_); }, state_);
        return {.down = is<Ducking>()};
    }

    Input move(Random& random) {
        if (is<Hurting>()) {
            state_ = interrupted_;
            return {.recovered = true};
        }
        if (random() % 8 == 0) {
            interrupted_ = state_;
            return enter(Hurting{}, {.hit = true});
        }
        const bool heads = random() % 2 == 0;
        if (is<Standing>())
            return heads ? enter(Jumping{}, {.jump = true}) : enter(Ducking{}, {.down = true});
        if (is<Jumping>() && heads) return enter(Diving{}, {.down = true});
        return enter(Standing{}, {.landed = !is<Ducking>()});
    }

private:
    template <class Kind>
    bool is() const {
        return std::holds_alternative<Kind>(state_);
    }

    Input enter(auto state, Input cause = {}) {
        state.enter(actor_);
        state_ = state;
        return cause;
    }

    Actor actor_;
    State state_;
    State interrupted_;
};

}  // namespace

Workload make_workload(std::size_t actors, int percent) {
    Random random{1};
    std::vector<Walker> walkers(actors);
    const auto walk = [&](std::size_t ticks, int chance) {
        std::vector<Input> inputs;
        while (ticks-- > 0) {
            for (Walker& walker : walkers) {
                const bool moves = std::cmp_less(random() % 100, chance);
                inputs.push_back(moves ? walker.move(random) : walker.stay());
            }
        }
        return inputs;
    };
    Workload workload{actors, percent, walk(6, 50), walk(inputs_per_run / actors, percent)};
    for (const Walker& walker : walkers)
        workload.checksum = add_to_checksum(workload.checksum, walker.actor());
    return workload;
}

std::vector<Entrant>& entrants() {
    static std::vector<Entrant> all;
    return all;
}

}  // namespace pushdown::bench
