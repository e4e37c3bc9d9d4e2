// Races the state machines, and prints each one's time as a ratio against Pushdown's targets.
// Takes Google Benchmark's options, such as --benchmark_repetitions=N.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <map>
#include <string>

#include "workload.hpp"

namespace pushdown::bench {
namespace {

struct Peer {
    std::string_view name;
    double limit;  ///< The most that Pushdown's time may be, over this peer's.
};

constexpr std::string_view ours = "Pushdown";
constexpr std::array peers{Peer{"switch", 1.05}, Peer{"Boost.MSM", 1.0}, Peer{"Statechart", 0.5},
                           Peer{"tutorial", 0.5}};
constexpr std::string_view ours_with_events = "Pushdown, events";
constexpr std::array peers_with_events{Peer{"switch, events", 1.05}};
constexpr std::size_t size_limit = 24;
constexpr double compile_limit = 0.5;

std::string title(const Entrant& entrant, const Workload& workload) {
    return fmt::format("{}/{}/{}%/{}", entrant.name, workload.actors, workload.percent,
                       entrant.flags);
}

std::string_view verdict(bool met) {
    return met ? "met" : "MISSED";
}

/// Keeps the least CPU time of each benchmark, since noise only ever adds to it.
class Minima : public benchmark::BenchmarkReporter {
public:
    struct Best {
        double time = std::numeric_limits<double>::infinity();  ///< Nanoseconds a tick.
        std::string_view flags;
    };

    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetOutputStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type != Run::RT_Iteration) continue;
            const double time = run.GetAdjustedCPUTime() / inputs_per_run;
            double& least = times_.try_emplace(run.run_name.function_name, time).first->second;
            least = std::min(least, time);
        }
    }

    Best best(std::string_view name, const Workload& workload) const {
        Best best;
        for (const Entrant& entrant : entrants()) {
            const auto found = times_.find(title(entrant, workload));
            if (entrant.name == name && found != times_.end() && found->second < best.time)
                best = {found->second, entrant.flags};
        }
        return best;
    }

private:
    std::map<std::string, double> times_;
};

void print_times(const Minima& minima, const std::vector<Workload>& workloads) {
    fmt::print(
        "\n| Actors | Transitions | Machine | ns a tick | Best flags | Pushdown's time over it | "
        "Target | |\n"
        "| ---: | ---: | --- | ---: | --- | ---: | ---: | --- |\n");
    for (const Workload& workload : workloads) {
        const auto print_time = [&](std::string_view name) {
            const Minima::Best best = minima.best(name, workload);
            fmt::print("| {:6} | {:2}% | {:16} | {:5.2f} | {:20} |", workload.actors,
                       workload.percent, name, best.time, best.flags);
            return best.time;
        };
        const auto print_race = [&](std::string_view name, const auto& rivals) {
            const double our_time = print_time(name);
            fmt::print(" | | |\n");
            for (const Peer& peer : rivals) {
                const double ratio = our_time / print_time(peer.name);
                fmt::print(" {:.2f} | {:.2f} | {} |\n", ratio, peer.limit,
                           verdict(ratio <= peer.limit));
            }
        };
        print_race(ours, peers);
        print_race(ours_with_events, peers_with_events);
    }
}

void print_size() {
    const auto entrant = std::find_if(entrants().begin(), entrants().end(),
                                      [](const Entrant& each) { return each.name == ours; });
    fmt::print("\nSize at depth 4: {} bytes; target {}: {}\n", entrant->bytes, size_limit,
               verdict(entrant->bytes <= size_limit));
}

void print_compile_time() {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double> least = std::chrono::hours{1};
    for (int round = 0; round < 5; ++round) {
        const auto start = Clock::now();
        if (std::system(COMPILE_EXAMPLE) != 0) throw std::runtime_error{"the example is broken"};
        least = std::min<decltype(least)>(least, Clock::now() - start);
    }
    fmt::print("Compiling the example at -O2: {:.2f} s; target {}: {}\n", least.count(),
               compile_limit, verdict(least.count() < compile_limit));
}

void run() {
    std::vector<Workload> workloads;
    for (const std::size_t actors : {1, 1'000, 100'000})
        for (const int percent : {5, 50}) workloads.push_back(make_workload(actors, percent));
    for (const Workload& workload : workloads)
        for (const Entrant& entrant : entrants())
            benchmark::RegisterBenchmark(title(entrant, workload).c_str(), entrant.race,
                                         std::cref(workload))
                ->Iterations(1);

    Minima minima;
    benchmark::RunSpecifiedBenchmarks(&minima);
    print_times(minima, workloads);
    print_size();
    print_compile_time();
}

}  // namespace
}  // namespace pushdown::bench

int main(int argc, char** argv) try {
    std::string repeat = "--benchmark_repetitions=12";
    std::string interleave = "--benchmark_enable_random_interleaving";
    std::vector<char*> arguments{argv, argv + argc};
    arguments.insert(arguments.begin() + 1, {repeat.data(), interleave.data()});
    argc = static_cast<int>(arguments.size());
    benchmark::Initialize(&argc, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(argc, arguments.data())) return EXIT_FAILURE;
    pushdown::bench::run();
} catch (const std::exception& error) {
    std::fprintf(stderr, "machine_bench: %s\n", error.what());
    return EXIT_FAILURE;
}
