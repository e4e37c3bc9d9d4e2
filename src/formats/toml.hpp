// What the readers of TOML share.
#pragma once

#include <toml++/toml.h>

#include "formats/file.hpp"

namespace pushdown {

/// Throws a FileError that quotes the line.
toml::table parse_toml(std::string_view text, const Path& file);

/// The whole line on which a place begins.
std::string_view line_of(std::string_view text, const toml::source_region& place);

}  // namespace pushdown
