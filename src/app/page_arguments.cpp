// Takes the place of arguments.cpp in a browser. Only the page writes these words, and CLI11 with
// the commands that it has no use for would be a tenth of the download.
#ifdef __EMSCRIPTEN__
#include "app/arguments.hpp"

namespace pushdown {

std::variant<Arguments, int> parse_arguments(int count, const char* const* words) {
    const std::vector<std::string_view> all(words + 1, words + count);
    const auto has = [&](std::string_view word) { return std::ranges::count(all, word) > 0; };
    const auto value_of = [&](std::string_view option) -> std::optional<std::string> {
        for (const std::string_view word : all)
            if (word.starts_with(option)) return std::string{word.substr(option.size())};
        return std::nullopt;
    };
    if (has("sim"))  // For the tests, which compare each recording's trace with a desktop's.
        return Arguments{SimCommand{.input = to_path(value_of("--input=").value_or("")),
                                    .full_hash = has("--full-hash")}};
    return Arguments{PlayCommand{.level = value_of("--level="), .dojo = has("--dojo")}};
}

}  // namespace pushdown
#endif
