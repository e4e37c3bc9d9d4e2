// A player of longer stages, with two checkpoints on the way to the exit.
#pragma once

#include "attempt/best_runs.hpp"
#include "player.hpp"

namespace pushdown::screens {

class Racer : public Player {
public:
    Racer() { ship_stages(300); }

    static std::string track(int exit_x) {
        std::string floor = "1";
        for (int column = 1; column < 24; ++column) floor += ",1";
        return R"(<map orientation="orthogonal" width="24" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="2" columns="2">
<image source="tiles.png" width="32" height="16"/><tile id="0" type="solid"/></tileset>
<layer width="24" height="1"><data encoding="csv">)" +
               floor + R"(</data></layer><objectgroup>
<object id="1" type="start" x="40" y="0"/><object id="2" type="parcel" x="84" y="0"/>
<object id="3" type="checkpoint" x="120" y="0"/><object id="4" type="checkpoint" x="200" y="0"/>
<object id="5" type="exit" x=")" +
               std::to_string(exit_x) + R"(" y="0"/></objectgroup></map>)";
    }

    /// As a new release of the game would.
    void ship_stages(int exit_x) {
        for (const Stage& stage : files.assets.stages)
            files.folder.write(files.assets.level(stage.name), track(exit_x));
        files.assets.shipped = files.assets.fingerprints();
        restart();
    }

    /// Waits, and then runs to the exit.
    Script run_of(const std::string& stage, int delay) const {
        Attempt attempt{stage, load_map(files.assets, stage).level, files.assets.tuning()};
        for (; delay > 0; --delay) attempt.step({});
        while (!attempt.world().cleared) attempt.step({Button::right});
        return attempt.recording();
    }

    /// The same, by hand. Gives the time.
    Ticks play(int delay, const std::string& stage = "rooftops") {
        return go(clear(Play{stage})).wait(delay).clear_stage().world().tick;
    }

    LiveAttempt& live() { return *game().attempts.live; }
    Path best_file() const { return best_run_file(files.preferences, "rooftops"); }
    static Ticks length(const Script& run) { return {static_cast<int>(run.buttons.size())}; }
    Ticks best_run_time() const { return length(read_script(best_file())); }

    /// Whether one notice is waiting, with these words. It is then taken as read.
    bool told(std::string_view words) {
        const auto notices = std::exchange(game().notices.waiting, {});
        return notices.size() == 1 && notices.front().find(words) != std::string::npos;
    }
};

}  // namespace pushdown::screens
