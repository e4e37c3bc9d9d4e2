// The largest machine, in a build without exceptions, with a handler of its own for misuse.
#include <cstdio>
#include <fsm/machine.hpp>

namespace {

template <int N>
struct Nth {
    void update(int& owner) { owner = N; }
};

template <int... N>
auto machine_of(std::integer_sequence<int, N...>) -> fsm::Machine<int, 1, Nth<N>...>;

}  // namespace

int main() {
    fsm::on_misuse = [](const fsm::Error& error) { std::puts(error.what()); };
    int owner = 0;
    decltype(machine_of(std::make_integer_sequence<int, 255>{})) machine;
    machine.start(owner, Nth<254>{});
    machine.apply(owner, fsm::pop);
    machine.update(owner);
    std::printf("%d\n", owner);
}
