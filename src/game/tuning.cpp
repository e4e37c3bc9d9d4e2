#include "game/tuning.hpp"

#include <stdexcept>
#include <utility>

namespace pushdown {

std::vector<Tuning::Slot>& Tuning::slots() {
    static std::vector<Slot> all;
    return all;
}

std::size_t Tuning::claim(std::size_t size) {
    static std::size_t used = 0;
    const std::size_t end = (used + size + alignof(double) - 1) / alignof(double) * alignof(double);
    if (end > room) throw std::length_error{"the tuning is full: raise Tuning::room"};
    return std::exchange(used, end);
}

}  // namespace pushdown
