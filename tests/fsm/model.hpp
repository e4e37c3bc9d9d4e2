// The library's rules, written as plainly as can be, for a chart that is given as data.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>
#include <tuple>
#include <vector>

#include "diary.hpp"

namespace fsm::test {

inline constexpr std::size_t depth = 3;

/// Three parents, and then three states.
inline constexpr std::array<std::string_view, 6> node_names{"Sun", "Moon", "Star",
                                                            "Red", "Blue", "Green"};
inline constexpr int first_state = 3;
inline constexpr int outside = -1;

/// Each node's parent.
using Tree = std::array<int, node_names.size()>;

/// Seed 0 has no parents.
constexpr Tree random_tree(unsigned seed) {
    Tree tree{};
    for (int node = 0; node < std::ssize(tree); ++node) {
        seed *= 2654435761U;
        tree.at(node) = static_cast<int>((seed >> 16U) % (std::min(node, first_state) + 1U)) - 1;
    }
    return tree;
}

/// `echo` stays, and sends an event to its own machine.
enum class Ask : std::uint8_t { stay, pass, echo, change, push, pop, clear, count };
enum class Kind : std::uint8_t { red, blue, green, count };
enum class Call : std::uint8_t {
    update,
    settle,
    send,
    apply,
    start,
    stop,
    copy,
    move,
    load,
    count
};

using Request = std::tuple<Ask, Kind, int>;  // The number is the new state's data, or the event's.

/// A call from outside, its argument, and what the hooks that it leads to will answer.
using Turn = std::tuple<Call, Request, std::vector<Request>>;

struct Script : Diary {
    std::vector<Request> answers;
    std::function<void(int)> send;
    std::shared_ptr<int> token = std::make_shared<int>();

    void hook(std::string_view event, std::string_view node, int data, int age) {
        note(event, std::string{node} + std::to_string(data) + "@" + std::to_string(age));
    }

    Request answer(std::string_view event, std::string_view node, int data, int age) {
        hook(event, node, data, age);
        if (answers.empty()) return {};
        const Request next = answers.back();
        answers.pop_back();
        if (std::get<Ask>(next) == Ask::echo) send(std::get<int>(next));
        return next;
    }

    void observe(const Transition& taken, const Cause& cause) {
        constexpr std::array words{" change", " push", " pop", " clear"};
        note(std::string{taken.from} + words.at(static_cast<std::size_t>(taken.op)), taken.to);
        note("asked by", cause.asker);
    }
};

class Model {
public:
    struct Node {
        int id;
        int data = 0;
        int age = 0;
        bool paused = false;

        std::string_view name() const { return node_names.at(id); }
    };

    explicit Model(Tree tree) : tree_(tree) {
        script.send = [this](int event) { mail_.push_back(event); };
    }

    Script script;
    std::vector<Node> stack;
    std::vector<Node> parents;
    bool handled = false;

    void run(Call call, Request request) {
        mail_.clear();
        const int number = std::get<int>(request);
        if (call == Call::update) update();
        if (call == Call::settle) settle();
        if (call == Call::send) handled = send(number);
        if (call == Call::apply) take(request, "");
        if (call == Call::stop || call == Call::start) {
            const auto from = top_name();
            leave_all(outside);
            if (call == Call::start) arrive({first_state, number}, {Op::clear, from, ""}, "");
        }
        for (; !mail_.empty(); mail_.pop_front()) send(mail_.front());
    }

private:
    static void require(bool fine) {
        if (!fine) throw Error{};
    }

    static bool moves(Request request) { return std::get<Ask>(request) >= Ask::change; }

    std::string_view top_name() const { return stack.empty() ? "" : stack.back().name(); }

    bool within(int node, int parent) const {
        return node != outside && (node == parent || within(tree_.at(node), parent));
    }

    /// The top state, and then its parents from the inside out.
    std::vector<Node*> running() {
        require(!stack.empty());
        std::vector nodes{&stack.back()};
        for (int id = tree_.at(stack.back().id); id != outside; id = tree_.at(id))
            nodes.push_back(&*std::ranges::find(parents, id, &Node::id));
        return nodes;
    }

    void tell(std::string_view hook, const Node& node) {
        script.hook(hook, node.name(), node.data, node.age);
    }

    Request ask(std::string_view hook, const Node& node) {
        return script.answer(hook, node.name(), node.data, node.age);
    }

    bool update_once() {
        const auto nodes = running();
        for (std::size_t outer = nodes.size(); outer-- > 1;)
            if (take(ask("pre_update", *nodes[outer]), nodes[outer]->name())) return true;
        return std::ranges::any_of(nodes, [&](Node* node) {
            ++node->data;
            return take(ask("update", *node), node->name());
        });
    }

    void update() {
        const int updated = running().front()->id;
        const bool moved = update_once();
        for (Node* node : running())
            if (node->id < first_state ? within(updated, node->id) : !moved) ++node->age;
    }

    void settle() {
        while (update_once()) {
        }
        for (Node* node : running()) ++node->age;
    }

    bool send(int event) {
        return std::ranges::any_of(running(), [&](const Node* node) {
            const Request request = ask("on" + std::to_string(event), *node);
            take(request, node->name());
            return std::get<Ask>(request) != Ask::pass;
        });
    }

    void leave() {
        tell("exit", stack.back());
        stack.pop_back();
    }

    void leave_all(int to) {
        while (!stack.empty()) {
            leave();
            cross_out(to, false);
        }
    }

    void cross_out(int to, bool may_pause) {
        for (int id = first_state; id-- > 0;) {
            const auto parent = std::ranges::find(parents, id, &Node::id);
            if (parent == parents.end() || within(to, id)) continue;
            if (std::ranges::none_of(stack, [&](Node state) { return within(state.id, id); })) {
                tell("exit", *parent);
                parents.erase(parent);
            } else if (may_pause && !std::exchange(parent->paused, true)) {
                tell("pause", *parent);
            }
        }
    }

    void cross_in() {
        for (int id = 0; id < first_state; ++id) {
            if (!within(stack.back().id, id)) continue;
            const auto parent = std::ranges::find(parents, id, &Node::id);
            if (parent == parents.end()) {
                tell("enter", parents.emplace_back(Node{id}));
            } else if (std::exchange(parent->paused, false)) {
                tell("resume", *parent);
            }
        }
    }

    void arrive(Node state, Transition how, std::string_view asker) {
        stack.push_back(state);
        script.observe({how.op, how.from, state.name()}, {asker, ""});
        cross_in();
        take(ask("enter", state), state.name());
    }

    bool take(Request request, std::string_view asker) {
        const auto [asked, kind, data] = request;
        const Node state{first_state + static_cast<int>(kind), data};
        const auto from = top_name();
        if (asked == Ask::change) {
            require(!stack.empty());
            leave();
            cross_out(state.id, true);
            arrive(state, {Op::change, from, ""}, asker);
        } else if (asked == Ask::push) {
            require(!stack.empty() && stack.size() < depth);
            tell("pause", stack.back());
            cross_out(state.id, true);
            arrive(state, {Op::push, from, ""}, asker);
        } else if (asked == Ask::pop) {
            require(stack.size() > 1);
            leave();
            cross_out(stack.back().id, true);
            script.observe({Op::pop, from, top_name()}, {asker, ""});
            cross_in();
            const auto resumed = top_name();
            take(ask("resume", stack.back()), resumed);
        } else if (asked == Ask::clear) {
            leave_all(state.id);
            arrive(state, {Op::clear, from, ""}, asker);
        }
        return moves(request);
    }

    Tree tree_;
    std::deque<int> mail_;
};

}  // namespace fsm::test
