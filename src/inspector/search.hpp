// Finding a slider by typing part of its name.
#pragma once

#include "formats/text.hpp"
#include "game/dials.hpp"

namespace pushdown::inspector {

/// Whether each word is in the dial's section or its key, in any order and any case.
inline bool matches(const Dial& dial, std::string_view query) {
    const std::string lower = lower_case(query);
    for (std::string_view words = lower; !words.empty();) {
        const std::string_view word = take_until(words, " \t.,_-[]=");
        const auto is_in = [&](std::string_view name) {
            return name.find(word) != std::string_view::npos;
        };
        if (!is_in(dial.section) && !is_in(dial.key)) return false;
    }
    return true;
}

}  // namespace pushdown::inspector
