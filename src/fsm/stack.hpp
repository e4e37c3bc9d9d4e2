// Inline storage for a stack of states. An array of std::variant would do the same job, but pads
// every tag to its state's alignment; keeping the tags together saves up to half the size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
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

constexpr std::size_t nth_true(std::initializer_list<bool> flags, std::size_t nth) {
    const bool* flag = flags.begin();
    while (!*flag || nth-- > 0) ++flag;
    return static_cast<std::size_t>(flag - flags.begin());
}

template <bool... Flags, std::size_t... Nth>
std::index_sequence<nth_true({Flags...}, Nth)...> where(std::index_sequence<Nth...>);

/// The places of the flags that are true.
template <bool... Flags>
using Where = decltype(where<Flags...>(std::make_index_sequence<(0U + ... + Flags)>{}));

constexpr std::size_t largest(std::initializer_list<std::size_t> sizes) {
    std::size_t most = 0;
    for (const std::size_t size : sizes) most = size > most ? size : most;
    return most;
}

template <std::size_t Depth, class... States>
class PlainStack {
public:
    template <class State>
    static constexpr std::uint8_t id_of = index_of<State, States...>();

    std::size_t size() const { return static_cast<std::size_t>(size_); }
    std::uint8_t id(std::size_t level) const {
        const bool covered = level < Depth - 1 && level + 1 < size();
        return static_cast<std::uint8_t>(covered ? below_[level + 1] : top_);
    }
    std::uint8_t top() const { return static_cast<std::uint8_t>(top_); }

    template <class State>
    State& push(State state) {
        const std::size_t level = size();
        auto* placed = ::new (static_cast<void*>(&slots_[level * stride])) State(std::move(state));
        below_[level] = top_;
        top_ = Byte{id_of<State>};
        size_ = static_cast<Byte>(level + 1);
        return *placed;
    }

    void pop() {
        if constexpr (!(std::is_trivially_destructible_v<States> && ...))
            visit_top([]<class State>(State& state) { state.~State(); });
#ifdef __GNUC__
        if (size() == 0) __builtin_unreachable();  // Or GCC warns of a size that wraps round.
#endif
        size_ = static_cast<Byte>(size() - 1);
        top_ = below_[size()];
    }

    // Not through std::launder, behind which GCC 12 takes the stores to a local copy for dead.
    template <class State>
    State& at(std::size_t level) {
        return *reinterpret_cast<State*>(&slots_[level * stride]);
    }

    template <class State>
    const State& at(std::size_t level) const {
        return *reinterpret_cast<const State*>(&slots_[level * stride]);
    }

    /// Hands the top state to `use`, if it has one of these ids, and says whether it has.
    template <std::size_t... Ids>
    bool visit_top(auto&& use, std::index_sequence<Ids...>) {
        return dispatch<Ids...>(*this, top(), size() - 1, use);
    }

    bool visit_top(auto&& use) { return visit_top(use, All{}); }
    bool visit_top(auto&& use) const { return visit_any(All{}, *this, top(), size() - 1, use); }

    void visit(std::size_t level, auto&& use) { visit_any(All{}, *this, id(level), level, use); }
    void visit(std::size_t level, auto&& use) const {
        visit_any(All{}, *this, id(level), level, use);
    }

private:
    static constexpr std::uint8_t none = sizeof...(States);

    using All = std::index_sequence_for<States...>;

    template <std::size_t... Ids>
    static bool visit_any(std::index_sequence<Ids...>, auto& self, std::size_t id,
                          std::size_t level, auto& use) {
        return dispatch<Ids...>(self, id, level, use);
    }

    template <std::size_t Id>
    using StateNumber = std::remove_pointer_t<decltype(numbered<Id>(
        static_cast<Numbering<All, States...>*>(nullptr)))>;

#define FSM_CASE(id)                                                                \
    case id:                                                                        \
        if constexpr ((id) < none) use(self.template at<StateNumber<(id)>>(level)); \
        return (id) < none;

    // A real switch, eight states at a time: a fold over the ids is shorter, but GCC leaves that
    // as a chain of comparisons, which is up to 20% slower. No state has an id from 256 up.
    template <std::size_t A = 256, std::size_t B = 257, std::size_t C = 258, std::size_t D = 259,
              std::size_t E = 260, std::size_t F = 261, std::size_t G = 262, std::size_t H = 263,
              std::size_t... Rest>
    static bool dispatch([[maybe_unused]] auto& self, std::size_t id,
                         [[maybe_unused]] std::size_t level, [[maybe_unused]] auto& use) {
        switch (id) {
            FSM_CASE(A)
            FSM_CASE(B)
            FSM_CASE(C)
            FSM_CASE(D)
            FSM_CASE(E)
            FSM_CASE(F)
            FSM_CASE(G)
            FSM_CASE(H)
            default:
                if constexpr (sizeof...(Rest) > 0) return dispatch<Rest...>(self, id, level, use);
                return false;
        }
    }

#undef FSM_CASE

    /// Not a char, since the compiler must assume that a store to one may change anything.
    enum class Byte : std::uint8_t {};

    static constexpr std::size_t alignment = largest({alignof(States)...});
    static constexpr std::size_t stride =
        (largest({sizeof(States)...}) + alignment - 1) / alignment * alignment;

    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be instantiated for every Next.
    alignas(States...) std::byte slots_[Depth * stride]{};
    Byte below_[Depth]{};  // The id under each level, so that a change writes only `top_`.
    // NOLINTEND(modernize-avoid-c-arrays)
    Byte size_{};
    Byte top_{none};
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
