// The workload as events, for the contestants that take them.
#pragma once

#include "workload.hpp"

namespace pushdown::bench {

struct Hit {};
struct Recovered {};
struct Landed {};
struct Leapt {};

void send_or_update(auto& machine, Actor& actor) {
    if (actor.input.hit) {
        machine.send(actor, Hit{});
    } else if (actor.input.recovered) {
        machine.send(actor, Recovered{});
    } else if (actor.input.landed) {
        machine.send(actor, Landed{});
    } else if (actor.input.jump) {
        machine.send(actor, Leapt{});
    } else {
        machine.update(actor);
    }
}

}  // namespace pushdown::bench
