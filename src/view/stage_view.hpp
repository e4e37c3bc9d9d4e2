// The whole picture of a world in play. It follows the world tick by tick, and never changes it.
#pragma once

#include "view/camera.hpp"
#include "view/effects.hpp"
#include "view/hero_view.hpp"
#include "view/landscape.hpp"
#include "view/text.hpp"

namespace pushdown {

struct ViewOptions {
    bool shake = true;
    bool flashes = true;
    bool stacks = true;
    bool hud = true;
};

class StageView {
public:
    StageView(const Art& art, Scenery scenery, const Subject& subject);

    /// Starts afresh, after the world has jumped to another place or time.
    void cut(const Subject& subject);

    /// Call after each step of the world.
    void follow(const Subject& subject);

    /// `blend` is how far the frame is from the last tick but one, 0, to the last, 1.
    Viewpoint viewpoint(const Subject& subject, const ViewOptions& options = {},
                        double blend = 1) const;
    void draw(const Painter& painter, const Subject& subject, const ViewOptions& options = {},
              double blend = 1) const;

private:
    const Art* art_;
    Landscape landscape_;
    Camera camera_;
    Effects effects_;
    HeroView hero_;
    Timer opening_;
};

}  // namespace pushdown
