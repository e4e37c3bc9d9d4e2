#include "formats/tiled/tilesets.hpp"

#include <fmt/format.h>

#include <limits>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::tiled {
namespace {

constexpr int most_pixels = limits::image_side;

std::size_t id_of(Element element, const char* attribute) {
    return element.whole(attribute, 0, limits::tileset_tiles - 1);
}

std::uint32_t place_of(const Tileset& places, std::size_t id) {
    return id < places.size() ? places[id] : 0;
}

}  // namespace

Tilesets::Tilesets(Draft& draft) : draft_(draft), facts_(1) {
    draft.map.scenery.tiles.resize(1);
}

const Numbering& Tilesets::read(Element owner) {
    if (const auto known = numberings_.find(owner); known != numberings_.end())
        return known->second;
    Numbering& numbering = numberings_[owner];
    for (const Element entry : owner.children("tileset")) {
        if (++entries_ > limits::map_files)
            throw entry.error(too_many("tilesets", limits::map_files));
        const Gid first = entry.whole("firstgid", 1, number_bits);
        try {
            const Element tileset =
                entry.has("source") ? draft_.open(entry, "source", "tileset") : entry;
            if (!tilesets_.contains(tileset)) tilesets_[tileset] = read_tileset(tileset);
            numbering[first] = &tilesets_[tileset];
        } catch (const MissingFile& missing) {
            numbering.insert_or_assign(first, missing);
        }
    }
    return numbering;
}

Tileset Tilesets::read_tileset(Element tileset) {
    auto& arts = draft_.map.scenery.tiles;
    const std::size_t first = arts.size();
    Tileset places = tileset.child("image") ? cut_image(tileset) : collect_images(tileset);
    for (const Element tile : tileset.children("tile")) read_tile(tile, places);

    const Element shift = tileset.child("tileoffset");
    const Point offset{shift.whole("x", -most_pixels, most_pixels, 0),
                       shift.whole("y", -most_pixels, most_pixels, 0)};
    const bool fits_cell = tileset.text("tilerendersize") == "grid";
    const bool keeps_aspect = tileset.text("fillmode") == "preserve-aspect-fit";
    for (Scenery::TileArt& art : std::span(arts).subspan(first)) {
        art.offset = offset;
        art.fits_cell = fits_cell;
        art.keeps_aspect = keeps_aspect;
    }
    return places;
}

// Like Tiled, this counts tiles by the image as it is now, not by the sizes that were saved.
Tileset Tilesets::cut_image(Element tileset) {
    const Draft::Picture picture = draft_.picture(tileset.child("image"));
    const int width = tileset.whole("tilewidth", 1, most_pixels);
    const int height = tileset.whole("tileheight", 1, most_pixels);
    const int margin = tileset.whole("margin", 0, most_pixels, 0);
    const int spacing = tileset.whole("spacing", 0, most_pixels, 0);

    Tileset places;
    for (int y = margin; y + height <= picture.size.y; y += height + spacing)
        for (int x = margin; x + width <= picture.size.x; x += width + spacing) {
            count_ids(tileset, 1);
            places.push_back(add(tileset, picture.index, {x, y, width, height}));
        }
    return places;
}

Tileset Tilesets::collect_images(Element tileset) {
    Tileset places;
    for (const Element tile : tileset.children("tile")) {
        if (!tile.child("image")) continue;
        const auto [picture, size] = draft_.picture(tile.child("image"));
        const Rect source{tile.whole("x", 0, most_pixels, 0), tile.whole("y", 0, most_pixels, 0),
                          tile.whole("width", 1, most_pixels, size.x),
                          tile.whole("height", 1, most_pixels, size.y)};
        if (!source.fits_in(size))
            throw tile.error(fmt::format("the tile {} reaches outside its {} x {} image",
                                         quote(tile.text("id")), size.x, size.y));

        const std::size_t id = id_of(tile, "id");
        if (id >= places.size()) {
            count_ids(tileset, id + 1 - places.size());
            places.resize(id + 1);
        }
        places[id] = add(tileset, picture, source);
    }
    return places;
}

std::uint32_t Tilesets::add(Element tileset, std::size_t picture, Rect source) {
    draft_.map.scenery.tiles.push_back({picture, source});
    facts_.push_back({tileset});
    return static_cast<std::uint32_t>(facts_.size() - 1);
}

void Tilesets::read_tile(Element tile, const Tileset& places) {
    const std::uint32_t place = place_of(places, id_of(tile, "id"));
    if (place == 0) return;  // Tiled keeps what it knew of tiles that an image has lost.

    TileFacts& facts = facts_[place];
    facts.element = tile;
    facts.has_class = !tile.type().empty();
    facts.has_shapes = static_cast<bool>(tile.child("objectgroup").child("object"));
    facts.marking = marking_of(tile);

    auto& animation = draft_.map.scenery.tiles[place].animation;
    for (const Element frame : tile.child("animation").children("frame")) {
        const std::uint32_t shown = place_of(places, id_of(frame, "tileid"));
        if (shown == 0) throw frame.must_be("tileid", "a tile of this tileset");

        // In Tiled, a frame of no length is where the animation stops for good.
        constexpr int longest = std::numeric_limits<int>::max();
        const int duration = frame.whole("duration", 0, longest);
        animation.push_back({shown, std::chrono::milliseconds(duration == 0 ? longest : duration)});
    }
}

void Tilesets::count_ids(Element tileset, std::size_t count) {
    ids_ += count;
    if (ids_ > limits::tileset_tiles)
        throw tileset.error(too_many("tiles in tilesets", limits::tileset_tiles));
}

std::optional<TileRef> find_tile(const Numbering& numbering, Gid gid) {
    const Gid number = gid & number_bits;
    if (number == 0) return TileRef{};
    const auto after = numbering.upper_bound(number);
    if (after == numbering.begin()) return std::nullopt;
    const auto& [first, tileset] = *std::prev(after);
    if (const auto* missing = std::get_if<MissingFile>(&tileset)) throw MissingFile{*missing};
    const std::uint32_t place = place_of(*std::get<const Tileset*>(tileset), number - first);
    if (place == 0) return std::nullopt;
    return TileRef{place | (gid & flip_bits)};
}

std::string unknown_tile(Gid gid) {
    return fmt::format(
        "unknown tile \"{}\": it is in no tileset, or lies outside its tileset's image",
        gid & number_bits);
}

}  // namespace pushdown::tiled
