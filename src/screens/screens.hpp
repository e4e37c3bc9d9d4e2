// The whole game, less its window: input events in, a picture out.
#pragma once

#include "screens/game.hpp"
#include "screens/touch_controls.hpp"

namespace pushdown::screens {

using Machine = fsm::TimedMachine<Ticks, Game, 4, Title, StageSelect, Offer, Play, Loading, Pause,
                                  Options, Rebind, Results, ActBreak, Ending, Totals, Dojo, Quit>;

/// Where the command line or a link can take the game, and the closing of the window.
using Request = Next<Clear<Title>, Clear<Offer>, Clear<Play>, Clear<Quit>>;

fsm::Chart chart();

class Screens {
public:
    Screens(Assets assets, const Path& preferences);

    Game game;

    const Machine& machine() const { return machine_; }
    bool running() const;

    void go(Request request);

    /// Leaves whatever is on show, and asks whether to watch the run or to race it.
    void offer(Replay run);

    /// The same. A bad link is explained, and interrupts nothing.
    void open_link(std::string_view link);

    /// Makes a choice for the player, with no sound.
    void choose(const Choice& choice);

    /// Sees to it that what is held now makes no press or release in the game. Each change of
    /// screen does this.
    void hand_over_controls();

    void tick();
    const Image& draw(double blend = 1);

    /// A dialog has dropped in over a stopped game, and nothing on it is changing but its cursor.
    bool still() const;

    /// How fast ticks should come, where 1 is sixty a second.
    double speed() const;

    /// For the screen as it was last drawn. Nothing while the player is using keys or a pad.
    std::optional<TouchControls> touch_controls() const;

private:
    void choose_touch_controls();
    void send(const Choice& choice);

    /// Makes a call to the machine, and then shows and saves what came of it.
    void drive(const auto& call);

    Machine machine_;
    Settings last_settings_;  ///< At the last try to save, so a failed one is not tried each tick.
    bool uncovered_ = false;  ///< The last change of screen was a pop.
    Timer wipe_;
    Canvas canvas_;
    std::optional<Image> left_behind_;  ///< The last picture before a change, while the wipe shuts.
    bool has_drawn_ = false;
    TouchControls touch_controls_;
};

}  // namespace pushdown::screens
