// Why a stack matters: Hunt is pushed over Wander or Rest, and when it pops that state goes on
// with its time intact. Nothing remembers a "previous state".
#pragma once

#include "game/creatures/feeding.hpp"

namespace pushdown {

struct Rest;
struct Hunt;
struct Search;

struct Wander {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Rest, Push<Hunt>>;
};

struct Rest {
    Timer time;
    FIELDS(time)

    void enter(Beast& beast);
    auto update(Beast& beast) -> Next<Wander, Push<Hunt>>;
};

struct Hunt {
    Timer growl;
    bool searched = false;
    FIELDS(growl, searched)

    void enter(Beast& beast);
    auto update(Beast& beast)
        -> Next<Push<Search>, Push<Approach>, Push<Attack>, Push<PickUp>, Push<Eat>, Pop>;
};

struct Search {
    Timer patience;
    Timer sniff;  ///< It finds no food before this is over, however near.
    FIELDS(patience, sniff)

    auto update(Beast& beast) -> Next<Pop>;
};

struct Hunter : Mind<Gone, Wander, Rest, Hunt, Search, Approach, Attack, WindUp, PickUp, Eat> {
    static constexpr Species species{
        "hunter", {28, 18}, Species::Nature::animal, [](const Tuning& tuning) {
            return tuning.hunter.health;
        }};
};

}  // namespace pushdown
