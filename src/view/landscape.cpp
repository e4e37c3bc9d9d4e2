#include "view/landscape.hpp"

#include <cmath>

namespace pushdown {

void Landscape::Picture::trim() {
    const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * image.width; };
    const auto empty = [&](int y) {
        return std::all_of(row(y), row(y + 1), [](Pixel pixel) { return pixel >> 24 == 0; });
    };
    int bottom = height;
    while (top < bottom && empty(top)) ++top;
    while (top < bottom && empty(bottom - 1)) --bottom;
    image = {image.width, bottom - top, {row(top), row(bottom)}};
}

/// One layer being drawn.
struct Landscape::Pass {
    const Landscape& landscape;
    Canvas& canvas;
    const View& view;
    Point origin;  ///< Where the layer's top left is on the canvas.
    Pixel tint;

    const Scenery::TileArt& showing(TileRef tile) const {
        const auto& tiles = landscape.scenery_.tiles;
        const auto& art = tiles[tile.tile()];
        std::chrono::milliseconds length{};
        for (const auto& step : art.animation) length += step.duration;
        if (length.count() <= 0) return art;
        auto left = view.time % length;
        for (const auto& step : art.animation) {
            if (left < step.duration) return tiles[step.tile];
            left -= step.duration;
        }
        return art;
    }

    void put(const Scenery::TileArt& art, Flip flip, Rect place) const {
        place.x += origin.x;
        place.y += origin.y;
        canvas.draw(landscape.pictures_[art.picture].image, art.source, place, {flip, tint});
    }

    void operator()(const Scenery::Tiles& layer) const {
        const Scenery& scenery = landscape.scenery_;
        const int overhang = landscape.overhang_;
        const Point last = canvas.size() - origin;
        const int last_row = std::min(scenery.rows - 1, cell_of(last.y + overhang));
        const int last_column = std::min(scenery.columns - 1, cell_of(last.x + overhang));
        for (int row = std::max(0, cell_of(-origin.y - overhang)); row <= last_row; ++row) {
            for (int column = std::max(0, cell_of(-origin.x - overhang)); column <= last_column;
                 ++column) {
                const TileRef tile =
                    layer.cells[static_cast<std::size_t>(row) * scenery.columns + column];
                if (tile.tile() == 0) continue;
                if (scenery.tiles[tile.tile()].breakable &&
                    std::ranges::binary_search(view.broken, Cell{column, row}))
                    continue;
                const auto& art = showing(tile);
                Point size{art.source.width, art.source.height};
                if (tile.flip().diagonal) size = {size.y, size.x};
                put(art, tile.flip(),
                    {column * tile_size + art.offset.x,
                     (row + 1) * tile_size - size.y + art.offset.y, size.x, size.y});
            }
        }
    }

    void operator()(const Scenery::Backdrop& backdrop) const {
        const auto& [image, top, height] = landscape.pictures_[backdrop.picture];
        const double seconds = std::chrono::duration<double>{view.time}.count();
        Point first =
            origin + rounded({std::fmod(backdrop.drift * seconds, image.width * 1000.0), 0});
        if (backdrop.repeats_x) first.x = first.x % image.width - image.width;
        if (backdrop.repeats_y) first.y = first.y % height - height;
        const Point last{backdrop.repeats_x ? canvas.size().x : first.x,
                         backdrop.repeats_y ? canvas.size().y : first.y};
        for (int y = first.y; y <= last.y; y += height)
            for (int x = first.x; x <= last.x; x += image.width)
                canvas.draw(image, image.bounds(), {x, y + top, image.width, image.height},
                            {.tint = tint});
    }

    void operator()(const Scenery::Props& layer) const {
        for (const auto& prop : layer.props) put(showing(prop.tile), prop.tile.flip(), prop.place);
    }
};

Landscape::Landscape(Scenery scenery) : scenery_(std::move(scenery)) {
    std::vector<bool> has_tiles(scenery_.pictures.size());
    for (std::size_t tile = 1; tile < scenery_.tiles.size(); ++tile)
        has_tiles[scenery_.tiles[tile].picture] = true;
    for (const auto& [file, transparent] : scenery_.pictures) {
        Image image = read_image(file);
        if (transparent) std::ranges::replace(image.pixels, *transparent, Pixel{});
        const int height = image.height;
        pictures_.push_back({std::move(image), 0, height});
        if (!has_tiles[pictures_.size() - 1]) pictures_.back().trim();
    }
    for (const auto& art : scenery_.tiles) {
        const int shift = std::max(std::abs(art.offset.x), std::abs(art.offset.y));
        overhang_ =
            std::max(overhang_, std::max(art.source.width, art.source.height) - tile_size + shift);
    }
}

void Landscape::draw(Canvas& canvas, const View& view,
                     std::span<const Scenery::Layer> layers) const {
    const Vec2 corner{1.0 * view.corner.x, 1.0 * view.corner.y};
    const Vec2 from_origin =
        corner + Vec2{screen_size.x / 2.0, screen_size.y / 2.0} - scenery_.parallax_origin;
    for (const auto& layer : layers) {
        const Vec2 lag{from_origin.x * (1 - layer.parallax.x),
                       from_origin.y * (1 - layer.parallax.y)};
        const Point origin = rounded(layer.offset - corner + (view.parallax ? lag : Vec2{}));
        std::visit(Pass{*this, canvas, view, origin, faded(layer.tint, layer.opacity)},
                   layer.content);
    }
}

void Landscape::draw_behind(Canvas& canvas, const View& view) const {
    canvas.clear(scenery_.background.value_or(colour::night) | 0xff000000U);
    draw(canvas, view, std::span{scenery_.layers}.first(scenery_.layers_behind_actors));
}

void Landscape::draw_in_front(Canvas& canvas, const View& view) const {
    draw(canvas, view, std::span{scenery_.layers}.subspan(scenery_.layers_behind_actors));
}

Image Landscape::picture() const {
    Canvas canvas{{scenery_.columns * tile_size, scenery_.rows * tile_size}};
    draw(canvas, {.parallax = false}, scenery_.layers);
    return std::move(canvas).image();
}

}  // namespace pushdown
