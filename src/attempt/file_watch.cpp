#include "attempt/file_watch.hpp"

#include <utility>

namespace pushdown {

FileWatch::FileWatch(std::vector<Path> files) : files_(std::move(files)) {}

std::vector<FileWatch::Stamp> FileWatch::stamps() const {
    std::vector<Stamp> all;
    all.reserve(files_.size());
    std::error_code missing;  // A missing file has a stamp too, and loading it says the rest.
    for (const Path& file : files_)
        all.push_back({last_write_time(file, missing), file_size(file, missing)});
    return all;
}

bool FileWatch::reload(const std::function<void()>& load) {
    // The fix may be to a file that only the broken version names, so that is tried now and then.
    constexpr int looks_between_tries = 8;
    const bool try_again = !problem_.empty() && ++looks_while_broken_ % looks_between_tries == 0;
    const auto before = std::exchange(seen_, stamps());
    if (seen_ == before && !try_again) return false;
    try {
        load();
        problem_.clear();
    } catch (const FileError& error) {
        problem_ = error.what();
    }
    return problem_.empty();
}

}  // namespace pushdown
