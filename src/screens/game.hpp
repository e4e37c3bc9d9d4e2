// What every screen can see and do: the owner of the screens' machine.
#pragma once

#include <deque>

#include "formats/saves.hpp"
#include "input/devices.hpp"
#include "screens/round.hpp"
#include "view/audio.hpp"

namespace pushdown::screens {

/// What the player picked from a menu in this tick. The table in flow.hpp says where each leads.
enum class Choice : std::uint8_t {
    none,
    play,
    stages,
    dojo,
    options,
    controls,
    back,
    retry,
    title,
    quit
};

struct Game {
    Game(Assets files, const Path& preferences);

    Assets assets;
    Tuning tuning;
    Art art;
    Saves saves;
    Devices devices;
    Audio audio;

    Input input;
    Choice choice = Choice::none;
    std::optional<Round> round;
    std::vector<Script> ended_attempts;  ///< Until whoever records them takes them.
    bool new_best_time = false;

    std::deque<std::string> notices;
    std::string problem;  ///< With a file that was edited. Shown until it is fixed.
    std::vector<fsm::Transition> transitions;  ///< Of this tick.

    bool pressed(Menu press) const { return input.menu.has(press); }

    /// Says what went wrong, on screen and on standard error.
    void tell(const std::string& warning);

    /// A level that cannot be loaded leaves the round as it was. The first then throws a FileError,
    /// and the second tells the player.
    void start_round(std::string_view level, std::optional<Replay> replay = {});
    bool try_round(std::string_view level, std::optional<Replay> replay = {});

    /// Plays the title's recording, in the first stage that loads.
    void start_demo();

    /// The first stage not yet cleared, or the first of all once the game is won.
    std::size_t next_stage() const;
    StageRecord record_of(std::size_t stage) const;

    ViewOptions view_options() const;
    Prompts prompts() const;

    void observe(const fsm::Transition& transition) { transitions.push_back(transition); }
};

/// What a screen needs to draw itself.
struct Page : Painter {
    const Game& game;
    double blend;  ///< As for StageView::draw.
    Ticks age;     ///< Of the top screen.
    bool on_top;

    /// How far above its place a newly pushed panel still is.
    int drop() const;
};

}  // namespace pushdown::screens
