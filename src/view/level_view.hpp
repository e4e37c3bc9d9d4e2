// The whole picture of a world in play. It follows the world tick by tick, and never changes it.
#pragma once

#include "view/camera.hpp"
#include "view/effects.hpp"
#include "view/hero_view.hpp"
#include "view/labels.hpp"
#include "view/landscape.hpp"

namespace pushdown {

struct ViewOptions {
    bool shake = true;
    bool flashes = true;
    bool stacks = true;
    bool hud = true;
    int headroom = 0;           ///< The hero is kept out of this much of the top of the screen.
    std::vector<Rect> covered;  ///< By what the caller will draw; labels keep out.
    const Apparition* ghost = nullptr;
};

class LevelView {
public:
    LevelView(const Art& art, Scenery scenery, const Subject& subject);

    /// Starts afresh, after the world has jumped to another place or time.
    void cut(const Subject& subject);

    /// Call after each step of the world.
    void follow(const Subject& subject);

    /// `blend` is how far the frame is from the last tick but one, 0, to the last, 1.
    Viewpoint viewpoint(const Subject& subject, const ViewOptions& options = {},
                        double blend = 1) const;
    std::vector<Label> labels(const Painter& painter, const Viewpoint& view,
                              const ViewOptions& options = {}) const;
    void draw(const Painter& painter, const Subject& subject, const ViewOptions& options = {},
              double blend = 1) const;

private:
    const Art* art_;
    Landscape landscape_;
    Camera camera_;
    Effects effects_;
    HeroView hero_;
    std::vector<HeroView> rivals_;  ///< As World::rivals.
    Timer opening_;
    Timer checkpoint_remark_;
};

}  // namespace pushdown
