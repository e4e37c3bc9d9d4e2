// Notices when files are saved, and remembers what was wrong with the last save.
#pragma once

#include <functional>
#include <vector>

#include "formats/file.hpp"

namespace pushdown {

class FileWatch {
public:
    explicit FileWatch(std::vector<Path> files);

    /// Calls `load` if a file has changed, and says whether it then succeeded. A FileError from it
    /// becomes the problem until a later call succeeds.
    bool reload(const std::function<void()>& load);

    /// Empty when all is well.
    const std::string& problem() const { return problem_; }

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size;

        bool operator==(const Stamp&) const = default;
    };

    std::vector<Stamp> stamps() const;

    std::vector<Path> files_;
    std::vector<Stamp> seen_ = stamps();
    std::string problem_;
    int looks_while_broken_ = 0;
};

}  // namespace pushdown
