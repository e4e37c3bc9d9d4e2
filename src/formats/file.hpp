// Reading and writing whole files, and saying what is wrong with one.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pushdown {

using Path = std::filesystem::path;

/// Reads "FILE:LINE: cause", or "FILE: cause" where no line is known.
class FileError : public std::runtime_error {
public:
    FileError(const Path& file, std::string_view cause);
    FileError(const Path& file, std::size_t line, std::string_view cause);
};

/// All text in the program is UTF-8, whatever the system's own encoding of paths.
std::string to_text(const Path& path);
Path to_path(std::string_view text);

/// Refuses a file of more than `most_bytes`.
std::string read_file(const Path& file, std::size_t most_bytes);

/// The first `count` bytes, or all of a shorter file.
std::string read_start(const Path& file, std::size_t count);

/// Replaces the file in one step: whatever goes wrong, it has either its old or its new content.
/// A device or a pipe is written to, not replaced.
void write_file(const Path& file, std::string_view content);

}  // namespace pushdown
