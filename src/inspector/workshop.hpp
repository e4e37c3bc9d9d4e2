// What the inspector's keys and panels do, and the reloading that goes on without them.
// It needs no window and no Dear ImGui.
#pragma once

#include <chrono>
#include <memory>

#include "screens/screens.hpp"

namespace pushdown::inspector {

class Solving;

class Workshop {
public:
    using Seconds = std::chrono::duration<double>;

    Workshop(screens::Screens& screens, Path preferences);

    /// Call each frame. A few times a second, it reloads whatever has been saved.
    void pass(Seconds elapsed);

    /// Plays on with other assets, and watches their files. Throws before anything has changed.
    /// The screens must then be cleared, since they may point to the old stages.
    void use(Assets assets);

    screens::Screens& screens() const { return screens_; }

    /// The attempt in play, if there is one. The tools for time do nothing without it.
    screens::LiveAttempt* in_play() const;

    bool paused() const;
    void set_paused(bool paused);
    void seek(Ticks tick);

    /// Plays one tick, with the buttons held now or else the recorded ones.
    void step();

    /// Turns the pause menu, if it is up, into a pause that hides nothing.
    void close_menus();

    /// Goes round full speed, a half, a quarter and an eighth.
    void slow_down();
    void full_speed() { slowness_ = 1; }
    int slowness() const { return slowness_; }
    double speed() const { return in_play() != nullptr && !paused() ? 1.0 / slowness_ : 1; }

    /// Switches an ability on, or off again. One that the level gave the hero stays.
    void switch_ability(std::string_view name) const;

    /// Pauses, looks for a way to the end from this moment, and plays it. Until it is switched off,
    /// each change to the level or the tuning makes it look again.
    void switch_solving();
    const Solving* solving() const { return solving_.get(); }

    const Tuning& tuning() const { return screens_.game.tuning; }
    const Tuning& saved_tuning() const { return saved_tuning_; }
    void retune(const Tuning& tuning);

    /// These return what the player should be told, be it success or failure.
    std::string save_tuning();
    std::string save_recording();

private:
    void reload();
    void reload_level(screens::LiveAttempt& live);
    void forfeit_time() const;
    void solve_afresh();
    void keep_solving();

    screens::Screens& screens_;
    Path preferences_;
    Tuning saved_tuning_;
    FileWatch tuning_file_;
    FileWatch sprite_files_;
    Seconds since_look_{};
    int slowness_ = 1;
    std::shared_ptr<Solving> solving_;
};

}  // namespace pushdown::inspector
