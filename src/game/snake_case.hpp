#pragma once

#include <string>

namespace pushdown {

/// A type's name as files write it: the state WallSlide plays the tag "wall_slide".
inline std::string snake_case(std::string_view name) {
    std::string snake;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && !snake.empty()) snake += '_';
        snake += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return snake;
}

}  // namespace pushdown
