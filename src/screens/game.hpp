// The owner of the screens' machine. It holds the game's parts, and lends each screen those that
// the screen lists in its `Needs`. No screen includes this file.
#pragma once

#include "fsm/chart.hpp"
#include "screens/states.hpp"

namespace pushdown::screens {

struct Game {
    Game(Assets files, const Path& preferences, MenuControls::Send send);

    Assets assets;
    Tuning tuning;
    Art art;
    Saves saves;
    Devices devices;
    Audio audio;
    Input input;
    Notices notices;
    MenuControls menu;
    Records records{saves, assets};
    Attempts attempts{assets, tuning, art, notices};
    Ghosts ghosts;

    operator NoNeeds() const { return {}; }
    operator Title::Needs() { return {menu, audio, attempts, records, saves.settings, assets}; }
    operator StageSelect::Needs() {
        return {menu, audio, notices, records, assets, tuning, art, attempts};
    }
    operator Offer::Needs() { return {menu, audio, notices, attempts, assets, tuning}; }
    operator Play::Needs() {
        return {input,    menu,    audio,  devices,        notices,
                attempts, records, ghosts, saves.settings, assets};
    }
    operator Loading::Needs() const { return {menu, attempts}; }
    operator Pause::Needs() { return {menu, audio, *attempts.live}; }
    operator Options::Needs() { return {menu, audio, saves.settings}; }
    operator Rebind::Needs() { return {menu, audio, devices, saves.settings.bindings}; }
    operator Results::Needs() { return {menu, notices, *attempts.live, records, assets}; }
    operator ActBreak::Needs() { return {menu, audio, attempts, assets}; }
    operator Ending::Needs() { return {menu, audio, assets, art}; }
    operator Totals::Needs() { return {menu, records, assets, tuning}; }
    operator Dojo::Needs() { return {menu, audio, input}; }

    Prompts prompts() const;

    /// Call each tick: takes in what has come late, and tells of what the files lack.
    void keep_up();
    std::vector<std::string> lacks_told;  ///< Of Art::missing.

    std::optional<fsm::Edge> taken;  ///< By the latest tick or request, if it changed the screen.
    void observe(const fsm::Transition& transition, const fsm::Cause& cause) {
        taken = fsm::edge_of(transition, cause);
    }
};

}  // namespace pushdown::screens
