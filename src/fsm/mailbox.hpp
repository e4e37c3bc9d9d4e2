// Where an event that a hook sends to its own machine waits until the machine's call is over. All
// of a thread's machines share one, so no machine is larger for it.
#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <type_traits>

namespace fsm::detail {

class Mailbox {
public:
    static constexpr std::size_t capacity = 4096;

    /// False if there is no room, or the event cannot be copied.
    template <class Event>
    bool post(void* machine, const Event& event,
              void (*deliver)(void* machine, void* owner, const void* event)) {
        if constexpr (std::is_copy_constructible_v<Event> && alignof(Event) <= alignof(Letter)) {
            const std::size_t start = used_;
            const std::size_t end = start + 2 + (sizeof(Event) - 1) / sizeof(Letter);
            if (end > letters_.size()) return false;
            ::new (&letters_[start + 1]) Event(event);
            ::new (&letters_[start]) Letter{
                machine, deliver, [](void* sent) { static_cast<Event*>(sent)->~Event(); }, end};
            used_ = end;
            ++waiting_;
            return true;
        }
        return false;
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
            letters_[at].destroy(&letters_[at + 1]);
            --waiting_;
        }
        if (waiting_ == 0) used_ = 0;
    }

private:
    /// Its event lies in the letters that follow it.
    struct alignas(std::max_align_t) Letter {
        void* machine;
        void (*deliver)(void* machine, void* owner, const void* event);
        void (*destroy)(void* event);
        std::size_t next;
    };

    std::array<Letter, capacity / sizeof(Letter)> letters_{};
    std::size_t used_ = 0;
    std::size_t waiting_ = 0;
};

inline thread_local constinit Mailbox mailbox;

}  // namespace fsm::detail
