// The whole game, less its window: input events in, a picture out.
#pragma once

#include "game/charts.hpp"
#include "screens/flow.hpp"

namespace pushdown::screens {

class Screens {
public:
    Screens(Assets assets, const Path& preferences) : game(std::move(assets), preferences) {}

    Game game;

    const Machine& machine() const { return machine_; }

    /// Goes to a screen from outside the table.
    void go(Request request);

    /// Sees to it that what is held now makes no press or release in the game. Each change of
    /// screen does this.
    void hand_over_controls();

    void tick();
    const Image& draw(double blend = 1);

    /// How fast ticks should come, where 1 is sixty a second.
    double speed() const;

private:
    void save();
    void show_transitions();
    void draw_notice(const Painter& painter, std::string_view text) const;

    Machine machine_;
    Settings last_settings_;  ///< At the last try to save, so a failed one is not tried each tick.
    Ticks age_;               ///< Of the top screen.
    Ticks notice_age_;
    Timer wipe_;
    Canvas canvas_;
    std::optional<Image> left_behind_;  ///< The last picture before a change, while the wipe shuts.
    bool has_drawn_ = false;
};

Chart chart();

}  // namespace pushdown::screens
