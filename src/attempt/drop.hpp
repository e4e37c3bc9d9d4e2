// The files and folders that were dropped at one time, with their zips unpacked.
#pragma once

#include <span>
#include <vector>

#include "formats/zip.hpp"

namespace pushdown {

class Drop {
public:
    /// A page hands over copies, which are the game's to remove. A desktop's files are the user's.
    enum class Holds : std::uint8_t { originals, copies };

    /// Throws what is wrong.
    Drop(std::span<const Path> dropped, Holds holds);

    std::vector<Path> picked;  ///< The files that were themselves dropped, in order of name.
    std::vector<Path> files;   ///< Those, and then all that is in the folders and zips.
    Path assets;               ///< The folder that is laid out as assets/ is. Empty if none is.

    /// Whether the file lasts only as long as this does.
    bool is_copy(const Path& file) const;

    /// Takes the folders that are of no interest out of a message.
    std::string shortened(std::string message) const;

private:
    /// A private folder, which is made when first used, and removed with all that is in it.
    class Scratch {
    public:
        Scratch() = default;
        Scratch(Scratch&& other) noexcept { path.swap(other.path); }
        Scratch& operator=(Scratch&& other) noexcept {
            path.swap(other.path);
            return *this;
        }
        ~Scratch();

        Path operator/(const Path& name);

        Path path;
    };

    void take(std::span<const Path> dropped, Holds holds);
    Path take_over(const Path& copy);
    void add(const Path& item);
    void add_folder(const Path& folder, Tally& tally);
    void gather_parts(std::vector<Path>& items);

    Scratch scratch_;
    Tally tally_;
    Path beside_;  ///< The folder that they were dropped from.
};

}  // namespace pushdown
