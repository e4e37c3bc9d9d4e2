// A dungeon crawl on a table: waits, loops, and states where the order of the rows decides.
#pragma once

#include "fsm/table.hpp"

namespace fsm::test::dungeon {

struct Party {
    int health = 10;
    int potions = 0;
    int gold = 0;
    int keys = 0;
    int floor = 0;
    int monster = 0;  ///< The health of the one in this room.
    bool trap = false;
    bool chest = false;
    bool door = false;
    bool paused = false;
};

template <int Length>
struct Wait {
    int waited = 0;
    void update(Party&) { ++waited; }
    bool done() const { return waited >= Length; }
};

// clang-format off
struct Town {};
struct Shop : Wait<1> { void enter(Party& party) { party.gold -= 5, ++party.potions; } };
struct Stairs : Wait<2> { void exit(Party& party) { ++party.floor; } };
struct Explore : Wait<3> {};
struct Trap : Wait<1> { void enter(Party& party) { party.trap = false, party.health -= 3; } };
struct Chest : Wait<1> { void enter(Party& party) { party.chest = false, ++party.keys; } };
struct Unlock : Wait<1> { void enter(Party& party) { party.door = false, --party.keys; } };
struct Rest { void update(Party& party) { ++party.health; } };
struct Fight {};
struct Strike { void enter(Party& party) { --party.monster; } };
struct Parry { void enter(Party& party) { party.health -= 2; } };
struct Drink : Wait<1> { void enter(Party& party) { --party.potions, party.health += 5; } };
struct Flee : Wait<2> { void exit(Party& party) { party.monster = party.floor = 0; } };
struct Loot { int gold; void enter(Party& party) const { party.gold += gold; } };
struct Menu {};
struct Dead : Wait<2> { void exit(Party& party) { party = {}; } };
struct Victory {};

inline bool always(const Party&) { return true; }
inline bool dead(const Party& party) { return party.health <= 0; }
inline bool weak(const Party& party) { return party.health <= 4; }
inline bool rested(const Party& party) { return party.health >= 8; }
inline bool rich(const Party& party) { return party.gold >= 5; }
inline bool can_drink(const Party& party) { return weak(party) && party.potions > 0; }
inline bool can_unlock(const Party& party) { return party.door && party.keys > 0; }
inline bool threatened(const Party& party) { return party.monster > 0; }
inline bool won(const Party& party) { return party.monster == 0; }
inline bool unpaused(const Party& party) { return !party.paused; }
inline bool at_bottom(const Party& party) { return party.floor == 3; }
inline bool way_down(const Explore& room, const Party& party) { return room.done() && !party.door; }
inline Loot spoils(const Party& party) { return {5 * party.floor}; }

inline constexpr Table table{
    row<Any,     Clear<Dead>>   (dead),
    row<Any,     Push<Menu>>    (&Party::paused),
    row<Menu,    Pop>           (unpaused),
    row<Town,    Push<Shop>>    (rich),
    row<Town,    Stairs>        (always),
    row<Shop,    Pop>           (&Shop::done),
    row<Stairs,  Explore>       (&Stairs::done),
    row<Explore, Push<Trap>>    (&Party::trap),
    row<Explore, Push<Fight>>   (threatened),
    row<Explore, Push<Rest>>    (weak),
    row<Explore, Push<Chest>>   (&Party::chest),
    row<Explore, Push<Unlock>>  (can_unlock),
    row<Explore, Victory>       (at_bottom),
    row<Explore, Stairs>        (way_down),
    row<Trap,    Pop>           (&Trap::done),
    row<Chest,   Pop>           (&Chest::done),
    row<Unlock,  Pop>           (&Unlock::done),
    row<Rest,    Pop>           (rested),
    row<Fight,   Push<Drink>>   (can_drink),
    row<Fight,   Flee>          (weak),
    row<Fight,   Strike>        (always),
    row<Strike,  Loot>          (won, spoils),
    row<Strike,  Parry>         (always),
    row<Parry,   Fight>         (always),
    row<Drink,   Pop>           (&Drink::done),
    row<Flee,    Clear<Town>>   (&Flee::done),
    row<Loot,    Pop>           (always),
    row<Dead,    Town>          (&Dead::done),
};
// clang-format on

using Flow = Machine<Party, 4, Town, Shop, Stairs, Explore, Trap, Chest, Unlock, Rest, Fight,
                     Strike, Parry, Drink, Flee, Loot, Menu, Dead, Victory>;

struct Crawl {
    Party party;
    Flow flow;

    Crawl(Party start, auto first) : party(start) { flow.start(party, first); }

    void tick() {
        flow.update(party);
        table.follow(flow, party);
    }
};

}  // namespace fsm::test::dungeon
