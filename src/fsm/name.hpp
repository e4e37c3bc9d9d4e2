// A state's name is its type's name, so the two cannot drift apart.
#pragma once

#include <string_view>

namespace fsm {
namespace detail {

/// GCC and Clang end the signature with "T = game::Duck]", MSVC with "<struct game::Duck>(void)".
constexpr std::string_view name_in(std::string_view signature) {
    std::string_view name = signature.substr(0, signature.find_last_of("]>"));
    for (int open = 0; open > 0 || name.back() == '>' || name.back() == ' ';
         name.remove_suffix(1)) {
        if (name.back() == '>') ++open;
        if (name.back() == '<') --open;
    }
    return name.substr(name.find_last_of(": <") + 1);
}

template <class T>
constexpr auto bare_name() {
#if defined(_MSC_VER) && !defined(__clang__)
    return name_in(__FUNCSIG__);
#else
    return name_in(__PRETTY_FUNCTION__);
#endif
}

}  // namespace detail

/// The name of a type, without namespaces or template arguments.
template <class T>
inline constexpr std::string_view name_of = detail::bare_name<T>();

}  // namespace fsm
