#include "formats/image.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <cstring>
#include <memory>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

// Every PNG starts with these bytes, and then its width and its height.
constexpr std::string_view png_start{"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16};
constexpr std::size_t header_size = png_start.size() + 8;

std::uint32_t first_number(std::string_view bytes) {
    std::uint32_t number = 0;
    std::memcpy(&number, bytes.data(), sizeof number);
    return SDL_SwapBE32(number);
}

/// SDL_image does not notice the end of a file, and can read the chunks before the pixels for ever.
bool reaches_pixels(std::string_view png) {
    for (std::uint64_t at = 8; at + 8 <= png.size();) {
        const std::string_view length_and_type = png.substr(static_cast<std::size_t>(at), 8);
        if (length_and_type.ends_with("IDAT")) return true;
        at += std::uint64_t{12} + first_number(length_and_type);
    }
    return false;
}

Point size_in_header(std::string_view png, const Path& file) {
    if (png.empty()) throw FileError(file, "the file is empty");
    if (png.size() < header_size || !png.starts_with(png_start))
        throw FileError(file, "this is not a PNG image; save it as PNG");

    const std::size_t width = first_number(png.substr(png_start.size()));
    const std::size_t height = first_number(png.substr(png_start.size() + 4));
    if (width == 0 || height == 0) throw FileError(file, "the image is damaged: it has no pixels");
    if (width > limits::image_side || height > limits::image_side ||
        width * height > limits::image_pixels)
        throw FileError(
            file, fmt::format("the image is {} x {} pixels: the limit is {} a side, {} in all",
                              width, height, limits::image_side, limits::image_pixels));
    return {static_cast<int>(width), static_cast<int>(height)};
}

Surface surface_over(const Image& image) {
    return {SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Pixel*>(image.pixels.data()), image.width,
                                               image.height, 32, image.width * int{sizeof(Pixel)},
                                               SDL_PIXELFORMAT_ARGB8888),
            SDL_FreeSurface};
}

Image with_palette(SDL_Surface& surface) {
    Image image{.width = surface.w, .height = surface.h, .palette = std::vector<Pixel>(256)};
    const SDL_Palette& colours = *surface.format->palette;
    for (int index = 0; index < std::min(colours.ncolors, 256); ++index) {
        const auto [red, green, blue, alpha] = colours.colors[index];
        image.palette[index] = Pixel{alpha} << 24 | Pixel{red} << 16 | Pixel{green} << 8 | blue;
    }
    if (Uint32 clear = 0; SDL_GetColorKey(&surface, &clear) == 0) image.palette[clear % 256] = 0;

    image.indices.resize(static_cast<std::size_t>(surface.w) * surface.h);
    for (std::ptrdiff_t y = 0; y < surface.h; ++y)
        std::copy_n(static_cast<const Uint8*>(surface.pixels) + y * surface.pitch, surface.w,
                    &image.indices[y * surface.w]);
    return image;
}

/// A grey PNG with a transparent shade, which SDL_image takes for 16-bit colour.
Image from_grey_and_alpha(const SDL_Surface& surface) {
    Image image{surface.w, surface.h};
    image.pixels.reserve(static_cast<std::size_t>(surface.w) * surface.h);
    for (std::ptrdiff_t y = 0; y < surface.h; ++y) {
        const Uint8* pair = static_cast<const Uint8*>(surface.pixels) + y * surface.pitch;
        for (int x = 0; x < surface.w; ++x, pair += 2)
            image.pixels.push_back(Pixel{pair[1]} << 24 | pair[0] * 0x010101U);
    }
    return image;
}

/// A stream that grows `bytes`: SDL's own memory streams have a fixed size.
SDL_RWops stream_into(std::string& bytes) {
    SDL_RWops stream{};
    stream.hidden.unknown.data1 = &bytes;
    stream.seek = [](SDL_RWops*, Sint64, int) -> Sint64 { return 0; };
    stream.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    return stream;
}

}  // namespace

Point read_image_size(const Path& file) {
    return size_in_header(read_start(file, header_size), file);
}

Image read_image(const Path& file, Palette palette) {
    const std::string png = read_file(file, limits::image_bytes);
    size_in_header(png, file);
    if (!reaches_pixels(png)) throw FileError(file, "the image is damaged: its end is missing");

    const Surface decoded(
        IMG_LoadTyped_RW(SDL_RWFromConstMem(png.data(), static_cast<int>(png.size())), 1, "PNG"),
        SDL_FreeSurface);
    if (!decoded) throw FileError(file, fmt::format("the image is damaged: {}", SDL_GetError()));
    if (palette == Palette::keep && decoded->format->format == SDL_PIXELFORMAT_INDEX8)
        return with_palette(*decoded);

    if (decoded->format->BytesPerPixel == 2) return from_grey_and_alpha(*decoded);

    Image image{decoded->w, decoded->h,
                std::vector<Pixel>(static_cast<std::size_t>(decoded->w) * decoded->h)};
    const Surface argb = surface_over(image);
    SDL_SetSurfaceBlendMode(decoded.get(), SDL_BLENDMODE_NONE);
    if (!argb || SDL_BlitSurface(decoded.get(), nullptr, argb.get(), nullptr) != 0)
        throw FileError(file, SDL_GetError());
    return image;
}

void write_png(const Path& file, const Image& image) {
    const Surface surface = surface_over(image);
    std::string png;
    SDL_RWops stream = stream_into(png);
    if (!surface || IMG_SavePNG_RW(surface.get(), &stream, 0) != 0)
        throw FileError(file, fmt::format("cannot make the image: {}", SDL_GetError()));
    write_file(file, png);
}

}  // namespace pushdown
