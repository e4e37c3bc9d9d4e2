#include "formats/dropped_files.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace pushdown {
namespace {

std::string lower_name(const Path& file) {
    return lower_case(to_text(file.filename()));
}

int last_names_in_common(const Path& one, const Path& other) {
    if (!one.has_filename() || lower_name(one) != lower_name(other)) return 0;
    return 1 + last_names_in_common(one.parent_path(), other.parent_path());
}

}  // namespace

DroppedFiles::DroppedFiles(std::span<const Path> files) {
    for (const Path& file : files) by_name_[lower_name(file)].push_back(file);
}

std::span<const Path> DroppedFiles::named_as(const Path& file) const {
    const auto found = by_name_.find(lower_name(file));
    return found == by_name_.end() ? std::span<const Path>{} : found->second;
}

bool DroppedFiles::has(const Path& file) const {
    return std::ranges::count(named_as(file), file) > 0;
}

Path DroppedFiles::namesake(const Path& name) const {
    std::vector<Path> best;
    int most = 0;
    for (const Path& file : named_as(name)) {
        const int common = last_names_in_common(name, file);
        if (common > most) best.clear();
        if (common >= most) best.push_back(file);
        most = std::max(most, common);
    }
    if (best.size() > 1)
        throw FileError{best[0], "this and " + to_text(best[1]) +
                                     " have the same name; drop only the one that is meant"};
    return best.empty() ? Path{} : best.front();
}

}  // namespace pushdown
