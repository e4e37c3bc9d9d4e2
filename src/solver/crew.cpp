#include "solver/crew.hpp"

#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace pushdown::solver {

Crew Crew::of_every_core() {
    return {std::thread::hardware_concurrency()};
}

void Crew::share(std::size_t count, const std::function<void(std::size_t)>& job) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) job(index);
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(threads, count))
        others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();
}

}  // namespace pushdown::solver
