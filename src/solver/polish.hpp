// Turns a way that was found by chance into good play.
//
// A cut early in a route puts the rest out of step with every creature, so the rough route is only
// a guide. It is played again in short legs, each of which is the winner of a race between drafts.
// A leg that stays tight is drafted again together with its neighbours.
#pragma once

#include <deque>
#include <memory>

#include "solver/guide.hpp"
#include "solver/race.hpp"

namespace pushdown::solver {

class Polish {
public:
    /// `rough` clears the level from `start`.
    Polish(const Puzzle& puzzle, const World& start, const Route& rough, Seed seed);

    void advance(const Crew& crew);

    bool over() const { return waypoint_ == guide_->last(); }
    double share_done() const;

    /// It clears the level at any time, but is rough until the work is over.
    const Route& route() const { return route_; }

private:
    /// It begins a little before the last one ended, to see the presses on both sides of the join.
    struct Leg {
        World start;
        std::size_t first_tick = 0;
        Route lead_in;
        int hits = 0;  ///< After the lead-in.
    };

    void follow(const Route& rough);
    void enter_drafter();
    std::size_t legs_since(std::size_t ticks_ago) const;
    void accept(const Race::Result& result);
    void back_up();
    void seek_guide(const Crew& crew);
    World latest() const { return puzzle_.after(legs_.back().start, legs_.back().lead_in); }

    Puzzle puzzle_;
    Dice dice_;
    Route route_;
    Route played_;
    std::deque<Leg> legs_;  ///< The last few, up to the one being drafted.
    Race race_;

    std::unique_ptr<const Guide> guide_;
    std::size_t waypoint_ = 0;  ///< That the last leg begins at.
    std::optional<Search> new_guide_;
    std::size_t guides_lost_ = 0;
};

}  // namespace pushdown::solver
