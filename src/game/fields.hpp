// Names a struct's members once, for the world's hash, the inspector and the tuning file.
#pragma once

#include <string_view>
#include <tuple>

/// Goes after the members of a struct, and lists them all: leaving one out does not compile.
#define FIELDS(...)                                               \
    static constexpr std::string_view field_names = #__VA_ARGS__; \
    auto fields() {                                               \
        return std::tie(__VA_ARGS__);                             \
    }                                                             \
    auto fields() const {                                         \
        return std::tie(__VA_ARGS__);                             \
    }                                                             \
    void list_every_member_in_fields() const {                    \
        [[maybe_unused]] const auto& [__VA_ARGS__] = *this;       \
    }

namespace pushdown {

template <class T>
concept HasFields = requires { T::field_names; };

/// Calls `use(name, member)` for each member.
template <HasFields T>
void for_each_field(T& object, auto&& use) {
    std::string_view names = T::field_names;
    const auto next_name = [&] {
        const auto name = names.substr(0, names.find(','));
        names.remove_prefix(name.size() == names.size() ? name.size() : name.size() + 2);
        return name;
    };
    std::apply([&](auto&... member) { (use(next_name(), member), ...); }, object.fields());
}

}  // namespace pushdown
