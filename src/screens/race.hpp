// The player against a ghost: keeps it level in time, and says who leads.
#pragma once

#include "attempt/ghost.hpp"
#include "view/level_view.hpp"

namespace pushdown::screens {

class Race {
public:
    /// `name` is as in "Against par".
    Race(std::string_view name, Ghost ghost, const Art& art, const Attempt& player);

    std::string_view name() const { return name_; }
    const World& ghost_world() const { return ghost_.attempt().world(); }

    /// As in LevelView: after the player's world has jumped, and after each of its steps.
    void cut(const Attempt& player);
    void follow(const Attempt& player);

    /// It fades once its recording is over.
    std::optional<Apparition> apparition(const World& player) const;

    /// The time that the player has lost, or below zero gained: at the end, and for a while after
    /// each checkpoint. Nothing where the ghost never came.
    std::optional<Ticks> split(const World& player) const;

private:
    Subject subject() const;

    std::string_view name_;
    Ghost ghost_;
    HeroView view_;
    std::map<ThingId, Ticks> checkpoints_;  ///< When the player first touched each.
};

/// Such as -1.25 or +1:07.50, in green for time gained and orange for time lost.
std::string format_split(Ticks lost);
Pixel split_colour(Ticks lost);

}  // namespace pushdown::screens
