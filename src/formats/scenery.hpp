// How a map looks: its visible layers, with groups flattened, in drawing order.
#pragma once

#include <chrono>
#include <optional>
#include <variant>

#include "formats/image.hpp"
#include "game/geometry.hpp"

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
    std::uint32_t bits = 0;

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
        bool breakable = false;  ///< It is not drawn in a cell that has been broken.
    };

    struct Tiles {
        std::vector<TileRef> cells;  ///< Row by row, for the whole map.
    };

    struct Backdrop {
        std::size_t picture = 0;
        bool repeats_x = false;
        bool repeats_y = false;
        double drift = 0;  ///< Pixels a second, to the right.
    };

    /// Tile objects that place nothing in the game.
    struct Props {
        struct Prop {
            TileRef tile;
            Rect place;  ///< The flipped tile fills this; its TileArt::offset is already counted.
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
    std::optional<Pixel> background;

    /// A layer is moved by (the view's centre - this) * (1 - its parallax).
    Vec2 parallax_origin;

    std::vector<Picture> pictures;
    std::vector<TileArt> tiles;
    std::vector<Layer> layers;
    std::size_t layers_behind_actors = 0;  ///< Those up to the object layer that holds `start`.
};

}  // namespace pushdown
