// Where an event that a hook sends to its own machine waits until the machine's call is over. All
// of a thread's machines share one, so no machine is larger for it.
#pragma once

#include <array>
#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>

#include "fsm/name.hpp"

namespace fsm::detail {

/// What the mailbox has to know of a type of event.
struct Envelope {
    std::string_view name;
    std::size_t size = 0;                                 ///< 0 if such an event cannot be kept.
    void (*copy)(void* to, const void* event) = nullptr;  ///< Null where its bytes will do.
    void (*destroy)(void* event) = nullptr;
};

template <class Event>
inline constexpr Envelope envelope{name_of<Event>};

template <class Event>
concept Keepable =
    std::is_copy_constructible_v<Event> && alignof(Event) <= alignof(std::max_align_t);

template <Keepable Event>
inline constexpr Envelope envelope<Event>{
    name_of<Event>, sizeof(Event),
    [](void* to, const void* event) { ::new (to) Event(*static_cast<const Event*>(event)); },
    [](void* event) { static_cast<Event*>(event)->~Event(); }};

template <Keepable Event>
    requires std::is_trivially_copyable_v<Event>
inline constexpr Envelope envelope<Event>{name_of<Event>, sizeof(Event)};

class Mailbox {
public:
    static constexpr std::size_t capacity = 4096;
    using Deliver = bool (*)(void* machine, void* owner, const void* event);

    /// False if there is no room, or the event cannot be copied.
    bool post(void* machine, const void* event, const Envelope& envelope, Deliver deliver) {
        const std::size_t start = used_;
        const std::size_t end = start + 2 + (envelope.size - 1) / sizeof(Letter);
        if (envelope.size == 0 || end > letters_.size()) return false;
        if (envelope.copy != nullptr) {
            envelope.copy(&letters_[start + 1], event);
        } else {
            std::memcpy(static_cast<void*>(&letters_[start + 1]), event, envelope.size);
        }
        ::new (&letters_[start]) Letter{machine, deliver, envelope.destroy, end};
        used_ = end;
        ++waiting_;
        return true;
    }

    /// In order, with those that are posted meanwhile.
    [[gnu::cold, gnu::noinline]] void deliver(void* machine, void* owner) {
        for (std::size_t at = 0; at < used_; at = letters_[at].next)
            if (letters_[at].machine == machine)
                letters_[at].deliver(machine, owner, &letters_[at + 1]);
    }

    [[gnu::cold, gnu::noinline]] void discard(void* machine) {
        for (std::size_t at = 0; at < used_; at = letters_[at].next) {
            if (letters_[at].machine != machine) continue;
            letters_[at].machine = nullptr;
            if (letters_[at].destroy != nullptr) letters_[at].destroy(&letters_[at + 1]);
            --waiting_;
        }
        if (waiting_ == 0) used_ = 0;
    }

private:
    /// Its event lies in the letters that follow it.
    struct alignas(std::max_align_t) Letter {
        void* machine;
        Deliver deliver;
        void (*destroy)(void* event);
        std::size_t next;
    };

    std::array<Letter, capacity / sizeof(Letter)> letters_{};
    std::size_t used_ = 0;
    std::size_t waiting_ = 0;
};

inline thread_local constinit Mailbox mailbox;

}  // namespace fsm::detail
