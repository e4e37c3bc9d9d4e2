// The tilesets of a map, and the way from Tiled's tile numbers to Scenery::tiles.
#pragma once

#include "formats/tiled/draft.hpp"
#include "formats/tiled/marking.hpp"

namespace pushdown::tiled {

/// A tile's number within one file, with its flips in the top four bits.
using Gid = std::uint32_t;

inline constexpr Gid flip_bits = 0xe0000000;
inline constexpr Gid number_bits = 0x0fffffff;

/// What a tile means, where Scenery::TileArt is how it looks.
struct TileFacts {
    Element tileset;
    Element element;  ///< Only a tile with something to say has one.
    Marking marking;
    bool has_class = false;
    bool has_shapes = false;  ///< From the tile collision editor.
};

/// For each tile id, its place in Scenery::tiles, or 0 where a collection has a gap.
using Tileset = std::vector<std::uint32_t>;

/// A map and a template each number the tiles in their own way: tilesets by their first gid.
/// One whose file or image is missing is an error only once a tile of it is used.
using Numbering = std::map<Gid, std::variant<const Tileset*, MissingFile>>;

class Tilesets {
public:
    explicit Tilesets(Draft& draft);

    /// Reads the tilesets of a map or a template.
    const Numbering& read(Element owner);

    const TileFacts& facts(TileRef tile) const { return facts_[tile.tile()]; }

private:
    Tileset read_tileset(Element tileset);
    Tileset cut_image(Element tileset);
    Tileset collect_images(Element tileset);
    std::uint32_t add(Element tileset, std::size_t picture, Rect source);
    void read_tile(Element tile, const Tileset& places);
    void count_ids(Element tileset, std::size_t count);

    Draft& draft_;
    std::map<Element, Tileset> tilesets_;
    std::map<Element, Numbering> numberings_;
    std::vector<TileFacts> facts_;
    std::size_t entries_ = 0;
    std::size_t ids_ = 0;
};

/// Nothing if no tileset has the tile.
std::optional<TileRef> find_tile(const Numbering& numbering, Gid gid);

/// The cause to give when find_tile finds nothing.
std::string unknown_tile(Gid gid);

}  // namespace pushdown::tiled
