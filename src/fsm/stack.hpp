// Inline storage for a stack of states. An array of std::variant would do the same job, but pads
// every tag to its state's alignment; keeping the tags together saves up to half the size.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

namespace fsm::detail {

template <class State, class... States>
constexpr std::uint8_t index_of() {
    std::uint8_t index = 0;
    (void)((std::is_same_v<State, States> || (++index, false)) || ...);
    return index;
}

template <class... States>
constexpr std::size_t largest() {
    std::size_t size = 0;
    ((size = sizeof(States) > size ? sizeof(States) : size), ...);
    return size;
}

template <std::size_t Depth, class... States>
class PlainStack {
public:
    template <class State>
    static constexpr std::uint8_t id_of = index_of<State, States...>();

    std::size_t size() const { return size_; }
    std::uint8_t id(std::size_t level) const { return ids_[level]; }

    template <class State>
    State& push(State state) {
        auto* placed = ::new (slots_[size_].bytes.data()) State(std::move(state));
        ids_[size_++] = id_of<State>;
        return *placed;
    }

    void pop() {
        visit(--size_, []<class State>(State& state) { state.~State(); });
    }

    template <class State>
    State& at(std::size_t level) {
        return *std::launder(reinterpret_cast<State*>(slots_[level].bytes.data()));
    }

    template <class State>
    const State& at(std::size_t level) const {
        return *std::launder(reinterpret_cast<const State*>(slots_[level].bytes.data()));
    }

    // A fold over the ids, which compilers turn into the switch that one would write by hand.
    void visit(std::size_t level, auto&& use) {
        const auto found = id(level);
        (void)((found == id_of<States> && (use(at<States>(level)), true)) || ...);
    }

    void visit(std::size_t level, auto&& use) const {
        const auto found = id(level);
        (void)((found == id_of<States> && (use(at<States>(level)), true)) || ...);
    }

private:
    struct Slot {
        alignas(States...) std::array<std::byte, largest<States...>()> bytes;
    };

    std::array<Slot, Depth> slots_{};
    std::array<std::uint8_t, Depth> ids_{};
    std::uint8_t size_ = 0;
};

/// For states that own something, and so cannot be copied as bytes.
template <std::size_t Depth, class... States>
class OwningStack : public PlainStack<Depth, States...> {
public:
    OwningStack() = default;
    OwningStack(const OwningStack& other) : OwningStack() {
        for (std::size_t level = 0; level < other.size(); ++level)
            other.visit(level, [&](const auto& state) { this->push(state); });
    }
    OwningStack(OwningStack&& other) noexcept : OwningStack() { take(other); }
    OwningStack& operator=(OwningStack other) noexcept {
        take(other);
        return *this;
    }
    ~OwningStack() { drop_all(); }

private:
    void drop_all() {
        while (this->size() > 0) this->pop();
    }

    void take(OwningStack& other) {
        drop_all();
        for (std::size_t level = 0; level < other.size(); ++level)
            other.visit(level, [&](auto& state) { this->push(std::move(state)); });
        other.drop_all();
    }
};

template <std::size_t Depth, class... States>
using Stack = std::conditional_t<(std::is_trivially_copyable_v<States> && ...),
                                 PlainStack<Depth, States...>, OwningStack<Depth, States...>>;

}  // namespace fsm::detail
