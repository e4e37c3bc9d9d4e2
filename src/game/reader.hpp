// Walks any value of the world down to its numbers, for the full hash and the inspector.
#pragma once

#include <optional>

#include "fsm/sequence.hpp"
#include "game/ticks.hpp"

namespace pushdown {

class Reader {
public:
    virtual ~Reader() = default;

    /// What follows is the data of a state or a parent.
    virtual void state(std::string_view name, Ticks age) = 0;

    /// What follows is one of that state's members.
    virtual void field(std::string_view name) = 0;

    virtual void real(double value) = 0;

    /// `word` is what a person would call it, if not by its number.
    virtual void whole(std::int64_t value, std::string_view word) = 0;

    template <class T>
    void read(const T& value) {
        if constexpr (requires { value.show(*this); }) {
            value.show(*this);
        } else if constexpr (std::is_enum_v<T> && requires { name(value); }) {
            whole(static_cast<std::int64_t>(value), name(value));
        } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            whole(static_cast<std::int64_t>(value), {});
        } else if constexpr (HasFields<T>) {
            for_each_field(value, [this](std::string_view, const auto& part) { this->read(part); });
        } else if constexpr (requires { value.begin(); }) {
            read(value.size());
            for (const auto& item : value) read(item);
        } else {
            static_assert(std::is_empty_v<T>, "a state with data must list it with FIELDS(...)");
        }
    }

    void read(double value) { real(value); }
    void read(bool value) { whole(value ? 1 : 0, value ? "true" : "false"); }

    void read(const fsm::Sequence<Ticks>& sequence) {
        read(sequence.step);
        read(sequence.elapsed);
    }

    template <class T>
    void read(const std::optional<T>& maybe) {
        whole(maybe ? 1 : 0, maybe ? "some" : "none");
        if (maybe) read(*maybe);
    }
};

}  // namespace pushdown
