#include "game/charts.hpp"

#include "game/world.hpp"

namespace pushdown {

const fsm::Transition* Chart::find(const fsm::Transition& taken) const {
    const std::string_view to = taken.op == fsm::Op::pop ? "" : taken.to;
    for (const std::string_view from : {taken.from, std::string_view{}}) {
        const auto found = std::ranges::find(transitions, fsm::Transition{taken.op, from, to});
        if (found != transitions.end()) return &*found;
    }
    return nullptr;
}

std::vector<Chart> world_charts() {
    std::vector charts{Chart::of<Body, BodyInterrupt>("body"),
                       Chart::of<Arms, ArmsInterrupt>("arms")};
    for_each_mind([&]<class Kind>(const Kind& mind) {
        using Struck = decltype(mind.struck(std::declval<Beast&>(), std::declval<Blow>()));
        using Spawned = Next<Clear<typename Kind::First>>;
        charts.push_back(Chart::of<Kind, Struck, Spawned>(Kind::species.name));
    });
    return charts;
}

}  // namespace pushdown
