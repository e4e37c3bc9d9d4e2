#include <fmt/format.h>

#include "inspector/panels/parts.hpp"
#include "inspector/panels/style.hpp"

namespace pushdown::inspector {
namespace {

/// Flows "name value" pairs over lines, shows each to `place`, and returns their height.
int flow(std::span<const Field> fields, int width, auto place) {
    Point at;
    for (const Field& field : fields) {
        const int length = width_of(field.name) + 4 + width_of(field.value);
        if (at.x > 0 && at.x + length > width) at = {0, at.y + letter.y};
        place(field, at);
        at.x += length + 10;
    }
    return fields.empty() ? 0 : at.y + letter.y;
}

void write_field(const Field& field, Point at, Pixel pixel) {
    write(at, field.name, colour::grey);
    write(at + Point{width_of(field.name) + 4, 0}, field.value, pixel);
}

int card_height(const StateReadout& state, int width) {
    const int data = flow(state.fields, width - 10, [](const Field&, Point) {});
    return letter.y + 2 + (data > 0 ? data + 3 : 0);
}

void draw_card(const StateReadout& state, Rect card, std::optional<Pixel> lit) {
    constexpr int head = letter.y + 2;
    const Pixel text = lit ? colour::ink : colour::silver;
    fill({card.x, card.y, card.width, head}, lit.value_or(colour::slate));
    fill({card.x, card.y + head, card.width, card.height - head}, colour::ink);
    write({card.x + 5, card.y + 1}, state.name, text);
    std::string age = fmt::format("age {}", state.age.count);
    if (width_of(state.name) + width_of(age) + 14 > card.width)
        age = std::to_string(state.age.count);
    if (width_of(state.name) + width_of(age) + 12 > card.width) age.clear();
    write({card.x + card.width - 5 - width_of(age), card.y + 1}, age, text);
    flow(state.fields, card.width - 10, [&](const Field& field, Point at) {
        write_field(field, at + Point{card.x + 5, card.y + head + 1},
                    lit ? colour::white : colour::silver);
    });
}

/// Each running parent's name, as a field with no value, and then its data.
std::vector<Field> parents_line(const MachineReadout& machine) {
    std::vector<Field> fields;
    for (const StateReadout& parent : machine.parents) {
        fields.push_back({parent.name, {}});
        fields.insert(fields.end(), parent.fields.begin(), parent.fields.end());
    }
    return fields;
}

}  // namespace

void show_vitals(const Readout& readout) {
    const Rect area = reserve(3 * letter.y + 2);
    const bool hero = readout.machines.front().id == MachineId::body;
    const std::string_view hint =
        hero ? "click a creature to follow it" : "click away for the hero";
    write({area.x, area.y}, readout.name, colour::gold);
    const std::string note = readout.holds ? "holds" + *readout.holds : std::string{hint};
    write({area.x + area.width - width_of(note), area.y}, note,
          readout.holds ? colour::white : shade::mist);

    // In fixed places, so that they do not jump about as the numbers change.
    constexpr std::array<Point, 5> places{{{0, 1}, {160, 1}, {0, 2}, {70, 2}, {160, 2}}};
    for (std::size_t index = 0; index < places.size(); ++index)
        write_field(readout.fields[index],
                    {area.x + places[index].x, area.y + 2 + places[index].y * letter.y},
                    colour::white);
}

void show_stack(const MachineReadout& machine) {
    const Point room = to_point(ImGui::GetContentRegionAvail());
    const std::vector<Field> parents = parents_line(machine);
    int height = letter.y + 3 + flow(parents, room.x, [](const Field&, Point) {});
    for (const StateReadout& state : machine.stack) height += card_height(state, room.x) + 2;
    const Rect area = reserve(std::max(room.y, height));
    flow(parents, room.x, [&](const Field& field, Point at) {
        at = at + Point{area.x, area.y};
        if (field.value.empty()) {
            write(at, field.name, shade::blue);
        } else {
            write_field(field, at, colour::white);
        }
    });

    int y = area.y + area.height - letter.y;
    write({area.x + (area.width - width_of(machine.name)) / 2, y + 1}, machine.name, colour::grey);
    y -= 3;
    fill({area.x, y + 1, area.width, 2}, shade::mist);
    const Pixel lit = machine.name == "arms" ? colour::cyan : colour::gold;
    for (const StateReadout& state : machine.stack) {
        const int tall = card_height(state, area.width);
        y -= tall + 2;
        draw_card(state, {area.x, y + 1, area.width, tall},
                  &state == &machine.stack.back() ? std::optional{lit} : std::nullopt);
    }
}

}  // namespace pushdown::inspector
