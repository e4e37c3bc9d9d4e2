#include "formats/tiled/properties.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"

namespace pushdown::tiled {
namespace {

using Type = PropertyKind::Type;

Type type_in_file(Element property) {
    const std::string_view type = property.text("type");
    if (type == "bool") return Type::flag;
    if (type == "int" || type == "float") return Type::number;
    return type == "object" ? Type::object : Type::text;
}

std::optional<Property> value_as(const PropertyKind& kind, const std::string& text) {
    if (kind.type == Type::number) {
        const auto number = to_real(text);
        return number >= kind.least && number <= kind.most ? std::optional<Property>{*number}
                                                           : std::nullopt;
    }
    if (kind.type == Type::object) {
        const auto id = to_whole<std::uint32_t>(text);
        return id ? std::optional<Property>{ObjectId{*id}} : std::nullopt;
    }
    const std::string word = lower_case(text);
    if (kind.type == Type::flag)
        return word == "true" || word == "false" ? std::optional<Property>{word == "true"}
                                                 : std::nullopt;
    if (kind.choices.empty()) return text;
    return std::ranges::count(kind.choices, word) > 0 ? std::optional<Property>{word}
                                                      : std::nullopt;
}

std::string wanted_by(const PropertyKind& kind) {
    if (kind.most != PropertyKind{}.most)
        return fmt::format("a number from {} to {}", kind.least, kind.most);
    constexpr std::array types{"true or false", "a number", "one of ", "an object"};
    return types.at(static_cast<std::size_t>(kind.type)) + listed(kind.choices);
}

/// What is there already stays, since it is the more the object's own.
void gather(Element owner, const std::string& prefix, Draft& draft,
            std::map<std::string, Element>& all) {
    for (const Element property : owner.child("properties").children("property")) {
        const std::string name = prefix + lower_case(property.text("name"));
        constexpr std::size_t bytes_to_a_part = 64;
        const std::size_t bytes =
            std::max(property.text("value").size(), property.content().size());
        draft.count_object_parts(property, 1 + (name.size() + bytes) / bytes_to_a_part);
        if (name.size() > limits::text_bytes) continue;
        if (property.child("properties"))
            gather(property, name + '.', draft, all);
        else
            all.emplace(name, property);
    }
}

Properties read_from(std::span<const Element> sources, std::span<const PropertyKind> kinds,
                     Draft& draft) {
    std::map<std::string, Element> all;
    for (const Element source : sources) gather(source, "", draft, all);

    Properties properties;
    for (const auto& [name, element] : all) {
        const auto declared = std::ranges::find(kinds, name, &PropertyKind::name);
        const bool is_read = declared != kinds.end();
        const PropertyKind kind = is_read ? *declared : PropertyKind{name, type_in_file(element)};
        const std::string text = is_read ? element.value() : std::string{element.any_value()};
        const auto value = value_as(kind, text);
        if (!value && is_read && !text.empty())
            draft.warn(element, fmt::format("the property {} must be {}, not {}; it is left out",
                                            quote(name), wanted_by(kind), quote(text)));
        if (!value || value == Property{ObjectId{}}) continue;
        if (const auto* id = std::get_if<ObjectId>(&*value)) draft.references.emplace(*id, element);
        properties.emplace(name, *value);
    }
    return properties;
}

}  // namespace

Properties read_properties(const Object& object, std::span<const PropertyKind> kinds,
                           Draft& draft) {
    return read_from(object.sources(), kinds, draft);
}

Properties read_properties(Element tile, std::span<const PropertyKind> kinds, Draft& draft) {
    return read_from({&tile, 1}, kinds, draft);
}

}  // namespace pushdown::tiled
