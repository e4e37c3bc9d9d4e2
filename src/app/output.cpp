#include "app/output.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"

namespace pushdown {
namespace {

namespace fs = std::filesystem;

/// By any name or link, and whether or not it has been made yet.
bool same_file(const Path& one, const Path& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing) ||
           fs::weakly_canonical(fs::absolute(one)) ==
               fs::weakly_canonical(fs::absolute(other), missing);
}

bool is_within(const Path& file, const Path& folder) {
    for (Path above = fs::canonical(file); above.has_relative_path(); above = above.parent_path())
        if (same_file(above, folder)) return true;
    return false;
}

}  // namespace

void Output::require(const Path& file, std::span<const Path> inputs, const Assets& assets) const {
    require_writable(file);
    if (is_stream(file)) return;
    const auto refuse = [&](std::string_view because) {
        throw FileError{
            file, fmt::format("{}, and {} would overwrite it; give another name", because, option)};
    };
    if (std::ranges::any_of(inputs, [&](const Path& input) { return same_file(file, input); }))
        refuse("this command already uses it");
    if (!has_content(file)) return;
    if (!is_kind(file)) refuse(fmt::format("it is not {}", kind));
    if (is_within(file, assets.built_in) || is_within(file, assets.top()))
        refuse("it is among the game's assets");
}

void require_drawable(const Path& map, Vec2 size) {
    if (size.x * size.y > limits::picture_pixels)
        throw FileError{map, fmt::format("too large for a picture: {} x {} pixels, and the limit "
                                         "is {} in all",
                                         size.x, size.y, limits::picture_pixels)};
}

bool is_png(const Path& file) {
    constexpr std::string_view signature = "\x89PNG";
    return read_start(file, signature.size()) == signature;
}

}  // namespace pushdown
