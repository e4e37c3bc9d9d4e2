// Reading and writing whole files, and saying what is wrong with one.
#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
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

/// Throws now what write_file would throw later, and leaves nothing behind.
void require_writable(const Path& file);

/// A device, a pipe or one of the program's own streams.
bool is_stream(const Path& file);

/// Whether write_file would destroy anything.
bool has_content(const Path& file);

/// For run.txt, the first of run-001.txt, run-002.txt and so on that is free.
Path numbered(const Path& file);

/// Waits until no other copy of the game holds the folder, and holds it while it lives. The system
/// lets go if the game dies. A folder that cannot be locked is used without.
class FolderLock {
public:
    explicit FolderLock(const Path& folder);

private:
    std::shared_ptr<std::FILE> held_;
};

}  // namespace pushdown
