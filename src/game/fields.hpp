// Names a struct's members, or an enum's values, once: for the hash, the inspector and the tuning.
#pragma once

#include <cstdint>
#include <string_view>

/// Goes after the members of a struct, and lists them all. Leaving one out does not compile, nor
/// does adding one in a struct that inherits these.
#define FIELDS(...)                                                    \
    static constexpr std::string_view field_names = #__VA_ARGS__;      \
    static void use_every_member_in_fields(auto& object, auto&& use) { \
        auto& [__VA_ARGS__] = object;                                  \
        use(__VA_ARGS__);                                              \
    }

/// An enum whose values the inspector shows by name. It shows any other's by number.
#define NAMED_ENUM(Name, ...)                                           \
    enum class Name : std::uint8_t { __VA_ARGS__ };                     \
    constexpr std::string_view name(Name value) {                       \
        return nth_name(#__VA_ARGS__, static_cast<std::size_t>(value)); \
    }

namespace pushdown {

/// From a list such as "x, y".
constexpr std::string_view nth_name(std::string_view names, std::size_t index) {
    for (; index > 0; --index) names.remove_prefix(names.find(',') + 2);
    return names.substr(0, names.find(','));
}

template <class T>
concept HasFields = requires { T::field_names; };

/// Calls `use(name, member)` for each member.
template <HasFields T>
void for_each_field(T& object, auto&& use) {
    std::size_t index = 0;
    T::use_every_member_in_fields(
        object, [&](auto&... member) { (use(nth_name(T::field_names, index++), member), ...); });
}

}  // namespace pushdown
