// A state's name is its type's name, so the two cannot drift apart.
#pragma once

#include <string_view>

namespace fsm {
namespace detail {

template <class State>
constexpr auto bare_name() {
    // GCC and Clang both end this with "State = game::Duck]".
    std::string_view name = __PRETTY_FUNCTION__;
    name.remove_suffix(1);
    for (int open = 0; open > 0 || name.back() == '>'; name.remove_suffix(1)) {
        if (name.back() == '>') ++open;
        if (name.back() == '<') --open;
    }
    return name.substr(name.find_last_of(": ") + 1);
}

}  // namespace detail

/// The name of a type, without namespaces or template arguments.
template <class State>
inline constexpr std::string_view name_of = detail::bare_name<State>();

}  // namespace fsm
