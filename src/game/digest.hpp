// Folds numbers into one, in the same way on every platform.
#pragma once

#include <bit>
#include <cstdint>

namespace pushdown {

class Digest {
public:
    /// Takes whole numbers and enums by value, and doubles by their bits.
    template <class... Numbers>
    Digest& add(Numbers... numbers) {
        (mix(word(numbers)), ...);
        return *this;
    }

    std::uint64_t result() const { return state_; }

private:
    static std::uint64_t word(double number) { return std::bit_cast<std::uint64_t>(number); }
    static std::uint64_t word(auto number) { return static_cast<std::uint64_t>(number); }
    void mix(std::uint64_t word) { state_ = (std::rotl(state_, 27) ^ word) * 0x9e3779b97f4a7c15U; }

    std::uint64_t state_ = 1;
};

}  // namespace pushdown
