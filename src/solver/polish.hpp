// Turns a way that was found by chance into good play.
//
// A cut early in a route puts the rest out of step with every creature, so the rough route is only
// a guide. It is played again from one waypoint to the next. For each such leg several drafts are
// made, and the one with the most slack is kept. A leg that stays tight is drafted again together
// with its neighbours.
#pragma once

#include <list>

#include "solver/draft.hpp"
#include "solver/search.hpp"
#include "solver/waypoints.hpp"

namespace pushdown::solver {

class Polish {
public:
    /// `rough` clears the level from `start`.
    Polish(const Puzzle& puzzle, const World& start, Route rough, Seed seed);

    /// Takes a batch of small steps on each draft.
    void advance(const Crew& crew);

    bool over() const { return legs_.back().waypoint == waypoints_.size(); }
    double share_done() const;

    /// It clears the level at any time, but is rough until the work is over.
    const Route& route() const { return route_; }

private:
    /// It begins a little before the last one ended, to see the presses on both sides of the join.
    struct Leg {
        World start;
        std::size_t first_tick = 0;
        Route lead_in;
        std::size_t waypoint = 0;  ///< The first that lies ahead.
    };

    /// A draft that would replace the legs from one on.
    struct Proposal {
        std::size_t leg;
        std::size_t waypoint;
        Draft draft;
    };

    void follow_guide(Route guide);
    void begin_round();
    void end_round();
    void accept(const Proposal& proposal);
    void back_up();
    void seek_guide(const Crew& crew);
    World world_after(const Leg& leg) const { return puzzle_.after(leg.start, leg.lead_in); }

    Puzzle puzzle_;
    Dice dice_;
    Route route_;
    Route played_;
    std::vector<Leg> legs_;  ///< The last is the one being drafted.

    Route guide_;
    std::vector<Waypoint> waypoints_;
    std::size_t first_guided_leg_ = 0;
    std::optional<Search> new_guide_;
    std::size_t guides_lost_ = 0;

    std::size_t round_ = 0;
    std::size_t round_leg_ = 0;
    std::size_t round_waypoint_ = 0;
    std::list<Drafter> drafters_;
    std::optional<Proposal> best_;
};

}  // namespace pushdown::solver
