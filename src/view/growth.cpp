#include "view/growth.hpp"

#include <utility>

#include "fsm/chart.hpp"
#include "view/actors.hpp"

namespace pushdown {
namespace {

constexpr int heading_room = 17;

/// It thins as the hero, a creature or a shot goes behind it, so that it hides no danger.
double opacity_over(const Viewpoint& view, Rect area) {
    int depth = 0;
    const auto note = [&](const Box& box) {
        if (view.area().overlaps(box))
            depth = std::max(depth, area.y + area.height - view.on_screen(box.centre()).y);
    };
    note(view.world.hero.mover.box());
    for (const CreatureData& creature : creatures_in_view(view))
        if (creature.alive()) note(creature.mover.box());
    for (const Shot& shot : view.world.shots) note(Box::around(shot.centre, {2, 2}));
    return std::max(0.45, 1 - depth / 24.0);
}

Image draw_band(const Painter& painter, const MachineType& machine, const MoveChart& chart,
                const MoveChart::Look& look) {
    constexpr Rect band = Growth::band;
    const auto state = static_cast<std::size_t>(std::ranges::find(machine.abilities, look.gained) -
                                                machine.abilities.begin());
    Canvas sheet{{band.width, std::max(band.height, chart.size().y + heading_room + 5)}};
    const Painter on_sheet{sheet, painter.art, painter.prompts};
    on_sheet.panel(sheet.image().bounds());
    const std::string title = "New state: " + std::string{machine.chart->states[state].name};
    on_sheet.write(title, {8, 7}, {colour::green});
    on_sheet.write(on_sheet.fit(machine.hints[state], band.width - 28 - on_sheet.width(title)),
                   {band.width - 8, 7}, {colour::white, Align::right});
    chart.draw(on_sheet, {4, heading_room}, look);
    return std::move(sheet).image();
}

}  // namespace

void Growth::follow(const World& world, Abilities before) {
    // The band covers the hearts, which matter more once one is lost.
    if (world.score.hits_taken > hits_taken_) gains_.clear();
    hits_taken_ = world.score.hits_taken;
    if (world.hero.abilities == before) return;
    gains_.clear();
    for (const std::string_view ability : (world.hero.abilities ^ before).names()) {
        const Ticks free = gains_.empty() ? Ticks{} : gains_.back().shown_from + length;
        gains_.push_back({ability, std::max(free, world.tick)});
    }
}

const Growth::Gain* Growth::gain_at(const World& world) const {
    for (const Gain& gain : gains_)
        if (!world.cleared && world.tick >= gain.shown_from &&
            world.tick < gain.shown_from + length)
            return &gain;
    return nullptr;
}

std::optional<std::string_view> Growth::showing(const World& world) const {
    const Gain* gain = gain_at(world);
    return gain == nullptr ? std::nullopt : std::optional{gain->ability};
}

void Growth::draw(const Painter& painter, const Viewpoint& view) const {
    const World& world = view.world;
    const Abilities on_offer = abilities_on_offer(view.level);
    if (on_offer == Abilities{} || world.tick == Ticks{}) return;

    // Just after the level's first frame, since it would hold up one in the middle of a jump.
    if (const Abilities all = on_offer | world.abilities(); all != laid_out_) {
        laid_out_ = all;
        charts_.clear();
        for (const MachineType* machine :
             std::initializer_list<const MachineType*>{&body_type, &arms_type})
            charts_.try_emplace(machine, painter, *machine, all,
                                Point{band.width - 8, band.height - heading_room - 5});
    }

    const Gain* gain = gain_at(world);
    if (gain == nullptr) {
        look_ = {};
        sheet_ = {};
        return;
    }
    const bool of_body = std::ranges::count(body_type.abilities, gain->ability) > 0;
    const MachineType& machine = of_body ? static_cast<const MachineType&>(body_type) : arms_type;
    const MoveChart& chart = charts_.at(&machine);
    const Ticks age = world.tick - gain->shown_from;

    // Those that wait their turn are not in the chart yet.
    Abilities owned = world.abilities();
    for (const Gain& later : gains_)
        if (later.shown_from > gain->shown_from && owned.has(later.ability))
            owned = owned ^ Abilities::parse(later.ability);

    // Once it has grown, only a change of state shows at once, and one of prompts soon after.
    const Ticks shown_age = age < MoveChart::growing_time
                                ? age
                                : age - Ticks{(age - MoveChart::growing_time).count % 15};
    const MoveChart::Look look{
        owned, of_body ? chart.present(world.hero.body) : chart.present(world.hero.arms),
        of_body ? colour::gold : colour::cyan, gain->ability, shown_age};
    if (std::exchange(look_, look) != look) sheet_ = draw_band(painter, machine, chart, look);

    const int from_edge = std::max(0, 10 - std::min(age, length - age).count);
    const Rect area{band.x, band.y - from_edge * from_edge, band.width, sheet_.height};
    painter.canvas.draw(sheet_, sheet_.bounds(), area,
                        {.tint = faded(0xffffffff, opacity_over(view, area))});
}

}  // namespace pushdown
