// A room drawn as text, and a hero in it, for tests that read as rules of the game.
//
//   #  solid      @  start        w  walker   s  shield bearer   v  scavenger   *  parcel
//   =  platform   E  exit         t  turret   p  prey            B  boss        +  meat
//   ^  spikes     C  checkpoint   f  flyer    h  hunter          S  spring      %  breakable
//   H  ladder     / and \  slopes
//
// It plays the shipped tuning, and a test may change its own copy before the first tick.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <ostream>

#include "game/hero/stance.hpp"
#include "game/hero/tuning.hpp"
#include "game/reader.hpp"
#include "game/world.hpp"

namespace pushdown {

using enum Button;

const Tuning& shipped_tuning();
Level level_from(const std::vector<std::string_view>& rows);

/// Such as "Run Jump": the stack, bottom first.
std::string stack_of(const auto& machine) {
    std::string names;
    for (std::size_t level = 0; level < machine.size(); ++level)
        names.append(level == 0 ? "" : " ").append(machine.name(level));
    return names;
}

/// A member of the topmost state that has one of this name, as a number.
double field_of(const auto& machine, std::string_view name) {
    struct Finder : Reader {
        std::string_view wanted;
        bool next = false;
        std::optional<double> found;

        void state(std::string_view, Ticks) override {}
        void field(std::string_view name) override { next = name == wanted; }
        void whole(std::int64_t value, std::string_view) override {
            real(static_cast<double>(value));
        }
        void real(double value) override {
            if (std::exchange(next, false)) found = value;
        }
    } finder;
    finder.wanted = name;
    machine.show(finder);
    return finder.found.value();
}

struct Scene {
    Scene(std::initializer_list<std::string_view> rows);

    Tuning tuning = shipped_tuning();
    Level level;
    World world;
    std::vector<PlayedCue> cues;  ///< Of every tick so far.

    /// A number of the tuning, in pixels and ticks, by its name in the file: "dive.reach".
    double& real(std::string_view dial);
    int& whole(std::string_view dial);
    Ticks ticks(std::string_view dial) { return {whole(dial)}; }

    /// As the map property does: names with commas between, or "all".
    Scene& give(std::string_view abilities);

    Scene& hold(Buttons buttons, int ticks = 1);
    Scene& wait(int ticks = 1) { return hold({}, ticks); }
    Scene& wait(Ticks ticks) { return wait(ticks.count); }
    Scene& tap(Button button) { return hold({button}).wait(); }

    /// These fail the test if it has not happened within a minute of play.
    Scene& hold_until(Buttons buttons, const std::function<bool()>& done);
    Scene& hold_until(Buttons buttons, SoundName sound);
    Scene& hold_until(Buttons buttons, std::string_view body_state);

    /// Adds a creature that has no letter, and starts again.
    Scene& place(std::string species, Cell cell);

    /// Puts the hero in the air, at rest, with the feet at this place.
    Scene& drop_from(Vec2 feet);

    /// A blow from the hero's right.
    Scene& damage();

    std::string body() const { return std::string{world.hero.body.name()}; }
    std::string arms() const { return std::string{world.hero.arms.name()}; }
    std::string stack() const { return stack_of(world.hero.body); }
    std::string doing(std::size_t index = 0) const { return stack_of(creature(index).machine); }
    const CreatureData& creature(std::size_t index = 0) const { return world.creatures.at(index); }

    Vec2 feet() const { return world.hero.mover.feet; }
    bool grounded() const { return world.hero.mover.grounded; }
    int hearts_lost() const { return tuning.get<HurtTuning>().health - world.hero.health; }
    std::ptrdiff_t count(SoundName sound) const {
        return std::ranges::count(cues, sound, &Cue::sound);
    }

    /// Holds the buttons until the hero starts to come down, and gives the height gained.
    double rise(Buttons buttons);
};

}  // namespace pushdown
