#include "view/pictures.hpp"

#include <doctest/doctest.h>

#include "support/temp_folder.hpp"

namespace pushdown::pictures_test {

TEST_CASE("of a tileset, only the tiles that are placed and their frames are kept") {
    const TempFolder folder;
    const std::vector pixels{colour::red, colour::gold, colour::green, colour::cyan, colour::white};
    write_png(folder / "tiles.png", {5, 1, pixels});
    Scenery scenery{.pictures = {{folder / "tiles.png"}}, .tiles = {{}}};
    for (int x = 0; x < 5; ++x) scenery.tiles.push_back({.source = {x, 0, 1, 1}});
    scenery.tiles[1].animation = {{3, std::chrono::milliseconds{100}}};
    scenery.layers = {{Scenery::Tiles{{{0, {1}}}}}, {Scenery::Props{{{TileRef{4}}}}}};
    scenery.fixture_looks = {Scenery::Props::Prop{TileRef{5}}};

    const Pictures pictures = load_pictures(scenery);
    for (const std::size_t tile : {1, 3, 4, 5}) {
        const Image& image = pictures.of_tiles.at(scenery.tiles[tile].picture);
        CHECK(scenery.tiles[tile].source == image.bounds());
        CHECK(image.pixels == std::vector{pixels[tile - 1]});
    }
    CHECK(pictures.of_tiles.at(scenery.tiles[2].picture).pixels.empty());
}

}  // namespace pushdown::pictures_test
