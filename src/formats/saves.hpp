// The player's two files. No fault in them stops the game, and none costs the player a file.
#pragma once

#include <vector>

#include "formats/file.hpp"
#include "formats/progress.hpp"
#include "settings/settings.hpp"

namespace pushdown {

class Saves {
public:
    /// Loads what the folder holds. An empty path means that the system has no folder to offer.
    explicit Saves(Path folder);

    Settings settings;
    Progress progress;

    /// Writes whichever of the two differs from its file. A write that fails is tried again by
    /// the next call.
    void save();

    /// What the player has yet to be told, as ASCII sentences.
    std::vector<std::string> take_notices();

private:
    template <class Value>
    struct File {
        std::string name;
        Value content;         ///< As last read or written.
        bool guarded = false;  ///< It holds something that a save would destroy.
    };

    template <class Value>
    Value load(File<Value>& file, Value (*decode)(std::string_view));
    template <class Value>
    void store(File<Value>& file, const Value& value);
    bool write(const std::string& name, std::string_view text) const;

    Path folder_;
    File<Settings> settings_file_{"settings.json"};
    File<Progress> progress_file_{"progress.json"};
    std::vector<std::string> notices_;
    bool told_of_failure_ = false;
};

}  // namespace pushdown
