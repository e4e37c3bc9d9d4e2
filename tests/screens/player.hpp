// Someone at the game, with a keyboard or a pad. All that they do goes through SDL's event queue.
#pragma once

#include <doctest/doctest.h>

#include "input/controls.hpp"
#include "screens/screens.hpp"
#include "support/key_events.hpp"
#include "support/scratch_assets.hpp"
#include "support/virtual_pad.hpp"

namespace pushdown::screens {

inline std::string describe(const fsm::Edge& edge) {
    return "[" + std::string{edge.from} + "] to [" + std::string{edge.to} + "] on [" +
           std::string{edge.event} + "]";
}

inline constexpr ObjectId parcel{2};  ///< The corridor's.

class Player {
public:
    ScratchAssets files;
    std::optional<Screens> screens;
    std::optional<VirtualPad> pad;  ///< Is used instead of the keyboard while it is plugged in.
    std::vector<fsm::Edge> taken;

    Player() {
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        restart();
    }

    /// As after a kill: nothing has the chance to be saved.
    void restart() {
        pad.reset();
        screens.emplace(files.assets, files.preferences);
        go(clear(Title{})).wait();
        if (const auto& undrawn = game().art.missing; !undrawn.empty())  // As in a new state.
            std::erase_if(game().notices.waiting,
                          [&](const std::string& each) { return each.starts_with(undrawn[0]); });
    }

    /// Starts again with a folder of the player's own, which holds this list of stages.
    void add_stages(const std::string& list) {
        files.folder.write("mine/stages.toml", list);
        const Fingerprints shipped = files.assets.shipped;
        files.assets = Assets{files.assets.built_in, files.folder / "mine"};
        files.assets.shipped = shipped;
        restart();
    }

    /// Corridors called "extra0" and so on, ten to an act, from the third.
    void add_stages(int count) {
        std::string list;
        for (int index = 0; index < count; ++index)
            list += "[[stage]]\nmap = 'levels/corridor.tmx'\nname = 'extra" +
                    std::to_string(index) + "'\nact = " + std::to_string(3 + index / 10) + "\n";
        add_stages(list);
    }

    template <class Screen>
    const Screen& screen() const {
        const auto* found = screens->machine().find<Screen>();
        REQUIRE_MESSAGE(found != nullptr, "on ", stack());
        return *found;
    }

    const std::string& level() { return game().attempts.live->attempt.name(); }

    Player& go(Request request) {
        screens->go(std::move(request));
        note_edge();
        return *this;
    }

    Game& game() { return screens->game; }
    const World& world() { return game().attempts.live->attempt.world(); }
    const Image& picture() { return screens->draw(); }
    bool new_best_time() const { return screens->machine().find<Results>()->new_best_time; }
    Saves saved() const { return Saves{files.preferences}; }

    /// Such as "Play Pause".
    std::string stack() const {
        std::string names;
        for (std::size_t level = 0; level < screens->machine().size(); ++level)
            (names += level > 0 ? " " : "") += screens->machine().name(level);
        return names;
    }

    /// Checks each transition against the chart, and that the screen it leads to draws.
    Player& wait(int ticks = 1) {
        while (ticks-- > 0) {
            for (SDL_Event event; SDL_PollEvent(&event) != 0;) game().devices.feed(event);
            screens->tick();
            if (!game().taken) continue;
            note_edge();
            picture();
        }
        return *this;
    }

    Player& until(auto condition) {
        for (int tick = 0; !condition(); ++tick) {
            REQUIRE_MESSAGE(tick < 10000, "still on ", stack());
            wait();
        }
        return *this;
    }

    Player& hold(Button button) { return set(button, SDL_KEYDOWN); }
    Player& release(Button button) { return set(button, SDL_KEYUP); }

    Player& tap(Key key) {
        send_key(SDL_KEYDOWN, key);
        send_key(SDL_KEYUP, key);
        return wait();
    }

    Player& tap(Menu press, int times = 1) {
        for (; times > 0; --times) {
            if (pad) pad->tap(fixed_pad_control(press));
            pad ? wait() : tap(fixed_key(press));
        }
        return *this;
    }

    /// Accepts the row that is this far below the cursor.
    Player& pick(int rows_down = 0) { return tap(Menu::down, rows_down).tap(Menu::accept); }

    /// Pauses, changes a row of the options, and plays on.
    Player& change_option(int row) {
        return tap(Menu::pause).pick(1).tap(Menu::down, row).tap(Menu::left).tap(Menu::back, 2);
    }

    /// Until the stage select or the totals have read every map.
    Player& wait_for_table() { return wait(static_cast<int>(files.assets.stages.size())); }

    /// As in a browser, every file is late, until a test says that they have come.
    Player& delay_files(const std::optional<platform::Delay>& delay = platform::Delay{}) {
        game().attempts.delay_of = [delay](const Path&) { return delay; };
        return *this;
    }

    /// Runs to the exit, and reads the results.
    Player& clear_stage() {
        hold(Button::right).until([&] { return stack() == "Results"; });
        return release(Button::right).wait(ticks_per_second);
    }

private:
    void note_edge() {
        const fsm::Edge edge = *game().taken;
        REQUIRE_MESSAGE(std::ranges::count(chart().edges, edge) == 1, describe(edge),
                        " is not drawn");
        taken.push_back(edge);
    }

    Player& set(Button button, SDL_EventType type) {
        const Bindings& bindings = game().saves.settings.bindings;
        if (!pad) {
            send_key(type, bindings.keys[button].front());
        } else if (type == SDL_KEYDOWN) {
            pad->press(bindings.pad[button].front());
        } else {
            pad->release(bindings.pad[button].front());
        }
        return wait();
    }
};

/// Rows of the options.
namespace option {
inline constexpr int controls = 0;
inline constexpr int music = 1;
inline constexpr int rumble = 6;
inline constexpr int ghost = 8;
inline constexpr int speed = 9;
inline constexpr int no_damage = 10;
}  // namespace option

}  // namespace pushdown::screens
