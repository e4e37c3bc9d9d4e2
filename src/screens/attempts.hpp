// The attempt on show, which outlasts the screen that started it, and those that have ended.
#pragma once

#include <memory>

#include "platform/delay.hpp"
#include "screens/live_attempt.hpp"
#include "screens/notices.hpp"

namespace pushdown::screens {

class Demo;

class Attempts {
public:
    Attempts(const Assets& assets, const Tuning& tuning, const Art& art, Notices& notices)
        : assets_(assets), tuning_(tuning), art_(art), notices_(notices) {}

    std::optional<LiveAttempt> live;  ///< None only before the first screen.
    std::vector<Script> ended;        ///< Until whoever records them takes them.
    platform::Delays delay_of = platform::delay_of;

    /// What a browser has yet to download before the level can be shown.
    std::vector<Path> late_files(std::string_view level) const;

    /// A level that cannot be loaded leaves `live` as it was. The first then throws a FileError,
    /// and the second tells the player. The second also passes over a level with late files.
    void start(std::string_view level, std::optional<Replay> replay = {});
    bool try_start(std::string_view level, std::optional<Replay> replay = {});

    /// Plays the title's recording, in the first stage that loads.
    void start_demo();

    /// Plays a tick of it, or starts it again if its level or the tuning has been edited.
    void step_demo();

private:
    const Assets& assets_;
    const Tuning& tuning_;
    const Art& art_;
    Notices& notices_;
    std::shared_ptr<Demo> demo_;
};

}  // namespace pushdown::screens
