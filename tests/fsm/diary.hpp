// An owner whose states write down every hook that runs.
#pragma once

#include <string>
#include <utility>

#include "fsm/machine.hpp"

namespace fsm::test {

struct Diary {
    std::string text;

    void note(std::string_view event, std::string_view subject) {
        text.append(text.empty() ? "" : ", ").append(event).append(" ").append(subject);
    }

    /// What has happened since the last reading.
    std::string read() { return std::exchange(text, {}); }
};

template <class Self>
struct Noted {  // NOLINT(bugprone-crtp-constructor-accessibility): states are plain structs.
    void enter(Diary& diary) { diary.note("enter", name_of<Self>); }
    void update(Diary& diary) { diary.note("update", name_of<Self>); }
    void exit(Diary& diary) { diary.note("exit", name_of<Self>); }
    void pause(Diary& diary) { diary.note("pause", name_of<Self>); }
    void resume(Diary& diary) { diary.note("resume", name_of<Self>); }
};

struct Walk : Noted<Walk> {};
struct Swim : Noted<Swim> {};
struct Hurt : Noted<Hurt> {};

struct Count {
    int ticks = 0;
    void update(Diary&) { ++ticks; }
};

template <class... More>
using DiaryMachine = Machine<Diary, 3, Walk, Swim, Hurt, Count, More...>;

/// Bottom first.
std::string stack_of(const auto& machine) {
    std::string names;
    for (std::size_t level = 0; level < machine.size(); ++level)
        names.append(level == 0 ? "" : " ").append(machine.name(level));
    return names;
}

/// A machine with these states on its stack, and a diary with nothing in it yet.
template <class... More>
struct Rig {
    Diary diary;
    DiaryMachine<More...> machine;

    explicit Rig(auto first, auto... pushed) {
        machine.start(diary, std::move(first));
        (machine.apply(diary, push(std::move(pushed))), ...);
        diary.read();
    }

    std::string apply(auto request) {
        machine.apply(diary, std::move(request));
        return diary.read();
    }

    std::string update() {
        machine.update(diary);
        return diary.read();
    }

    std::string stack() const { return stack_of(machine); }
};

}  // namespace fsm::test
