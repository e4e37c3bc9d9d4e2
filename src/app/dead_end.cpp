#include "app/dead_end.hpp"

#include "formats/shipped.hpp"
#include "game/creatures/creature_data.hpp"
#include "game/movement.hpp"

namespace pushdown {
namespace {

/// The cells that no solid tile cuts off from the start. The open sky counts as one more row.
class OpenCells {
public:
    explicit OpenCells(const Level& level)
        : grid_(level.grid), open_(index({0, grid_.rows() - 1}) + grid_.columns()) {
        const Mover hero = Mover::placed(level.start, shipped_hero_size(), Terrain{grid_, {}});
        std::vector<Cell> waiting{grid_.cell_at(hero.box().centre())};
        while (!waiting.empty()) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            if (!is_passable(cell) || open_[index(cell)]) continue;
            open_[index(cell)] = true;
            const int row = std::max(cell.row, sky);
            waiting.insert(waiting.end(), {{cell.column - 1, row},
                                           {cell.column + 1, row},
                                           {cell.column, row - 1},
                                           {cell.column, row + 1}});
        }
    }

    bool reach(const Box& box) const {
        return grid_.any_cell(box,
                              [&](Cell cell) { return is_passable(cell) && open_[index(cell)]; });
    }

private:
    static constexpr int sky = -1;

    bool is_passable(Cell cell) const {
        return cell.row < grid_.rows() && grid_.at(cell) != Tile::solid;
    }

    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(std::max(cell.row, sky) - sky) * grid_.columns() +
               cell.column;
    }

    const Grid& grid_;
    std::vector<bool> open_;
};

}  // namespace

std::optional<std::string_view> dead_end(const Level& level) {
    std::vector<Box> ends;
    for (const Thing& thing : level.things)
        if (thing.is(things::exit)) ends.push_back(thing.box());
    for (const Placement& creature : level.creatures)
        for (const Species* species : all_species())
            if (species->boss && species->name == creature.kind)
                ends.push_back(Box::standing(creature.feet, species->size));
    if (ends.empty()) return "it has no exit and no boss";

    const OpenCells open{level};
    if (std::ranges::any_of(ends, [&](const Box& end) { return open.reach(end); }))
        return std::nullopt;
    return "solid tiles shut the start off from every exit and boss";
}

}  // namespace pushdown
