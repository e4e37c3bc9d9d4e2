#include "formats/tiled_project.hpp"

#include <nlohmann/json.hpp>

#include "formats/tiled/marking.hpp"
#include "game/level.hpp"

namespace pushdown {
namespace {

class ProjectTypes {
public:
    nlohmann::json all = nlohmann::json::array();

    void add_class(std::string_view name, std::string_view colour,
                   const std::vector<std::string_view>& uses,
                   const std::vector<PropertyKind>& kinds = {}) {
        auto members = nlohmann::json::array();
        for (const PropertyKind& kind : kinds) members.push_back(member(kind));
        add({{"name", name},
             {"type", "class"},
             {"color", colour},
             {"useAs", uses},
             {"members", members}});
    }

private:
    void add(nlohmann::json type) {
        type["id"] = all.size() + 1;
        all.push_back(std::move(type));
    }

    /// Tiled does not save a member that is left at its default, so each default means "not given".
    nlohmann::json member(const PropertyKind& kind) {
        constexpr std::array types{"bool", "float", "string", "object"};
        const std::array<nlohmann::json, 4> defaults{false, 0, "", 0};
        const auto type = static_cast<std::size_t>(kind.type);
        nlohmann::json member{
            {"name", kind.name}, {"type", types.at(type)}, {"value", defaults.at(type)}};
        if (kind.choices.empty()) return member;

        if (std::ranges::none_of(all,
                                 [&](const auto& known) { return known["name"] == kind.name; }))
            add({{"name", kind.name},
                 {"type", "enum"},
                 {"storageType", "string"},
                 {"values", std::vector(kind.choices.begin(), kind.choices.end())},
                 {"valuesAsFlags", false}});
        member["propertyType"] = kind.name;
        member["value"] = kind.choices.front();
        return member;
    }
};

}  // namespace

std::string tiled_project(std::string_view program) {
    using enum PropertyKind::Type;
    ProjectTypes types;
    types.add_class("level", "#ffa0a0a4", {"map"}, {{"title", text}, {"abilities", text}});
    types.add_class("backdrop", "#ffa0a0a4", {"layer"}, {{"drift", number}});
    for (const std::string_view name : tiled::collision_classes)
        types.add_class(name, "#ff7fe6e6", {"layer", "object", "tile"});
    for (const std::string_view name : placement_kinds())
        types.add_class(name, "#fffcb94d", {"object", "tile"}, property_kinds(name));

    const nlohmann::json play{{"name", "Play"},
                              {"command", program},
                              {"arguments", "--level %mapfile"},
                              {"shortcut", "F5"},
                              {"enabled", true},
                              {"saveBeforeExecute", true},
                              {"showOutput", true},
                              {"workingDirectory", "%mappath"}};
    const nlohmann::json project{{"commands", nlohmann::json::array({play})},
                                 {"folders", nlohmann::json::array({"."})},
                                 {"propertyTypes", types.all}};
    return project.dump(4, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace pushdown
