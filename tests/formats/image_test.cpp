#include "formats/image.hpp"

#include "formats/refusal.hpp"
#include "support/temp_folder.hpp"

namespace pushdown::image_test {
namespace {

using namespace std::string_view_literals;

TEST_CASE("an image comes back from a PNG with every colour and opacity") {
    const TempFolder folder;
    const Image image{
        3, 2, {0xff102030, 0x80ff0000, 0x00000000, 0x01020304, 0xffffffff, 0xff0000ff}};
    write_png(folder / "a.png", image);
    CHECK(read_image_size(folder / "a.png") == Point{3, 2});
    CHECK(read_image(folder / "a.png").bounds() == image.bounds());
    CHECK(read_image(folder / "a.png").pixels == image.pixels);
}

TEST_CASE("an indexed image keeps its transparent colour") {
    constexpr auto clear_then_blue =
        "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x00\x02\x00"
        "\x00\x00\x01\x01\x03\x00\x00\x00\xce\xec\xed\xc9\x00\x00\x00\x06\x50\x4c\x54\x45\xff"
        "\x00\x00\x00\x00\xff\x6c\xa1\xfd\x8e\x00\x00\x00\x01\x74\x52\x4e\x53\x00\x40\xe6\xd8"
        "\x66\x00\x00\x00\x0a\x49\x44\x41\x54\x78\xda\x63\x70\x00\x00\x00\x42\x00\x41\x84\xbf"
        "\x8e\x62\x00\x00\x00\x00\x49\x45\x4e\x44\xae\x42\x60\x82"sv;
    const TempFolder folder;
    const Image image = read_image(folder.write("a.png", clear_then_blue));
    CHECK((image.pixels.at(0) >> 24) == 0);
    CHECK(image.pixels.at(1) == 0xff0000ff);
}

TEST_CASE("a broken image is named, and a huge one is refused by its header") {
    const TempFolder folder;
    write_png(folder / "a.png", {40, 40, std::vector<Pixel>(1600, 0xff112233)});
    const std::string png = read_file(folder / "a.png", 9999);
    const auto read = [&](std::string_view bytes) { read_image(folder.write("b.png", bytes)); };
    const auto sized = [&](std::string_view size) { return std::string(png).replace(16, 8, size); };

    CHECK_REFUSED(read(""), "b.png: the file is empty");
    CHECK_REFUSED(read("GIF89a and so on, and so on"), "not a PNG image");
    CHECK_REFUSED(read(png.substr(0, png.size() - 30)), "b.png: the image is damaged");
    CHECK_REFUSED(read(png.substr(0, 33) + std::string{"\0\0\0\4tEXtab"sv}), "its end is missing");
    CHECK_REFUSED(read(sized("\0\0\0\0\0\0\0\1"sv)), "it has no pixels");
    CHECK_REFUSED(read(sized("\0\1\0\0\0\0\0\1"sv)), "the image is 65536 x 1 pixels: the limit");
    CHECK_REFUSED(read(sized("\0\0\x40\0\0\0\x40\0"sv)), "the image is 16384 x 16384 pixels");
}

}  // namespace
}  // namespace pushdown::image_test
