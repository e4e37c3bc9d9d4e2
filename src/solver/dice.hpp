// Random numbers that are the same with every standard library: the SplitMix64 generator.
#pragma once

#include <cstdint>

namespace pushdown::solver {

enum class Seed : std::uint64_t {};

class Dice {
public:
    explicit Dice(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    /// For other dice.
    Seed seed() { return Seed{next()}; }

    /// Both ends included.
    int between(int least, int most) {
        return least + static_cast<int>(next() % static_cast<std::uint64_t>(most - least + 1));
    }

    bool one_in(int times) { return between(1, times) == 1; }

    template <class List>
    typename List::value_type one_of(const List& list) {
        return list[between(0, static_cast<int>(list.size()) - 1)];
    }

private:
    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31;
    }

    std::uint64_t state_;
};

}  // namespace pushdown::solver
