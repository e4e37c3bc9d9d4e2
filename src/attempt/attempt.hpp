// One go at a level: recorded as it is played, and able to go back to any tick of its history.
//
// History is always what was really played. Seeking replays each tick with the tuning that it had
// then, and a new tuning counts only from the next step.
#pragma once

#include "attempt/keyframes.hpp"
#include "attempt/tracks.hpp"
#include "formats/script.hpp"

namespace pushdown {

class Attempt {
public:
    /// `name` is the level's, for the recording.
    Attempt(std::string name, Level level, const Tuning& tuning);

    const std::string& name() const { return *script_.level; }
    const World& world() const { return world_; }
    const Level& level() const { return level_; }
    const Tuning& tuning() const { return tuning_; }
    const Tracks& tracks() const { return tracks_; }

    /// In the past, other buttons or rules than the recorded ones start a new future. Another
    /// tuning keeps the recorded buttons, but not what came of them.
    void step(Buttons buttons, Rules rules = {});

    /// Steps with the buttons and rules that were recorded for this tick, if there are any.
    bool redo();

    /// The ticks that history spans.
    Ticks first() const { return keyframes_.first(); }
    Ticks last() const { return last_; }

    /// Goes as near to the tick as history allows.
    void seek(Ticks tick);
    void forget_future();

    /// The buttons for the step that follows this tick. They can outlast history.
    std::optional<Buttons> buttons_after(Ticks tick) const;

    void retune(const Tuning& tuning) { tuning_ = tuning; }

    /// Carries the hero into another version of the level, where history starts again.
    void replace_level(Level level);

    enum class Under : std::uint8_t { present_tuning, history };

    /// The hero's feet after each of the next recorded steps.
    std::vector<Vec2> path_ahead(Ticks length, Under under) const;

    /// The buttons and tuning up to the present tick, with a hash for each second and for that
    /// tick.
    Script recording() const;

    /// With the future's buttons too.
    const Script& script() const { return script_; }

    /// The first tick after which the level changed. No replay can match both sides.
    std::optional<Ticks> edited_after() const;

    std::size_t history_bytes() const;

private:
    struct Retuning {
        Ticks after;
        Tuning tuning;
    };

    /// What history used for the step that follows one of its ticks.
    const Tuning& tuning_after(Ticks tick) const;
    void note_tuning();
    void advance(World& world, const Tuning& tuning) const;
    void remember();
    void forget_outcome();

    Level level_;
    Tuning tuning_;
    World world_;
    Script script_;
    Keyframes keyframes_{world_};
    Tracks tracks_{world_};
    std::deque<Retuning> tunings_{{{}, tuning_}};
    Ticks last_;
    std::optional<Ticks> edited_after_;
};

/// What playing these buttons from the level's start records.
Script recording_of(std::string name, Level level, const Tuning& tuning,
                    std::span<const Buttons> buttons);

}  // namespace pushdown
