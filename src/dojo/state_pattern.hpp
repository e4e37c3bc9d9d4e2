// Style 4: the State pattern, with pooled objects and an enter hook.
//
// Each state is a class, and a transition swaps a pointer. The objects come from a pool, so nothing
// is allocated or leaked; since all figures share them, they can hold no data of their own.
#pragma once

#include "dojo/figure.hpp"

namespace pushdown::dojo {

class StatePattern {
public:
    void update(Figure& figure) {
        if (const State* next = state_->update(figure)) {
            state_ = next;
            state_->enter(figure);
        }
    }

private:
    struct State {
        virtual ~State() = default;
        virtual void enter(Figure& figure) const = 0;
        /// The next state, or null to stay.
        virtual const State* update(const Figure& figure) const = 0;
    };

    template <class Kind>
    static inline const Kind pooled{};

    struct Stand : State {
        void enter(Figure& figure) const override { figure.stand(); }
        const State* update(const Figure& figure) const override {
            if (figure.jump_pressed()) return &pooled<Jump>;
            if (figure.down_held()) return &pooled<Duck>;
            return nullptr;
        }
    };

    struct Duck : State {
        void enter(Figure& figure) const override { figure.duck(); }
        const State* update(const Figure& figure) const override {
            return figure.down_released() ? &pooled<Stand> : nullptr;
        }
    };

    struct Jump : State {
        void enter(Figure& figure) const override { figure.jump(); }
        const State* update(const Figure& figure) const override {
            if (figure.landed()) return &pooled<Stand>;
            if (figure.down_pressed()) return &pooled<Dive>;
            return nullptr;
        }
    };

    struct Dive : State {
        void enter(Figure& figure) const override { figure.dive(); }
        const State* update(const Figure& figure) const override {
            return figure.landed() ? &pooled<Stand> : nullptr;
        }
    };

    const State* state_ = &pooled<Stand>;
};

}  // namespace pushdown::dojo
