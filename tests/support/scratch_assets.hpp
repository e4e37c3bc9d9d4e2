// The game's assets in a folder of the test's own, with levels that any tuning can play.
#pragma once

#include "attempt/stage.hpp"
#include "support/sounds.hpp"
#include "support/temp_folder.hpp"

namespace pushdown {

/// Every stage is the corridor: spikes to the left of the start, a parcel and the exit to its
/// right.
struct ScratchAssets {
    ScratchAssets() {
        namespace fs = std::filesystem;
        const Path source = PUSHDOWN_SOURCE_DIR;
        for (const char* part : {"sprites", "music", "tuning.toml", "icon.png"})
            fs::copy(source / "assets" / part, assets.built_in / part);
        copy_sounds(assets.built_in);
        fs::copy(source / "tests/support/levels", levels);
        for (const Stage& stage : assets.stages)
            fs::copy(levels / "corridor.tmx", assets.level(stage.name));
        folder.write(assets.attract(), "600\n");
        assets.shipped = assets.fingerprints();
    }

    TempFolder folder;
    Assets assets = [&] {
        std::filesystem::create_directory(folder / "assets");
        std::filesystem::copy(PUSHDOWN_SOURCE_DIR "/tests/support/stages.toml", folder / "assets");
        return Assets{folder / "assets"};
    }();
    Path levels = assets.built_in / "levels";
    Path preferences = folder / "preferences";
};

}  // namespace pushdown
