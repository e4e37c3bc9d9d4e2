#include "view/landscape.hpp"

#include <cmath>

#include "view/warp.hpp"

namespace pushdown {

/// One layer being drawn.
struct Landscape::Pass {
    const Landscape& landscape;
    const Painter& painter;
    const View& view;
    Point origin;  ///< Where the layer's top left is on the canvas.
    Tint tint;
    Canvas& canvas = painter.canvas;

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

    static Transform at(Point point) { return {{1.0 * point.x, 1.0 * point.y}}; }

    bool is_broken(Cell cell) const { return std::ranges::binary_search(view.broken, cell); }

    const Image& image_of(const Scenery::TileArt& art) const {
        return landscape.pictures_.of_tiles[art.picture];
    }

    void put(TileRef tile, Point corner) const {
        const Scenery& scenery = landscape.scenery_;
        const auto& art = scenery.tiles[tile.tile()];
        const auto& shown = showing(tile);
        if (tile.flip() == Flip{} && !art.fits_cell && art.size() == shown.size() &&
            tint.colour == Tint{}.colour) {  // Nearly every tile.
            const Point top_left =
                corner + art.offset +
                Point{0, static_cast<int>(scenery.cell_size.y) - art.source.height};
            canvas.draw(image_of(shown), shown.source,
                        {top_left.x, top_left.y, art.source.width, art.source.height},
                        {.tint = faded(tint.colour, tint.opacity)});
            return;
        }
        draw_warped(canvas, image_of(shown), shown.source,
                    at(corner) * art.in_cell(tile.flip(), scenery.cell_size, shown), tint);
    }

    void operator()(const Scenery::Tiles& layer) const {
        const Scenery& scenery = landscape.scenery_;
        const Point cell = rounded(scenery.cell_size);
        const Point end = canvas.size() - origin;
        const double overhang = landscape.overhang_;
        const Cell first{std::max(0, cell_of(-origin.x - overhang, cell.x)),
                         std::max(0, cell_of(-origin.y - overhang, cell.y))};
        const Cell last{std::min(scenery.columns - 1, cell_of(end.x + overhang, cell.x)),
                        std::min(scenery.rows - 1, cell_of(end.y + overhang, cell.y))};
        if (first.column > last.column) return;
        for (int down = 0; down <= last.row - first.row; ++down) {
            const int row = scenery.draws_upward ? last.row - down : first.row + down;
            const int start = row * scenery.columns;
            const std::span seen = between(layer.placed, start + first.column, start + last.column,
                                           &Scenery::Tiles::Placed::index);
            for (std::size_t across = 0; across < seen.size(); ++across) {
                const auto [index, tile] =
                    seen[scenery.draws_leftward ? seen.size() - 1 - across : across];
                const int column = index - start;
                if (tile.tile() == 0 || (tile.breakable() && is_broken({column + layer.shift.column,
                                                                        row + layer.shift.row})))
                    continue;
                put(tile, origin + Point{column * cell.x, row * cell.y});
            }
        }
    }

    void operator()(const Scenery::Backdrop& backdrop) const {
        const Collage& picture = landscape.pictures_.backdrops[backdrop.picture];
        const auto [width, height] = picture.size();
        const double seconds = std::chrono::duration<double>{view.time}.count();
        Point first = origin + rounded({std::fmod(backdrop.drift * seconds, width * 1000.0), 0});
        if (backdrop.repeats_x) first.x = first.x % width - width;
        if (backdrop.repeats_y) first.y = first.y % height - height;
        const Point last{backdrop.repeats_x ? canvas.size().x : first.x,
                         backdrop.repeats_y ? canvas.size().y : first.y};
        for (int y = first.y; y <= last.y; y += height)
            for (int x = first.x; x <= last.x; x += width) picture.draw(canvas, {x, y}, tint);
    }

    /// In the game's font, at the nearest whole multiple of its size that is not larger.
    void write(const Scenery::Words& words, Vec2 size, const Transform& place,
               double opacity) const {
        constexpr int font_size = 10;
        constexpr int widest = 1 << 14;
        const double scale = std::max(1, words.pixel_size / font_size);
        const Vec2 room = size * (1 / scale);
        const int most =
            words.wraps ? static_cast<int>(std::clamp<double>(room.x, font_size, widest)) : widest;
        const auto lines = painter.wrap(words.text, most, words.text.size() + 1);
        double top =
            (room.y - Painter::line_height * static_cast<double>(lines.size())) * words.alignment.y;
        for (const std::string& line : lines) {
            // With a margin, since keys and accents stand taller than their line.
            constexpr int margin = 4;
            const int width = painter.width(line);
            const Point extent{width + 2 * margin, Painter::line_height + 2 * margin};
            const Transform placed =
                place * Transform{{}, {scale, 0}, {0, scale}} *
                at(rounded({(room.x - width) * words.alignment.x - margin, top - margin}));
            top += Painter::line_height;
            if (!is_seen(placed.bounds({1.0 * extent.x, 1.0 * extent.y}))) continue;

            Canvas strip{extent};
            Painter{strip, painter.art, painter.prompts}.write(
                line, {margin, margin}, {.colour = words.colour, .outline = std::nullopt});
            draw_warped(canvas, strip.image(), strip.image().bounds(), placed,
                        {.opacity = opacity});
        }
    }

    bool is_seen(const Box& box) const {
        return box.overlaps({0, 0, 1.0 * canvas.size().x, 1.0 * canvas.size().y});
    }

    void operator()(const Scenery::Props& layer) const {
        for (const auto& prop : layer.props) {
            if (prop.breaks_with && is_broken(*prop.breaks_with)) continue;
            const Transform place = at(origin) * prop.place;
            const double opacity = tint.opacity * prop.opacity;
            if (const auto* tile = std::get_if<TileRef>(&prop.content)) {
                const auto& art = showing(*tile);
                draw_warped(canvas, image_of(art), art.source,
                            place * art.in_box(tile->flip(), prop.size), {tint.colour, opacity});
            } else if (is_seen(place.bounds(prop.size).grown(screen_size.x))) {
                write(std::get<Scenery::Words>(prop.content), prop.size, place, opacity);
            }
        }
    }
};

Landscape::Landscape(Scenery scenery)
    : scenery_(std::move(scenery)), pictures_(load_pictures(scenery_)) {
    const Vec2 cell = scenery_.cell_size;
    for (const auto& art : std::span{scenery_.tiles}.subspan(scenery_.tiles.empty() ? 0 : 1)) {
        for (const bool diagonal : {false, true}) {
            const Box box = art.in_cell({.diagonal = diagonal}, cell, art).bounds(art.size());
            overhang_ =
                std::max({overhang_, -box.left, -box.top, box.right - cell.x, box.bottom - cell.y});
        }
    }
}

void Landscape::draw(const Painter& painter, const View& view,
                     std::span<const Scenery::Layer> layers) const {
    const Vec2 corner{1.0 * view.corner.x, 1.0 * view.corner.y};
    const Vec2 from_origin =
        corner + Vec2{screen_size.x / 2.0, screen_size.y / 2.0} - scenery_.parallax_origin;
    for (const auto& layer : layers) {
        const Vec2 lag{from_origin.x * (1 - layer.parallax.x),
                       from_origin.y * (1 - layer.parallax.y)};
        const Point origin = rounded(layer.offset - corner + (view.parallax ? lag : Vec2{}));
        std::visit(Pass{*this, painter, view, origin, {layer.tint, layer.opacity}}, layer.content);
    }
}

void Landscape::draw_behind(const Painter& painter, const View& view) const {
    painter.canvas.clear(scenery_.background.value_or(colour::night) | 0xff000000U);
    draw(painter, view, std::span{scenery_.layers}.first(scenery_.layers_behind_actors));
}

void Landscape::draw_in_front(const Painter& painter, const View& view) const {
    draw(painter, view, std::span{scenery_.layers}.subspan(scenery_.layers_behind_actors));
}

bool Landscape::has_look(FixtureId fixture) const {
    const auto& looks = scenery_.fixture_looks;
    return index_of(fixture) < looks.size() && looks[index_of(fixture)].has_value();
}

void Landscape::draw_look(const Painter& painter, FixtureId fixture, Point corner,
                          std::chrono::milliseconds time) const {
    const View view{.time = time};
    Pass{*this, painter, view, corner, {}}(
        Scenery::Props{{*scenery_.fixture_looks[index_of(fixture)]}});
}

Canvas Landscape::picture(const Art& art) const {
    Canvas canvas{
        rounded({scenery_.columns * scenery_.cell_size.x, scenery_.rows * scenery_.cell_size.y})};
    const Painter painter{canvas, art, default_prompts()};
    draw(painter, {.parallax = false}, scenery_.layers);
    return canvas;
}

}  // namespace pushdown
