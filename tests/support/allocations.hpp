// Counts calls of operator new. Link the target `test_allocations` to use it.
#pragma once

#include <cstddef>

namespace pushdown {

/// How many times this thread has allocated so far.
std::size_t allocations();

std::size_t allocations_in(auto&& work) {
    const std::size_t before = allocations();
    work();
    return allocations() - before;
}

}  // namespace pushdown
