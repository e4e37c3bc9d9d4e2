// Runs random operations on the machine and on a plain model of it, and compares all that they do.
#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <memory>
#include <set>
#include <sstream>
#include <vector>

#include "diary.hpp"

namespace fsm::test {
namespace {

constexpr std::size_t depth = 3;

enum class Ask : std::uint8_t { stay, change, push, pop, clear, count };
enum class Kind : std::uint8_t { red, blue, count };
enum class Call : std::uint8_t { update, settle, apply, start, stop, copy, move, count };

using Request = std::tuple<Ask, Kind, int>;  // The number is the new state's data.

/// A call from outside, its argument, and what the hooks that it leads to will answer.
using Step = std::tuple<Call, Request, std::vector<Request>>;

struct Script : Diary {
    std::vector<Request> answers;
    std::shared_ptr<int> token = std::make_shared<int>();

    void hook(std::string_view event, std::string_view state, int data) {
        note(event, std::string{state} + std::to_string(data));
    }

    Request answer(std::string_view event, std::string_view state, int data) {
        hook(event, state, data);
        if (answers.empty()) return {};
        const Request next = answers.back();
        answers.pop_back();
        return next;
    }

    void observe(const Transition& taken) {
        note(std::string{taken.from} + std::array{" change", " push", " pop", " clear"}.at(
                                           static_cast<std::size_t>(taken.op)),
             taken.to);
    }
};

class Model {
public:
    struct State {
        std::string_view name;
        int data;
    };

    Script script;
    std::vector<State> stack;

    void run(Call call, Request request) {
        if (call == Call::update) update();
        if (call == Call::settle)
            while (update()) {
            }
        if (call == Call::apply) take(request);
        if (call == Call::start) take({Ask::clear, Kind::red, std::get<int>(request)});
        if (call == Call::stop)
            while (!stack.empty()) leave();
    }

private:
    static void require(bool fine) {
        if (!fine) throw Error{};
    }

    Request ask(std::string_view hook) {
        return script.answer(hook, stack.back().name, stack.back().data);
    }

    bool update() {
        require(!stack.empty());
        ++stack.back().data;
        const Request request = ask("update");
        take(request);
        return std::get<Ask>(request) != Ask::stay;
    }

    void leave() {
        script.hook("exit", stack.back().name, stack.back().data);
        stack.pop_back();
    }

    void take(Request request) {
        const auto [asked, kind, data] = request;
        const std::string_view from = stack.empty() ? "" : stack.back().name;
        const auto arrive = [&, state = State{kind == Kind::red ? "Red" : "Blue", data}](Op op) {
            stack.push_back(state);
            script.observe({op, from, state.name});
            take(ask("enter"));
        };
        if (asked == Ask::change) {
            require(!stack.empty());
            leave();
            arrive(Op::change);
        } else if (asked == Ask::push) {
            require(!stack.empty() && stack.size() < depth);
            script.hook("pause", from, stack.back().data);
            arrive(Op::push);
        } else if (asked == Ask::pop) {
            require(stack.size() > 1);
            leave();
            script.observe({Op::pop, from, stack.back().name});
            take(ask("resume"));
        } else if (asked == Ask::clear) {
            while (!stack.empty()) leave();
            arrive(Op::clear);
        }
    }
};

struct Plain {
    explicit Plain(const Script&) {}
};

struct Owning {
    explicit Owning(const Script& script) : token(script.token) {}
    std::shared_ptr<int> token;
};

template <class Load>
struct Subject {
    struct Red;
    struct Blue;
    using Answer = Next<Red, Blue, Push<Red>, Push<Blue>, Pop, Clear<Red>, Clear<Blue>>;

    template <class Self>
    struct Scripted {
        int data;
        Load load;

        Answer ask(std::string_view hook, Script& owner) const {
            return make(owner.answer(hook, name_of<Self>, data), owner);
        }
        Answer enter(Script& owner) const { return ask("enter", owner); }
        Answer resume(Script& owner) const { return ask("resume", owner); }
        Answer update(Script& owner) { return ++data, ask("update", owner); }
        void exit(Script& owner) const { owner.hook("exit", name_of<Self>, data); }
        void pause(Script& owner) const { owner.hook("pause", name_of<Self>, data); }
    };
    struct Red : Scripted<Red> {};
    struct Blue : Scripted<Blue> {};

    static Answer make(Request request, const Script& owner) {
        const auto aim = [asked = std::get<Ask>(request)](auto state) -> Answer {
            if (asked == Ask::change) return state;
            if (asked == Ask::push) return push(state);
            if (asked == Ask::pop) return pop;
            if (asked == Ask::clear) return clear(state);
            return stay;
        };
        if (std::get<Kind>(request) == Kind::red)
            return aim(Red{{std::get<int>(request), Load{owner}}});
        return aim(Blue{{std::get<int>(request), Load{owner}}});
    }

    void run(Call call, Request request) {
        if (call == Call::update) machine.update(script);
        if (call == Call::settle) machine.settle(script);
        if (call == Call::apply) machine.apply(script, make(request, script));
        if (call == Call::start) machine.start(script, Red{{std::get<int>(request), Load{script}}});
        if (call == Call::stop) machine.stop(script);
        if (call == Call::copy) machine = Real{machine};
        if (call == Call::move) machine = std::exchange(machine, {});
    }

    using Real = Machine<Script, depth, Red, Blue>;
    static_assert(std::is_trivially_copyable_v<Real> == std::is_same_v<Load, Plain>);

    Script script;
    Real machine;
};

std::string outcome(auto& runner, const Step& step) {
    const auto& [call, request, answers] = step;
    runner.script.answers = answers;
    try {
        runner.run(call, request);
    } catch (const Error&) {
        runner.script.note("error", "");
    }
    return runner.script.read();
}

template <class Enum>
rc::Gen<Enum> any_of() {
    return rc::gen::cast<Enum>(
        rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(Enum::count))));
}

rc::Gen<std::vector<Step>> any_steps() {
    const auto request = rc::gen::tuple(any_of<Ask>(), any_of<Kind>(), rc::gen::inRange(0, 100));
    const auto answers = rc::gen::resize(6, rc::gen::container<std::vector<Request>>(request));
    return rc::gen::container<std::vector<Step>>(rc::gen::tuple(any_of<Call>(), request, answers));
}

TEST_CASE_TEMPLATE("the machine does what a plain model does", Load, Plain, Owning) {
    std::set<std::size_t> sizes;
    const auto property = [&] {
        Model model;
        Subject<Load> real;
        for (const Step& step : *any_steps()) {
            RC_ASSERT(outcome(real, step) == outcome(model, step));
            for (const auto& state : model.stack)
                model.script.hook("holds", state.name, state.data);
            real.machine.for_each([&]<class State>(const State& state) {
                real.script.hook("holds", name_of<State>, state.data);
            });
            RC_ASSERT(real.script.read() == model.script.read());
            const std::size_t alive = real.script.token.use_count() - 1;
            RC_ASSERT(alive == (std::is_same_v<Load, Owning> ? model.stack.size() : 0));
            sizes.insert(model.stack.size());
        }
    };
    // rc::check takes its seed only from the environment.
    rc::detail::TestListenerAdapter quiet;
    const auto result = rc::detail::checkProperty(rc::detail::toProperty(property), {},
                                                  {.seed = 1, .maxSuccess = 500}, quiet, {});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.template is<rc::detail::SuccessResult>(), report.str());
    CHECK(sizes.size() == depth + 1);
}

}  // namespace
}  // namespace fsm::test
