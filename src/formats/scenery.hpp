// How a map looks: its visible layers, with groups flattened, in drawing order.
#pragma once

#include <chrono>
#include <optional>
#include <variant>

#include "formats/image.hpp"
#include "formats/transform.hpp"

namespace pushdown {

/// Diagonal swaps x and y, and is applied before the other two.
struct Flip {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;

    bool operator==(const Flip&) const = default;
};

/// A place in Scenery::tiles and a Flip, packed as Tiled packs them. Tile 0 is no tile.
struct TileRef {
    static constexpr std::uint32_t breakable_bit = 1U << 28;  ///< Tiled has it for hexagons.

    std::uint32_t bits = 0;

    bool breakable() const { return (bits & breakable_bit) != 0; }
    std::size_t tile() const { return bits & 0x0fffffffU; }
    Flip flip() const {
        return {(bits >> 31 & 1U) != 0, (bits >> 30 & 1U) != 0, (bits >> 29 & 1U) != 0};
    }
};

struct Scenery {
    struct Picture {
        Path file;
        std::optional<Pixel> transparent;  ///< An opaque colour that the map asks to leave out.
    };

    struct TileArt {
        struct Step {
            std::size_t tile;
            std::chrono::milliseconds duration;
        };

        std::size_t picture = 0;
        Rect source;
        Point offset;  ///< From the usual place, which is bottom left on the cell's bottom left.
        std::vector<Step> animation;
        bool fits_cell = false;  ///< In a tile layer it is drawn at the cell's size, not its own.
        bool keeps_aspect = false;  ///< Drawn at another size, it is centred and not stretched.

        Vec2 size() const { return {1.0 * source.width, 1.0 * source.height}; }

        /// From the tile's own pixels to a box of this size whose top left is (0, 0).
        Transform in_box(Flip flip, Vec2 box) const;

        /// The same for a cell, which the tile may reach out of. `shown` is this tile, or a frame
        /// of its animation.
        Transform in_cell(Flip flip, Vec2 cell, const TileArt& shown) const;
    };

    struct Tiles {
        struct Placed {
            int index;  ///< Of its cell, counted row by row.
            TileRef tile;
        };

        std::vector<Placed> placed;  ///< By index. Most of a layer is empty, and is left out.

        /// From a tile to where it collides. A breakable one is gone once that breaks.
        Cell shift;
    };

    struct Backdrop {
        std::size_t picture = 0;
        bool repeats_x = false;
        bool repeats_y = false;
        double drift = 0;  ///< Pixels a second, to the right.
    };

    struct Words {
        std::string text;
        Pixel colour = 0xff000000;
        int pixel_size = 16;
        bool wraps = false;
        Vec2 alignment;  ///< From 0, for left and top, to 1.
    };

    /// Tile objects and text objects that place nothing in the game.
    struct Props {
        struct Prop {
            std::variant<TileRef, Words> content;
            Vec2 size;
            Transform place;  ///< From a box of that size to the layer.
            double opacity = 1;
            std::optional<Cell> breaks_with;
        };

        std::vector<Prop> props;
    };

    struct Layer {
        std::variant<Tiles, Backdrop, Props> content;
        Vec2 offset;
        Vec2 parallax{1, 1};
        double opacity = 1;
        Pixel tint = 0xffffffff;
    };

    int columns = 0;
    int rows = 0;
    Vec2 cell_size{tile_size, tile_size};
    bool draws_leftward = false;
    bool draws_upward = false;
    std::optional<Pixel> background;

    /// A layer is moved by (the view's centre - this) * (1 - its parallax).
    Vec2 parallax_origin;

    std::vector<Picture> pictures;
    std::vector<TileArt> tiles;
    std::vector<Layer> layers;

    /// By FixtureId: the tile that each was placed as, if any, from the fixture's top left.
    std::vector<std::optional<Props::Prop>> fixture_looks;
    std::size_t layers_behind_actors = 0;  ///< Those up to the object layer that holds `start`.
};

}  // namespace pushdown
