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

template <std::size_t Index, class State>
struct Numbered {};

template <class Indices, class... States>
struct Numbering;

template <std::size_t... Indices, class... States>
struct Numbering<std::index_sequence<Indices...>, States...> : Numbered<Indices, States>... {};

template <std::size_t Index, class State>
State* numbered(const Numbered<Index, State>*);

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
    std::uint8_t id(std::size_t level) const { return static_cast<std::uint8_t>(ids_[level]); }
    std::uint8_t top() const { return static_cast<std::uint8_t>(top_); }

    template <class State>
    State& push(State state) {
        const std::uint8_t level = size_;
        auto* placed = ::new (slots_[level].bytes.data()) State(std::move(state));
        top_ = ids_[level] = Byte{id_of<State>};
        size_ = level + 1;
        return *placed;
    }

    void pop() {
        if constexpr (!(std::is_trivially_destructible_v<States> && ...))
            visit_top([]<class State>(State& state) { state.~State(); });
#if defined(__GNUC__)
        if (size_ == 0) __builtin_unreachable();  // Or GCC warns of a size that wraps round.
#endif
        --size_;
        top_ = size_ == 0 ? Byte{none} : ids_[size_ - 1];
    }

    template <class State>
    State& at(std::size_t level) {
        return *std::launder(reinterpret_cast<State*>(slots_[level].bytes.data()));
    }

    template <class State>
    const State& at(std::size_t level) const {
        return *std::launder(reinterpret_cast<const State*>(slots_[level].bytes.data()));
    }

    /// Hands the top state to `use`. False if there is none.
    bool visit_top(auto&& use) { return dispatch(*this, top(), size() - 1, use); }
    bool visit_top(auto&& use) const { return dispatch(*this, top(), size() - 1, use); }

    void visit(std::size_t level, auto&& use) { dispatch(*this, id(level), level, use); }
    void visit(std::size_t level, auto&& use) const { dispatch(*this, id(level), level, use); }

private:
    static constexpr std::uint8_t none = sizeof...(States);

    // A real switch, eight states at a time: a fold over the ids is shorter, but GCC leaves that
    // as a chain of comparisons, which is up to 20% slower.
    template <std::size_t First = 0>
    static bool dispatch(auto& self, std::size_t id, std::size_t level, auto& use) {
        switch (id) {
            case First + 0: return hand<First + 0>(self, level, use);
            case First + 1: return hand<First + 1>(self, level, use);
            case First + 2: return hand<First + 2>(self, level, use);
            case First + 3: return hand<First + 3>(self, level, use);
            case First + 4: return hand<First + 4>(self, level, use);
            case First + 5: return hand<First + 5>(self, level, use);
            case First + 6: return hand<First + 6>(self, level, use);
            case First + 7: return hand<First + 7>(self, level, use);
            default:
                if constexpr (First + 8 < none) return dispatch<First + 8>(self, id, level, use);
                return false;
        }
    }

    template <std::size_t Id>
    static bool hand(auto& self, std::size_t level, auto& use) {
        if constexpr (Id < none) {
            constexpr Numbering<std::index_sequence_for<States...>, States...>* all = nullptr;
            use(self.template at<std::remove_pointer_t<decltype(numbered<Id>(all))>>(level));
        }
        return Id < none;
    }

    /// Not a char, since the compiler must assume that a store to one may change anything.
    enum class Byte : std::uint8_t {};

    struct Slot {
        alignas(States...) std::array<std::byte, largest<States...>()> bytes;
    };

    std::array<Slot, Depth> slots_{};
    std::array<Byte, Depth> ids_{};
    std::uint8_t size_ = 0;
    Byte top_{none};  // A copy of the last id: an update finds it in one load, not two.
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
