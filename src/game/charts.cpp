#include "game/charts.hpp"

#include "game/world.hpp"

namespace pushdown {

std::vector<Chart> world_charts() {
    std::vector charts{Chart{*body_type.chart, "body"}, Chart{*arms_type.chart, "arms"}};
    for (const Species* species : all_species())
        charts.push_back({*species->machine->chart, species->name});
    for (const FixtureKind* kind : all_fixture_kinds())
        charts.push_back({*kind->machine->chart, kind->name});
    return charts;
}

}  // namespace pushdown
