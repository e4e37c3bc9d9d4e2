#include "game/abilities.hpp"

#include <cctype>
#include <stdexcept>
#include <string>

#include "game/hero/hero_data.hpp"

namespace pushdown {

std::span<const std::string_view> ability_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const auto needed : {body_type.abilities, arms_type.abilities})
            for (const std::string_view name : needed)
                if (!name.empty() && std::ranges::count(all, name) == 0) all.push_back(name);
        if (all.size() > most_abilities) throw std::length_error{"raise most_abilities"};
        return all;
    }();
    return names;
}

std::size_t ability_index(std::string_view name) {
    const auto names = ability_names();
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    std::string message = "no ability is called \"" + std::string{name} + "\": choose from ";
    for (const std::string_view known : names) message.append(known).append(", ");
    throw std::invalid_argument{message + "or all"};
}

Abilities Abilities::parse(std::string_view list) {
    Abilities parsed;
    std::string name;
    for (const unsigned char letter : std::string{list} + ',') {
        if (letter != ',') {
            if (std::isspace(letter) == 0) name += static_cast<char>(std::tolower(letter));
        } else if (!name.empty()) {
            parsed.bits |= static_cast<std::uint16_t>(
                name == "all" ? (1U << ability_names().size()) - 1 : 1U << ability_index(name));
            name.clear();
        }
    }
    return parsed;
}

std::vector<std::string_view> Abilities::names() const {
    std::vector<std::string_view> held;
    for (const std::string_view name : ability_names())
        if (has(name)) held.push_back(name);
    return held;
}

}  // namespace pushdown
