// Holds a state machine whose states only one file knows, so that changing a state rebuilds that
// file and not the whole game. It is still a plain value: the machine lies in its bytes.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "game/ticks.hpp"

/// In a Traits' `read`: takes the state's member of this name, if it has one. That may be a value,
/// or a const function of nothing or of the subject.
#define READ_TRAIT(name)                                 \
    if constexpr (requires { &State::name; }) {          \
        if constexpr (requires { state.name(subject); }) \
            (name) = state.name(subject);                \
        else if constexpr (requires { state.name(); })   \
            (name) = state.name();                       \
        else                                             \
            (name) = state.name;                         \
    }

namespace fsm {
struct Chart;
}

namespace pushdown {

class Reader;

/// Of every machine in the world.
inline constexpr std::size_t stack_depth = 6;

struct StateOnStack {
    std::string_view name;
    Ticks age;
};

/// What can be asked of any machine in the world.
struct MachineType {
    const fsm::Chart* chart;
    std::span<const std::string_view>
        abilities;                            ///< That each of the chart's states needs, if any.
    std::span<const std::string_view> hints;  ///< How to use each, if it says.
    std::size_t (*size)(const void* machine);
    StateOnStack (*at)(const void* machine, std::size_t level);
    void (*show)(const void* machine, Reader& reader);
};

/// `Role` names the machine's Owner, the Event that it is sent, the Traits that it is asked for
/// and the Subject that they depend on, and its room in bytes. machine_type.hpp makes a Type.
template <class Role>
class AnyMachine {
public:
    using Owner = typename Role::Owner;
    using Event = typename Role::Event;
    using Traits = typename Role::Traits;
    using Subject = typename Role::Subject;

    struct Type : MachineType {
        void (*start)(void* room, Owner& owner);
        void (*stop)(void* machine, Owner& owner);
        void (*settle)(void* machine, Owner& owner);
        bool (*send)(void* machine, Owner& owner, const Event& event);
        Traits (*traits)(const void* machine, const Subject& subject);
    };

    /// Makes it a new machine of this type, in its first state.
    void start(const Type& type, Owner& owner) {
        type_ = &type;
        bytes_ = {};
        type.start(bytes_.data(), owner);
    }

    void stop(Owner& owner) { type_->stop(bytes_.data(), owner); }
    void settle(Owner& owner) { type_->settle(bytes_.data(), owner); }
    bool send(Owner& owner, const Event& event) { return type_->send(bytes_.data(), owner, event); }
    Traits traits(const Subject& subject) const { return type_->traits(bytes_.data(), subject); }

    std::size_t size() const { return type_->size(bytes_.data()); }
    std::string_view name(std::size_t level) const { return type_->at(bytes_.data(), level).name; }
    Ticks age(std::size_t level) const { return type_->at(bytes_.data(), level).age; }
    std::string_view name() const { return name(size() - 1); }
    Ticks age() const { return age(size() - 1); }

    /// Its states, bottom first, and then their parents.
    void show(Reader& reader) const { type_->show(bytes_.data(), reader); }

private:
    const Type* type_ = nullptr;
    alignas(double) std::array<std::byte, Role::room> bytes_{};
};

}  // namespace pushdown
