// Draws a map's layers as Tiled shows them.
#pragma once

#include <span>

#include "game/fixtures/fixture_data.hpp"
#include "view/pictures.hpp"
#include "view/text.hpp"

namespace pushdown {

class Landscape {
public:
    /// Loads the scenery's pictures.
    explicit Landscape(Scenery scenery);

    struct View {
        Point corner;
        std::chrono::milliseconds time{};
        std::span<const Cell> broken;
        bool parallax = true;
    };

    void draw_behind(const Painter& painter, const View& view) const;
    void draw_in_front(const Painter& painter, const View& view) const;

    /// Whether the fixture was placed as a tile, and that tile with its top left at `corner`.
    bool has_look(FixtureId fixture) const;
    void draw_look(const Painter& painter, FixtureId fixture, Point corner,
                   std::chrono::milliseconds time) const;

    /// The whole map at 1x, as tmxrasterizer draws it.
    Canvas picture(const Art& art) const;

private:
    struct Pass;

    void draw(const Painter& painter, const View& view,
              std::span<const Scenery::Layer> layers) const;

    Scenery scenery_;
    Pictures pictures_;
    double overhang_ = 0;  ///< How far the largest tile can reach out of its cell.
};

}  // namespace pushdown
