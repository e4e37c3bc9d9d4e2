#include "inspector/readout.hpp"

#include <fmt/format.h>

#include "game/reader.hpp"

namespace pushdown::inspector {
namespace {

/// Writes values out, and sorts them by the state and the member that they belong to.
struct Writer : Reader {
    std::vector<StateReadout> states;

    void state(std::string_view name, Ticks age) override { states.push_back({name, age, {}}); }
    void field(std::string_view name) override { states.back().fields.push_back({name, {}}); }
    void real(double value) override { add(fmt::format("{:.2f}", value + 0.0)); }
    void whole(std::int64_t value, std::string_view word) override {
        add(word.empty() ? std::to_string(value) : std::string{word});
    }

    void add(const std::string& part) {
        std::string& text = states.back().fields.back().value;
        text += (text.empty() ? "" : ",") + part;
    }
};

std::string show(const auto& value) {
    Writer writer;
    writer.states = {{.fields{{}}}};
    writer.read(value);
    return writer.states.back().fields.back().value;
}

MachineReadout read_machine(MachineId id, std::string_view name, const auto& machine) {
    Writer writer;
    machine.show(writer);
    const auto parents = writer.states.begin() + static_cast<std::ptrdiff_t>(machine.size());
    return {id, name, {writer.states.begin(), parents}, {parents, writer.states.end()}};
}

std::vector<MachineReadout> machines_of(const World& world, const HeroData& courier) {
    return {read_machine(machine_of(world, courier, MachineId::body), "body", courier.body),
            read_machine(machine_of(world, courier, MachineId::arms), "arms", courier.arms)};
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
    if (const FixtureData* fixture = focus.fixture_in(world)) {
        const std::string_view kind = focus.identity.species;
        return {fmt::format("{} {}", kind, index_of(*focus.fixture)),
                {{"place", show(Vec2{fixture->box.left, fixture->box.top})},
                 {"velocity", show(fixture->shift(world.clock) + Vec2{fixture->belt, 0})},
                 {"solid", show(fixture->tile != Tile::air)},
                 {"progress", show(fixture->progress)},
                 {"kept", show(fixture->kept)}},
                {read_machine(machine_of(*focus.fixture, world), kind, fixture->machine)}};
    }
    const CreatureData* creature = focus.creature_in(world);
    if (creature == nullptr) return {"hero", vitals(world.hero), machines_of(world, world.hero)};

    const std::string_view species = creature->species().name;
    Readout readout{fmt::format("{} {}", species, static_cast<unsigned>(creature->id)),
                    vitals(*creature),
                    {read_machine(machine_of(creature->id), species, creature->machine)}};
    if (const HeroData* courier = courier_of(world, creature->id)) {
        for (MachineReadout& machine : machines_of(world, *courier))
            readout.machines.push_back(std::move(machine));
        readout.holds.emplace();
        for (const Button button : all_buttons)
            if (courier->controls.raw.has(button)) readout.holds->append(" ").append(name(button));
        if (readout.holds->empty()) readout.holds = " nothing";
    }
    return readout;
}

std::vector<MachineReadout> machines_with_lanes(const Readout& readout) {
    if (readout.machines.size() != 1) return readout.machines;
    return {{MachineId::body, "body", {}}, readout.machines.front()};
}

}  // namespace pushdown::inspector
