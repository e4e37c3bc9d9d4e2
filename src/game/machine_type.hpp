// Fits a list of states into an AnyMachine.
#pragma once

#include <variant>

#include "fsm/chart.hpp"
#include "game/any_machine.hpp"
#include "game/reader.hpp"
#include "game/states.hpp"

namespace pushdown {

template <class Role, class First, class... Others>
class MachineOf {
    using Owner = typename Role::Owner;
    using Traits = typename Role::Traits;
    static constexpr std::size_t depth = [] {
        if constexpr (requires { Role::depth; }) return Role::depth;
        return stack_depth;
    }();
    using Machine = fsm::TimedMachine<Ticks, Owner, depth, First, Others...>;

    static_assert(std::is_trivially_copyable_v<Machine>,
                  "a world is copied as bytes, so a state cannot own a string or a vector");
    static_assert(sizeof(Machine) <= Role::room && alignof(Machine) <= alignof(double),
                  "a state has too much data for this machine: raise its role's `room`");

    static Machine& in(void* room) { return *static_cast<Machine*>(room); }
    static const Machine& in(const void* room) { return *static_cast<const Machine*>(room); }

    template <class... Events>
    static fsm::Events<Events...> events(const std::variant<Events...>&);

    template <class State>
    static constexpr std::string_view ability_of() {
        if constexpr (requires { State::ability; }) return State::ability;
        return {};
    }

    template <class State>
    static constexpr std::string_view hint_of() {
        if constexpr (requires { State::hint; }) return State::hint;
        return {};
    }

    static constexpr fsm::Chart chart =
        fsm::chart_of<Machine, decltype(events(std::declval<typename Role::Event>().which))>();
    static constexpr std::array abilities{ability_of<First>(), ability_of<Others>()...};
    static constexpr std::array hints{hint_of<First>(), hint_of<Others>()...};

    static std::size_t size(const void* room) { return in(room).size(); }

    static StateOnStack at(const void* room, std::size_t level) {
        return {in(room).name(level), in(room).age(level)};
    }

    static void show(const void* room, Reader& reader) {
        in(room).save([&]<class State>(std::string_view name, const State& state, Ticks age) {
            reader.state(name, age);
            if constexpr (HasFields<State>) {
                for_each_field(state, [&](std::string_view key, const auto& value) {
                    reader.field(key);
                    reader.read(value);
                });
            } else {
                reader.read(state);
            }
        });
    }

    static void start(void* room, Owner& owner) { (::new (room) Machine)->start(owner, First{}); }
    static void stop(void* room, Owner& owner) { in(room).stop(owner); }
    static void settle(void* room, Owner& owner) { in(room).settle(owner); }

    static bool send(void* room, Owner& owner, const typename Role::Event& event) {
        return std::visit([&](const auto& each) { return in(room).send(owner, each); },
                          event.which);
    }

    static Traits traits(const void* room, const typename Role::Subject& subject) {
        Traits traits;
        in(room).for_each_running([&](const auto& state) { traits.read(state, subject); });
        return traits;
    }

public:
    static constexpr typename AnyMachine<Role>::Type type{
        {&chart, abilities, hints, size, at, show}, start, stop, settle, send, traits};
};

}  // namespace pushdown
