// Five figures obey the same buttons, each through the same chart written in another style.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <tuple>

#include "dojo/chart.hpp"
#include "dojo/flags.hpp"
#include "dojo/function_table.hpp"
#include "dojo/state_pattern.hpp"
#include "dojo/switch.hpp"
#include "dojo/transition_table.hpp"
#include "game/ticks.hpp"

namespace pushdown::dojo {

enum class Mistake : std::uint8_t { jump_from_duck, jump_in_dive, second_dive };

/// A few words to show beside the figure.
std::string_view describe(Mistake mistake);

/// The chart's state that has this pose.
std::string_view state_of(Pose pose);

/// A move that the chart does not have.
struct Stray {
    Mistake mistake;
    Pose from;
    Pose to;
    int times;  ///< That the figure has made this mistake, counting this one.
    Ticks when;
    Vec2 position;
};

struct Pupil {
    std::string_view style;
    std::string_view file;  ///< In src/dojo/.
    Figure figure;
    std::optional<Stray> stray;     ///< The latest, until it and the chart both stand again.
    std::array<int, 3> mistakes{};  ///< How many of each.
};

class Dojo {
public:
    Dojo();

    void step(Buttons buttons);

    const std::array<Pupil, 5>& pupils() const { return pupils_; }
    const Figure& teacher() const { return teacher_; }
    Ticks now() const { return now_; }

private:
    void judge(Pupil& pupil, Figure before, Buttons buttons) const;

    Chart chart_;
    Figure teacher_;
    std::tuple<Flags, Switch, FunctionTable, StatePattern, TransitionTable> styles_;
    std::array<Pupil, 5> pupils_{{{"Flags", "flags.hpp"},
                                  {"Switch", "switch.hpp"},
                                  {"Function table", "function_table.hpp"},
                                  {"State pattern", "state_pattern.hpp"},
                                  {"Transition table", "transition_table.hpp"}}};
    Ticks now_;
};

}  // namespace pushdown::dojo
