// Bytes as text, six bits to a character.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace pushdown {

/// The alphabets differ in their last two digits: + and /, or - and _.
enum class Base64 : std::uint8_t { standard, url };

/// The bytes must come in threes, so that the text needs no padding.
std::string to_base64(std::span<const std::uint8_t> bytes, Base64 alphabet);

/// Passes over each character that is no digit, once `stray` has been given its place.
std::vector<std::uint8_t> from_base64(std::string_view text, Base64 alphabet,
                                      const std::function<void(std::size_t)>& stray = {});

}  // namespace pushdown
