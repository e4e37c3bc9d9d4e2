// The player's two files. No fault in them stops the game, and none costs the player a file.
#pragma once

#include <vector>

#include "formats/file.hpp"
#include "formats/save_format.hpp"

namespace pushdown {

class Saves {
public:
    /// Loads what the folder holds. An empty path means that the system has no folder to offer.
    explicit Saves(Path folder, ParcelsOf parcels_of = {});

    Settings settings;
    Progress progress;

    /// Adds what has changed here to what the files now hold, since another copy of the game may
    /// have saved too. That copy's progress comes in; its settings wait for the next launch. A
    /// write that fails is tried again by the next call.
    void save();

    /// What the player has yet to be told, as ASCII sentences.
    std::vector<std::string> take_notices();

private:
    template <class Value>
    struct File {
        std::string name;
        Value (*decode)(std::string_view);
        Value saved;           ///< This copy's own, when it last loaded or saved.
        bool guarded = false;  ///< It holds something that a save would destroy.
    };

    /// Nothing if it is missing or bad.
    template <class Value>
    std::optional<Value> load(File<Value>& file);
    template <class Value>
    void store(File<Value>& file, Value& value);

    /// These two give what the file should hold.
    static Settings reconcile(const Settings& theirs, const Settings& saved, const Settings& mine);
    Progress reconcile(Progress theirs, const Progress& saved, Progress& mine) const;

    Path folder_;
    ParcelsOf parcels_of_;
    File<Settings> settings_file_{"settings.json", decode_settings};
    File<Progress> progress_file_{"progress.json", decode_progress};
    std::vector<std::string> notices_;
    bool told_of_failure_ = false;
};

}  // namespace pushdown
