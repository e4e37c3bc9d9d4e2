// Misuse that only shows while running, and where it is reported.
#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string_view>

namespace fsm {

/// Holds its message inline, as the library never allocates.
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

/// Replace it to report misuse your own way. If it returns, the faulty request is not taken.
inline void (*on_misuse)(const Error&) = [](const Error& error) {
#ifdef __cpp_exceptions
    throw Error{error};
#else
    std::fprintf(stderr, "fsm: %s\n", error.what());
    std::abort();
#endif
};

}  // namespace fsm
