// A sprite sheet: a PNG and the JSON that Aseprite exports with it.
#pragma once

#include <chrono>
#include <functional>
#include <map>

#include "formats/asset_folders.hpp"
#include "formats/image.hpp"

namespace pushdown {

struct Frame {
    Rect source;   ///< In the sheet's image.
    Point offset;  ///< Of `source` within the cell, when the frame was trimmed.
    Point cell;    ///< The frame's size before trimming.
    std::chrono::milliseconds duration;
    std::map<std::string, Rect, std::less<>> slices;  ///< Within the cell.
};

struct Animation {
    std::vector<std::size_t> frames;  ///< In playing order, with reverse and ping-pong unrolled.
    bool loops = true;                ///< If not, the last frame stays.
};

struct Sheet {
    Path file;
    Image image;
    std::vector<Frame> frames;
    std::map<std::string, Animation, std::less<>> tags;  ///< By lower-case name.

    bool has(std::string_view tag) const { return tags.contains(tag); }

    /// These throw a FileError that names a missing tag or slice.
    const Animation& animation(std::string_view tag) const;
    const Frame& frame(std::string_view tag, std::chrono::milliseconds age = {}) const;
    std::chrono::milliseconds length(std::string_view tag) const;
    Point point(const Frame& frame, std::string_view slice) const;  ///< Its top left.
};

Sheet read_sheet(const Path& json, const AssetFolders& folders = {});

}  // namespace pushdown
