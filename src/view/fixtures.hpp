// Draws lifts, doors, switches, crumbling blocks, crushers and conveyors.
#pragma once

#include "view/landscape.hpp"
#include "view/subject.hpp"

namespace pushdown {

class Mender;

void need_fixture_tags(Mender& mender);

/// Those that show on the screen.
std::vector<FixtureId> fixtures_in_view(const Viewpoint& view);

void draw_fixtures(const Painter& painter, const Viewpoint& view, const Landscape& landscape);

}  // namespace pushdown
