#include "view/canvas.hpp"

#include <doctest/doctest.h>

#include <random>

#include "formats/blend.hpp"
#include "view/collage.hpp"

namespace pushdown::canvas_test {
namespace {

constexpr Pixel opaque = 0xff000000;

/// Draws "abc/def", a letter to a pixel, and reads the canvas back in the same way.
std::string drawn(Point size, Rect area, Flip flip = {}) {
    Image letters{3, 2};
    for (Pixel letter = 'a'; letter <= 'f'; ++letter) letters.pixels.push_back(opaque | letter);
    Canvas canvas{size};
    canvas.clear('.');
    Canvas by_palette = canvas;
    canvas.draw(letters, letters.bounds(), area, {flip});
    by_palette.draw({3, 2, {}, {0, 1, 2, 3, 4, 5}, letters.pixels}, letters.bounds(), area, {flip});
    CHECK(by_palette.image().pixels == canvas.image().pixels);
    std::string text;
    for (int index = 0; const Pixel pixel : canvas.image().pixels) {
        if (index > 0 && index % size.x == 0) text += '/';
        text += static_cast<char>(pixel);
        ++index;
    }
    return text;
}

Pixel laid(Pixel top, Pixel bottom, const Paint& paint = {}) {
    Canvas canvas{{1, 1}};
    canvas.clear(bottom);
    canvas.draw({1, 1, {top}}, {0, 0, 1, 1}, {0, 0, 1, 1}, paint);
    return canvas.image().pixels[0];
}

}  // namespace

TEST_CASE("a picture is flipped diagonally first, as Tiled does it") {
    CHECK(drawn({3, 2}, {0, 0, 3, 2}) == "abc/def");
    CHECK(drawn({3, 2}, {0, 0, 3, 2}, {.horizontal = true}) == "cba/fed");
    CHECK(drawn({3, 2}, {0, 0, 3, 2}, {.vertical = true}) == "def/abc");
    CHECK(drawn({2, 3}, {0, 0, 2, 3}, {.diagonal = true}) == "ad/be/cf");
    CHECK(drawn({2, 3}, {0, 0, 2, 3}, {.horizontal = true, .diagonal = true}) == "da/eb/fc");
    CHECK(drawn({2, 3}, {0, 0, 2, 3}, {true, true, true}) == "fc/eb/da");
}

TEST_CASE("a picture is clipped at every edge, flipped or not") {
    CHECK(drawn({3, 2}, {-1, -1, 3, 2}) == "ef./...");
    CHECK(drawn({3, 2}, {1, 1, 3, 2}) == ".../.ab");
    CHECK(drawn({3, 2}, {-1, -1, 3, 2}, {true, true}) == "ba./...");
    CHECK(drawn({3, 2}, {3, 0, 3, 2}) == ".../...");
    CHECK(drawn({3, 2}, {2, 0, -2, 2}) == ".../...");
}

TEST_CASE("a picture stretches by repeating pixels") {
    CHECK(drawn({6, 2}, {0, 0, 6, 2}) == "aabbcc/ddeeff");
    CHECK(drawn({3, 3}, {0, -1, 3, 4}) == "abc/def/def");
}

TEST_CASE("pixels blend by their alpha, tint and silhouette") {
    CHECK(laid(0x00ffffff, 0xff102030) == 0xff102030);
    CHECK(laid(0x80ff0000, 0xff0000ff) == 0xff80007f);
    CHECK(laid(0x80ff0000, 0) == 0x80ff0000);
    CHECK(laid(0xffff8040, opaque, {.tint = 0xff80ff00}) == 0xff808000);
    CHECK(laid(0xff123456, opaque, {.silhouette = colour::white}) == colour::white);
    CHECK(laid(0x00123456, opaque, {.silhouette = colour::white}) == opaque);
}

TEST_CASE("a whole row on an opaque canvas blends as each of its pixels does alone") {
    std::mt19937 random{1};
    Image row{4096, 1};
    for (int x = 0; x < row.width; ++x) row.pixels.push_back(static_cast<Pixel>(random()));
    for (const Pixel bottom : {0xff000000, 0xffffffff, 0xff7f8001}) {
        Canvas canvas{{row.width, 1}};
        canvas.clear(bottom);
        canvas.draw(row, row.bounds(), row.bounds());
        std::vector<Pixel> expected = row.pixels;
        for (Pixel& pixel : expected) pixel = over(pixel, bottom);
        CHECK(canvas.image().pixels == expected);
    }
}

TEST_CASE("a collage looks like the picture that it was cut from, wherever it is put") {
    std::mt19937 random{2};
    Image sparse{101, 70, std::vector<Pixel>(7070)};
    for (int dot = 0; dot < 12; ++dot)
        sparse.pixels[random() % 7070] = static_cast<Pixel>(random());
    sparse.pixels.back() = colour::gold;
    for (const Point at : {Point{0, 0}, {-33, -5}, {40, 31}, {-100, -69}}) {
        Canvas whole{{120, 80}};
        Canvas pieced{{120, 80}};
        whole.draw(sparse, sparse.bounds(), {at.x, at.y, sparse.width, sparse.height});
        Collage{sparse}.draw(pieced, at, {});
        CHECK(whole.image().pixels == pieced.image().pixels);
    }
}

}  // namespace pushdown::canvas_test
