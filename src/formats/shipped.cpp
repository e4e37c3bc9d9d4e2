#include "formats/shipped.hpp"

#include <array>

#include "game/digest.hpp"
#include "game/hero/stance.hpp"

namespace pushdown {
namespace {

/// By name, so that the game still builds when a dial is added or removed.
struct PinnedDial {
    std::string_view name;
    double amount;
};

using PinnedStage = std::pair<const char*, Fingerprint>;

#include "formats/shipped.inc"

}  // namespace

std::span<const DialTurn> shipped_turns() {
    static const std::vector<DialTurn> turns = [] {
        std::vector<DialTurn> known;
        for (const auto& [name, amount] : pinned_dials)
            if (const auto dial = dial_named(name)) known.push_back({*dial, amount});
        return known;
    }();
    return turns;
}

Vec2 shipped_hero_size() {
    static const Vec2 size = upright(retuned({}, shipped_turns())).size;
    return size;
}

namespace {

void add_grid(Digest& digest, const Grid& grid) {
    for (int row = 0; row < grid.rows(); ++row)
        for (int column = 0; column < grid.columns(); ++column) digest.add(grid.at({column, row}));
    if (grid.cell_size() != Grid{}.cell_size()) digest.add(grid.size().x, grid.size().y);
    grid.any_cell({0, 0, grid.size().x, grid.size().y}, [&](Cell cell) {
        return grid.any_piece(cell, [&](const Block& piece) {
            digest.add(piece.tile, piece.box.left, piece.box.top, piece.box.right,
                       piece.box.bottom);
            return false;
        });
    });
    grid.any_cell({0, 0, grid.size().x, grid.size().y}, [&](Cell cell) {
        if (grid.is_ladder(cell)) digest.add(cell.column, cell.row);
        return false;
    });
    for (const Wedge& wedge : grid.wedges())
        digest.add(wedge.top.left, wedge.top.right, wedge.bottom.left, wedge.bottom.right);
}

}  // namespace

Fingerprint fingerprint(const Level& level, const Tuning& tuning) {
    Digest digest;
    digest.add(level.grid.columns(), level.start.x, level.start.y);
    add_grid(digest, level.grid);
    const auto spell = [&](std::string_view text) {
        for (const char letter : text) digest.add(letter);
    };
    const auto add = [&](std::string_view kind, Vec2 feet, const Properties& properties) {
        digest.add(feet.x, feet.y);
        spell(kind);
        for (const PropertyKind& read : property_kinds(kind)) {
            if (const auto* flag = find_property<bool>(properties, read.name)) digest.add(*flag);
            if (const auto* number = find_property<double>(properties, read.name))
                digest.add(*number);
            if (const auto* text = find_property<std::string>(properties, read.name)) spell(*text);
            if (const auto* id = find_property<ObjectId>(properties, read.name))
                digest.add(level.referents.at(*id).bounds.left,
                           level.referents.at(*id).bounds.right);
        }
    };
    for (const Thing& thing : level.things)
        if (!thing.is(things::sign)) add(thing.kind->name, thing.feet, thing.properties);
    for (const Placement& creature : level.creatures)
        add(creature.kind, creature.feet, creature.properties);
    for (const FixturePlan& plan : level.fixtures) {
        add(plan.kind->name, {plan.home.left, plan.home.top}, plan.properties);
        digest.add(plan.home.right, plan.home.bottom, plan.form.is_mirrored);
        for (const Rail::Stop& stop : plan.rail.stops()) digest.add(stop.offset.x, stop.offset.y);
    }
    for (const DialTurn turn : turns_of(tuning)) digest.add(turn.amount);
    return Fingerprint{digest.result()};
}

Fingerprints shipped_fingerprints() {
    return {pinned_stages.begin(), pinned_stages.end()};
}

}  // namespace pushdown
