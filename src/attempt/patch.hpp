// A list of plain values, kept as the words in which it differs from another of the same length.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace pushdown {

class Patch {
public:
    template <class T>
    Patch(const std::vector<T>& base, const std::vector<T>& changed) {
        static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % sizeof(Word) == 0);
        const auto before = std::as_bytes(std::span{base});
        const auto after = std::as_bytes(std::span{changed});
        for (std::uint32_t place = 0; place < after.size(); place += sizeof(Word)) {
            if (std::memcmp(&before[place], &after[place], sizeof(Word)) == 0) continue;
            places_.push_back(place);
            std::memcpy(&words_.emplace_back(), &after[place], sizeof(Word));
        }
        places_.shrink_to_fit();
        words_.shrink_to_fit();
    }

    /// The changed list.
    template <class T>
    std::vector<T> over(std::vector<T> base) const {
        const auto bytes = std::as_writable_bytes(std::span{base});
        for (std::size_t index = 0; index < places_.size(); ++index)
            std::memcpy(&bytes[places_[index]], &words_[index], sizeof(Word));
        return base;
    }

    std::size_t bytes() const { return places_.size() * (sizeof(std::uint32_t) + sizeof(Word)); }

private:
    using Word = std::uint64_t;

    std::vector<std::uint32_t> places_;
    std::vector<Word> words_;
};

}  // namespace pushdown
