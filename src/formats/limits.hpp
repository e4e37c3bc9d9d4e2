// How much a file may ask for. Each limit is far above real use, and is checked before the memory
// that it guards is taken. docs/files.md lists them for people.
#pragma once

#include <cstddef>

#include "game/ticks.hpp"

namespace pushdown::limits {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

// Images.
inline constexpr std::size_t image_bytes = 64 * mebibyte;
inline constexpr std::size_t image_side = 16'384;
inline constexpr std::size_t image_pixels = 32 * mebibyte;

// A map, with its tilesets and templates.
inline constexpr std::size_t map_bytes = 64 * mebibyte;
inline constexpr std::size_t map_marks = 3'000'000;  ///< Tags and attributes, or JSON's values.
inline constexpr std::size_t map_json_depth = 256;
inline constexpr std::size_t map_files = 4'096;
inline constexpr std::size_t map_image_pixels = 4 * image_pixels;
inline constexpr std::size_t map_tiles = 4'000'000;

/// Layers times tiles. A layer never unpacks to more than its stated size, at 4 bytes a tile.
inline constexpr std::size_t layer_tiles = 32'000'000;
inline constexpr std::size_t layers = 1'024;
inline constexpr std::size_t group_depth = 64;
inline constexpr std::size_t tileset_tiles = 500'000;
inline constexpr std::size_t objects = 100'000;
inline constexpr int least_tile_side = 4;
inline constexpr int most_tile_side = 256;
inline constexpr std::size_t object_parts = 2'000'000;  ///< Points and properties, with templates'.
inline constexpr std::size_t shape_points = 1'000;
inline constexpr std::size_t collision_pieces = 2'000'000;  ///< Each within a cell; slopes' points.
inline constexpr std::size_t collision_steps = 2 * layer_tiles;  ///< Cells that shapes reach into.
inline constexpr std::size_t picture_pixels = 256 * mebibyte;    ///< For `check --picture`.
inline constexpr std::size_t text_bytes = 1'000;                 ///< Of a sign or a title.
inline constexpr int coordinate = 100'000'000;                   ///< Pixels, either side of zero.
inline constexpr int parallax = 100;                             ///< Either side of zero.
inline constexpr std::size_t warnings = 50;

// Sheets.
inline constexpr std::size_t sheet_bytes = 4 * mebibyte;
inline constexpr std::size_t json_depth = 32;
inline constexpr std::size_t json_items = 4'096;  ///< In one list, so also frames and tags.
inline constexpr std::size_t slices = 64;
inline constexpr std::size_t played_frames = 100'000;  ///< Of all tags, with repeats unrolled.

// Sounds and tunes.
inline constexpr std::size_t audio_bytes = 64 * mebibyte;
inline constexpr int tune_rate = 384'000;  ///< Samples a second.

// Fonts.
inline constexpr std::size_t font_bytes = 16 * mebibyte;  ///< Packed, and unpacked.
inline constexpr int glyph_side = 64;

// Tuning.
inline constexpr std::size_t tuning_bytes = 256 * kibibyte;
inline constexpr std::size_t toml_marks = 4'000;  ///< Dots and brackets: all that can nest.

// The list of stages.
inline constexpr std::size_t stage_list_bytes = 256 * kibibyte;
inline constexpr std::size_t stages = 200;
inline constexpr std::size_t stage_name_bytes = 64;
inline constexpr int acts = 99;

// What is dropped on the game at one time, with its zips unpacked.
inline constexpr std::size_t brought_bytes = 128 * mebibyte;
inline constexpr std::size_t brought_files = 10'000;  ///< Folders count too.
inline constexpr std::size_t zip_name_bytes = 1'000;
inline constexpr int zip_depth = 32;

// Scripts.
inline constexpr std::size_t script_bytes = 128 * mebibyte;
inline constexpr int script_hours = 100;
inline constexpr int ticks_per_hour = 60 * 60 * ticks_per_second;
inline constexpr int script_ticks = script_hours * ticks_per_hour;

// Links.
inline constexpr std::size_t link_characters = 100'000;
inline constexpr std::size_t link_bytes = 256 * kibibyte;  ///< Unpacked.
inline constexpr int link_hours = 1;

}  // namespace pushdown::limits
