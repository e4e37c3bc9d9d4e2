// Replaces every form of new and delete. The standard library's forms call the plainest one, but
// AddressSanitizer's do not: one left out would go uncounted, or be reported as a mismatch.
#include "support/allocations.hpp"

#include <cstdlib>
#include <memory>
#include <new>

namespace {

using Alignment = std::align_val_t;
using Nothrow = const std::nothrow_t&;

thread_local std::size_t count = 0;

void* allocate(std::size_t size) {
    ++count;
    return std::malloc(size == 0 ? 1 : size);
}

// Windows has no aligned_alloc, so take a larger block and note its start just before the result.
void* allocate(std::size_t size, Alignment alignment) {
    std::size_t room = size + static_cast<std::size_t>(alignment);
    auto* block = static_cast<void**>(allocate(sizeof(void*) + room));
    if (block == nullptr) return nullptr;
    void* result = static_cast<void*>(block + 1);
    std::align(static_cast<std::size_t>(alignment), size, result, room);
    static_cast<void**>(result)[-1] = static_cast<void*>(block);
    return result;
}

void release_aligned(void* memory) {
    if (memory != nullptr) std::free(static_cast<void**>(memory)[-1]);
}

void* or_throw(void* memory) {
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

}  // namespace

std::size_t pushdown::allocations() {
    return count;
}

// clang-format off
void* operator new(std::size_t size) { return or_throw(allocate(size)); }
void* operator new[](std::size_t size) { return or_throw(allocate(size)); }
void* operator new(std::size_t size, Nothrow) noexcept { return allocate(size); }
void* operator new[](std::size_t size, Nothrow) noexcept { return allocate(size); }
void* operator new(std::size_t size, Alignment to) { return or_throw(allocate(size, to)); }
void* operator new[](std::size_t size, Alignment to) { return or_throw(allocate(size, to)); }
void* operator new(std::size_t size, Alignment to, Nothrow) noexcept { return allocate(size, to); }
void* operator new[](std::size_t size, Alignment to, Nothrow) noexcept { return allocate(size, to); }

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete[](void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
void operator delete[](void* memory, std::size_t) noexcept { std::free(memory); }
void operator delete(void* memory, Nothrow) noexcept { std::free(memory); }
void operator delete[](void* memory, Nothrow) noexcept { std::free(memory); }
void operator delete(void* memory, Alignment) noexcept { release_aligned(memory); }
void operator delete[](void* memory, Alignment) noexcept { release_aligned(memory); }
void operator delete(void* memory, std::size_t, Alignment) noexcept { release_aligned(memory); }
void operator delete[](void* memory, std::size_t, Alignment) noexcept { release_aligned(memory); }
void operator delete(void* memory, Alignment, Nothrow) noexcept { release_aligned(memory); }
void operator delete[](void* memory, Alignment, Nothrow) noexcept { release_aligned(memory); }
// clang-format on
