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

/// The whole map at 1x, with its fixtures as they are in that world.
Canvas whole_picture(const Landscape& landscape, const Subject& subject, const Art& art);

}  // namespace pushdown
