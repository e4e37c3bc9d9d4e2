#include "formats/base64.hpp"

#include <array>

namespace pushdown {
namespace {

std::string base64_digits(Base64 alphabet) {
    return std::string{"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"} +
           (alphabet == Base64::url ? "-_" : "+/");
}

}  // namespace

std::string to_base64(std::span<const std::uint8_t> bytes, Base64 alphabet) {
    const std::string digits = base64_digits(alphabet);
    std::string text;
    unsigned bits = 0;
    int held = 0;
    for (const std::uint8_t byte : bytes) {
        bits = bits << 8U | byte;
        for (held += 8; held >= 6; held -= 6) text += digits[(bits >> (held - 6)) % 64];
    }
    return text;
}

std::vector<std::uint8_t> from_base64(std::string_view text, Base64 alphabet,
                                      const std::function<void(std::size_t)>& stray) {
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; const char digit : base64_digits(alphabet)) values.at(digit) = value++;

    std::vector<std::uint8_t> bytes;
    unsigned bits = 0;
    int held = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int value = values.at(static_cast<unsigned char>(text[at]));
        if (value < 0) {
            if (stray) stray(at);
            continue;
        }
        bits = bits << 6U | value;
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes.push_back(static_cast<std::uint8_t>(bits >> held));
        }
    }
    return bytes;
}

}  // namespace pushdown
