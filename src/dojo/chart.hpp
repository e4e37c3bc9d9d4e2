// The same chart on Pushdown's own machine. The five styles are measured against this one.
#pragma once

#include "dojo/figure.hpp"
#include "fsm/machine.hpp"

namespace pushdown::dojo {

struct Stand;

struct Duck {
    void enter(Figure& figure) { figure.duck(); }
    auto update(Figure& figure) -> fsm::Next<Stand>;
};

struct Dive {
    void enter(Figure& figure) { figure.dive(); }
    auto update(Figure& figure) -> fsm::Next<Stand>;
};

struct Jump {
    void enter(Figure& figure) { figure.jump(); }
    auto update(Figure& figure) -> fsm::Next<Stand, Dive>;
};

struct Stand {
    void enter(Figure& figure) { figure.stand(); }
    auto update(Figure& figure) -> fsm::Next<Jump, Duck>;
};

inline auto Stand::update(Figure& figure) -> fsm::Next<Jump, Duck> {
    if (figure.jump_pressed()) return Jump{};
    if (figure.down_held()) return Duck{};
    return fsm::stay;
}

inline auto Duck::update(Figure& figure) -> fsm::Next<Stand> {
    if (figure.down_released()) return Stand{};
    return fsm::stay;
}

inline auto Jump::update(Figure& figure) -> fsm::Next<Stand, Dive> {
    if (figure.landed()) return Stand{};
    if (figure.down_pressed()) return Dive{};
    return fsm::stay;
}

inline auto Dive::update(Figure& figure) -> fsm::Next<Stand> {
    if (figure.landed()) return Stand{};
    return fsm::stay;
}

using Chart = fsm::Machine<Figure, 1, Stand, Duck, Jump, Dive>;

}  // namespace pushdown::dojo
