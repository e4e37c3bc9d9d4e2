// Runs random requests on random charts, in the machine and in the model, and compares all they do.
#include "model.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <set>
#include <sstream>

namespace fsm::test::model_test {
namespace {

struct Plain {
    Plain() = default;
    explicit Plain(const Script&) {}
};

struct Owning {
    Owning() = default;
    explicit Owning(const Script& script) : token(script.token) {}
    std::shared_ptr<int> token;
};

struct Poked {
    int number;
};

struct NoParent {};

template <class Load, unsigned Seed>
struct Subject {
    static constexpr Tree tree = random_tree(Seed);
    static constexpr bool owning = std::is_same_v<Load, Owning>;

    struct Sun;
    struct Moon;
    struct Star;
    struct Red;
    struct Blue;
    struct Green;
    using Answer = Next<Pass, Red, Blue, Green, Push<Red>, Push<Blue>, Push<Green>, Pop, Clear<Red>,
                        Clear<Blue>, Clear<Green>>;

    template <class Self, int Id>
    struct Scripted
        : std::tuple_element_t<tree[Id] + 1,
                               std::tuple<NoParent, Within<Sun>, Within<Moon>, Within<Star>>> {
        int data = 0;

        Answer ask(std::string_view hook, Script& owner, Age<int> age) const {
            return make(owner.answer(hook, name_of<Self>, data, age.time), owner);
        }
        void tell(std::string_view hook, Script& owner, Age<int> age) const {
            owner.hook(hook, name_of<Self>, data, age.time);
        }
        Answer update(Script& owner, Age<int> age) { return ++data, ask("update", owner, age); }
        Answer on(Script& owner, const Poked& event, Age<int> age) const {
            return ask("on" + std::to_string(event.number), owner, age);
        }
        void exit(Script& owner, Age<int> age) const { tell("exit", owner, age); }
        void pause(Script& owner, Age<int> age) const { tell("pause", owner, age); }
    };

    template <class Self, int Id>
    struct Parent : Scripted<Self, Id> {
        void enter(Script& owner, Age<int> age) const { this->tell("enter", owner, age); }
        void resume(Script& owner, Age<int> age) const { this->tell("resume", owner, age); }
        Answer pre_update(Script& owner, Age<int> age) const {
            return this->ask("pre_update", owner, age);
        }
    };

    template <class Self, int Id>
    struct State : Scripted<Self, Id> {
        Load load;

        Answer enter(Script& owner, Age<int> age) const { return this->ask("enter", owner, age); }
        Answer resume(Script& owner, Age<int> age) const { return this->ask("resume", owner, age); }
    };

    struct Sun : Parent<Sun, 0> {};
    struct Moon : Parent<Moon, 1> {};
    struct Star : Parent<Star, 2> {};
    struct Red : State<Red, 3> {};
    struct Blue : State<Blue, 4> {};
    struct Green : State<Green, 5> {};

    template <class Made>
    static Made made(Request request, const Script& owner) {
        Made state;
        state.data = std::get<int>(request);
        state.load = Load{owner};
        return state;
    }

    static Answer make(Request request, const Script& owner) {
        const auto aim = [asked = std::get<Ask>(request)](auto state) -> Answer {
            if (asked == Ask::pass) return pass;
            if (asked == Ask::change) return state;
            if (asked == Ask::push) return push(state);
            if (asked == Ask::pop) return pop;
            if (asked == Ask::clear) return clear(state);
            return stay;
        };
        if (std::get<Kind>(request) == Kind::red) return aim(made<Red>(request, owner));
        if (std::get<Kind>(request) == Kind::blue) return aim(made<Blue>(request, owner));
        return aim(made<Green>(request, owner));
    }

    Subject() {
        script.send = [this](int number) { machine.send(script, Poked{number}); };
    }

    void run(Call call, Request request) {
        const Poked event{std::get<int>(request)};
        if (call == Call::update) machine.update(script);
        if (call == Call::settle) machine.settle(script);
        if (call == Call::apply) machine.apply(script, make(request, script));
        if (call == Call::start) machine.start(script, made<Red>(request, script));
        if (call == Call::stop) machine.stop(script);
        if (call == Call::copy) machine = Real{machine};
        if (call == Call::move) machine = std::exchange(machine, {});
        if (call == Call::load) save_and_load();
        if (call == Call::send) handled = machine.send(script, event);
    }

    void save_and_load() {
        std::vector<std::string_view> names;
        std::vector<std::pair<int, int>> values;
        machine.save([&](std::string_view name, const auto& node, int age) {
            names.push_back(name);
            values.emplace_back(node.data, age);
        });
        machine = {};
        machine.load(names, [&](std::size_t index, auto& node, int& age) {
            std::tie(node.data, age) = values[index];
            if constexpr (requires { node.load; }) node.load = Load{script};
        });
    }

    using Real = TimedMachine<int, Script, depth, Red, Blue, Green>;

    Script script;
    Real machine;
    bool handled = false;
};

std::string outcome(auto& runner, const Turn& turn) {
    const auto& [call, request, answers] = turn;
    runner.script.answers = answers;
    try {
        runner.run(call, request);
        if (call == Call::send) runner.script.note("handled", runner.handled ? "yes" : "no");
    } catch (const Error&) {
        runner.script.note("error", "");
    }
    return runner.script.read();
}

using Contents = std::multiset<std::tuple<std::size_t, std::string_view, int, int>>;

Contents contents(const Model& model) {
    Contents all;
    for (const auto& state : model.stack)
        all.emplace(all.size(), state.name(), state.data, state.age);
    for (const auto& each : model.parents)
        all.emplace(model.stack.size(), each.name(), each.data, each.age);
    return all;
}

Contents saved_contents(const auto& machine) {
    Contents all;
    machine.save([&](std::string_view name, const auto& node, int age) {
        all.emplace(std::min(all.size(), machine.size()), name, node.data, age);
    });
    return all;
}

template <class Enum>
rc::Gen<Enum> any_of() {
    return rc::gen::cast<Enum>(
        rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(Enum::count))));
}

rc::Gen<std::vector<Turn>> any_turns() {
    const auto request = rc::gen::tuple(any_of<Ask>(), any_of<Kind>(), rc::gen::inRange(0, 100));
    const auto answers = rc::gen::resize(8, rc::gen::container<std::vector<Request>>(request));
    return rc::gen::container<std::vector<Turn>>(rc::gen::tuple(any_of<Call>(), request, answers));
}

// These seeds give no parents, two that share a third, a chain of three, and two separate families.
TEST_CASE_TEMPLATE("the machine does what a plain model does", Real, Subject<Plain, 0>,
                   Subject<Owning, 277>, Subject<Plain, 197>, Subject<Plain, 1551>) {
    static_assert(std::is_trivially_copyable_v<typename Real::Real> != Real::owning);
    std::set<std::size_t> sizes;
    const auto property = [&] {
        Model model{Real::tree};
        Real real;
        for (const Turn& turn : *any_turns()) {
            RC_ASSERT(outcome(real, turn) == outcome(model, turn));
            RC_ASSERT(saved_contents(real.machine) == contents(model));
            const std::size_t alive = real.script.token.use_count() - 1;
            RC_ASSERT(alive == (Real::owning ? model.stack.size() : 0));
            sizes.insert(model.stack.size());
        }
    };
    // rc::check takes its seed only from the environment.
    rc::detail::TestListenerAdapter quiet;
    const auto result = rc::detail::checkProperty(rc::detail::toProperty(property), {},
                                                  {.seed = 1, .maxSuccess = 200}, quiet, {});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.template is<rc::detail::SuccessResult>(), report.str());
    CHECK(sizes.size() == depth + 1);
}

}  // namespace
}  // namespace fsm::test::model_test
