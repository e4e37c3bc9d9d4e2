#include "view/pictures.hpp"

namespace pushdown {
namespace {

using TileArt = Scenery::TileArt;

/// For each picture, its tiles that the map can show.
std::vector<std::vector<TileArt*>> tiles_in_use(Scenery& scenery) {
    std::vector<bool> placed(scenery.tiles.size() + 1);
    const auto note = [&](const Scenery::Props::Prop& prop) {
        if (const auto* tile = std::get_if<TileRef>(&prop.content)) placed[tile->tile()] = true;
    };
    for (const auto& layer : scenery.layers) {
        if (const auto* tiles = std::get_if<Scenery::Tiles>(&layer.content))
            for (const auto& each : tiles->placed) placed[each.tile.tile()] = true;
        if (const auto* props = std::get_if<Scenery::Props>(&layer.content))
            std::ranges::for_each(props->props, note);
    }
    for (const auto& look : scenery.fixture_looks)
        if (look) note(*look);

    std::vector<bool> shown = placed;
    for (std::size_t tile = 1; tile < scenery.tiles.size(); ++tile)
        if (placed[tile])
            for (const auto& step : scenery.tiles[tile].animation) shown[step.tile] = true;
    std::vector<std::vector<TileArt*>> by_picture(scenery.pictures.size());
    for (std::size_t tile = 1; tile < scenery.tiles.size(); ++tile)
        if (shown[tile]) by_picture[scenery.tiles[tile].picture].push_back(&scenery.tiles[tile]);
    return by_picture;
}

bool take_less_room(std::span<TileArt* const> tiles, const Image& whole) {
    double area = 0;
    for (const TileArt* tile : tiles) area += tile->size().x * tile->size().y;
    return area < 1.0 * whole.width * whole.height;
}

Image cut_out(const Image& whole, Rect area) {
    Image part{area.width, area.height,
               std::vector<Pixel>(static_cast<std::size_t>(area.width) * area.height)};
    for (std::ptrdiff_t y = 0; y < area.height; ++y)
        std::copy_n(whole.pixels.begin() + (area.y + y) * whole.width + area.x, area.width,
                    part.pixels.begin() + y * area.width);
    return part;
}

}  // namespace

Pictures load_pictures(Scenery& scenery) {
    std::vector<bool> is_backdrop(scenery.pictures.size());
    for (const auto& layer : scenery.layers)
        if (const auto* backdrop = std::get_if<Scenery::Backdrop>(&layer.content))
            is_backdrop[backdrop->picture] = true;

    const auto tiles = tiles_in_use(scenery);
    Pictures pictures{std::vector<Image>(tiles.size()), std::vector<Collage>(tiles.size())};
    for (std::size_t index = 0; index < scenery.pictures.size(); ++index) {
        const auto& [file, transparent] = scenery.pictures[index];
        Image image = read_image(file);
        if (transparent) std::ranges::replace(image.pixels, *transparent, Pixel{});
        if (is_backdrop[index]) pictures.backdrops[index] = Collage{image};
        if (!take_less_room(tiles[index], image)) {
            pictures.of_tiles[index] = std::move(image);
            continue;
        }
        for (TileArt* tile : tiles[index]) {
            tile->picture = pictures.of_tiles.size();
            tile->source = pictures.of_tiles.emplace_back(cut_out(image, tile->source)).bounds();
        }
    }
    return pictures;
}

}  // namespace pushdown
