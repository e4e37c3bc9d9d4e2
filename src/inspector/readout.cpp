#include "inspector/readout.hpp"

#include <fmt/format.h>

namespace pushdown::inspector {
namespace {

/// Read from the compiler's own words, as a state's name is. A value with no name is written
/// there as a cast.
template <auto value>
constexpr std::string_view enumerator() {
    std::string_view name = __PRETTY_FUNCTION__;
    name = name.substr(0, name.find_first_of(";]"));
    const std::size_t before = name.find_last_of(":) ");
    return name[before] == ')' ? "" : name.substr(before + 1);
}

template <class Enum, int... numbers>
std::string name_of(Enum value, std::integer_sequence<int, numbers...>) {
    constexpr int least = std::is_signed_v<std::underlying_type_t<Enum>> ? -1 : 0;
    constexpr std::array names{enumerator<static_cast<Enum>(least + numbers)>()...};
    const auto index = static_cast<std::size_t>(static_cast<int>(value) - least);
    const bool named = index < names.size() && !names[index].empty();
    return named ? std::string{names[index]} : std::to_string(static_cast<int>(value));
}

template <class T>
std::string show(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return name_of(value, std::make_integer_sequence<int, 12>{});
    } else if constexpr (std::is_floating_point_v<T>) {
        return fmt::format("{:.2f}", value + 0.0);
    } else if constexpr (std::is_integral_v<T>) {
        return fmt::format("{}", value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? show(*value) : "none";
    } else {
        std::string text;
        const auto add = [&](const auto& part) { text += (text.empty() ? "" : ",") + show(part); };
        if constexpr (HasFields<T>) {
            for_each_field(value, [&](std::string_view, const auto& part) { add(part); });
        } else {
            for (const auto& part : value) add(part);
        }
        return text;
    }
}

MachineReadout read_machine(MachineId id, std::string_view name, const auto& machine,
                            const Ages& ages) {
    MachineReadout readout{id, name, {}};
    machine.for_each([&]<class State>(const State& state) {
        StateReadout read{fsm::name_of<State>, ages.levels[readout.stack.size()], {}};
        if constexpr (HasFields<State>)
            for_each_field(state, [&](std::string_view key, const auto& value) {
                read.fields.push_back({key, show(value)});
            });
        readout.stack.push_back(std::move(read));
    });
    return readout;
}

std::vector<Field> vitals(const auto& actor) {
    return {{"feet", show(actor.mover.feet)},
            {"velocity", show(actor.mover.velocity)},
            {"health", show(actor.health)},
            {"facing", show(actor.facing)},
            {"grounded", show(actor.mover.grounded)}};
}

}  // namespace

Readout read_out(const World& world, const Focus& focus) {
    const Creature* creature = focus.creature_in(world);
    if (creature == nullptr)
        return {"hero",
                vitals(world.hero),
                {read_machine(MachineId::body, "body", world.body, world.hero.body_ages),
                 read_machine(MachineId::arms, "arms", world.arms, world.hero.arms_ages)}};

    const Figure& self = creature->self;
    const std::string_view species = creature->species().name;
    const auto read = [&](const auto& mind) {
        return read_machine(machine_of(self.id), species, mind, self.ages);
    };
    return {fmt::format("{} {}", species, static_cast<unsigned>(self.id)),
            vitals(self),
            {std::visit(read, creature->mind)}};
}

}  // namespace pushdown::inspector
