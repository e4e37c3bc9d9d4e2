#include "solver/threads.hpp"

#include <atomic>
#include <future>

namespace pushdown::solver {

Spread on_threads(unsigned count) {
    return [count](std::size_t jobs, const std::function<void(std::size_t)>& job) {
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < jobs; index = next++) job(index);
        };
        std::vector<std::future<void>> others;
        while (others.size() + 1 < std::min<std::size_t>(count, jobs))
            others.push_back(std::async(std::launch::async, work));
        work();
        for (std::future<void>& other : others) other.get();
    };
}

}  // namespace pushdown::solver
