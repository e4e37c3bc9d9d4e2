#pragma once

#include <array>
#include <cstddef>
#include <exception>
#include <string_view>

namespace fsm {

/// Misuse that only shows while running. Holds its message inline, as the library never allocates.
class Error : public std::exception {
public:
    void append(std::string_view words) {
        length_ += words.copy(&text_[length_], text_.size() - 1 - length_);
    }

    const char* what() const noexcept override { return text_.data(); }

private:
    std::array<char, 512> text_{};
    std::size_t length_ = 0;
};

}  // namespace fsm
