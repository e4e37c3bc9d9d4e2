#include "solver/compass.hpp"

#include <deque>
#include <limits>
#include <map>
#include <memory>

#include "solver/gains.hpp"
#include "solver/situation.hpp"

namespace pushdown::solver {
namespace {

/// The distance round walls to the nearest of some places.
class Flood {
public:
    /// Goes by straight lines until it has been filled.
    Flood(const Grid& grid, std::vector<Vec2> places) : grid_(&grid), places_(std::move(places)) {}

    void fill() {
        tiles_.assign(index({0, grid_->rows()}), dry);
        std::deque<Cell> edge;
        const auto wet = [&](Cell cell, float tiles) {
            if (!grid_->holds(cell) || grid_->at(cell) == Tile::solid || tiles_[index(cell)] != dry)
                return;
            tiles_[index(cell)] = tiles;
            edge.push_back(cell);
        };
        const auto along = static_cast<float>(grid_->cell_size().x / tile_size);
        const auto down = static_cast<float>(grid_->cell_size().y / tile_size);
        for (const Vec2 place : places_) wet(cell_by(place), 0);
        for (; !edge.empty(); edge.pop_front()) {
            const auto [column, row] = edge.front();
            const float tiles = tiles_[index(edge.front())];
            farthest_ = std::max<double>(farthest_, tiles);
            for (const int side : {-1, 1}) {
                wet({column + side, row}, tiles + along);
                wet({column, row + side}, tiles + down);
            }
        }
    }

    double from(Vec2 feet) const {
        if (!tiles_.empty() && tiles_[index(cell_by(feet))] != dry)
            return tiles_[index(cell_by(feet))];
        double nearest = places_.empty() ? 0 : std::numeric_limits<double>::max();
        for (const Vec2 place : places_) nearest = std::min(nearest, tiles_between(place, feet));
        return farthest_ + nearest;
    }

private:
    static constexpr float dry = -1;

    Cell cell_by(Vec2 feet) const {
        const Cell cell = grid_->cell_at(feet - Vec2{0, tile_size / 2.0});
        return {std::clamp(cell.column, 0, grid_->columns() - 1),
                std::clamp(cell.row, 0, grid_->rows() - 1)};
    }

    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * grid_->columns() + cell.column;
    }

    const Grid* grid_;
    std::vector<Vec2> places_;
    std::vector<float> tiles_;
    double farthest_ = 0;
};

std::vector<Vec2> endings(const Level& level, const World& world) {
    std::vector<Vec2> places;
    for (const Thing& thing : level.things)
        if (thing.is(things::exit)) places.push_back(thing.feet);
    for (const CreatureData& creature : world.creatures)
        if (creature.species().boss) places.push_back(creature.home);
    return places;
}

/// The wanted parcels, from the one that is farthest from the end, and then the end.
class Tour {
public:
    Tour(const Puzzle& puzzle, const World& start)
        : puzzle_(puzzle), end_(puzzle.level.grid, endings(puzzle.level, start)) {
        const Grid& grid = puzzle.level.grid;
        end_.fill();
        if (!puzzle.goal.all_parcels) return;
        std::multimap<double, ThingId> from_end;
        for (const ThingId id : puzzle.level.parcels)
            from_end.emplace(end_.from(puzzle.thing(id).feet), id);

        constexpr double most_cells = 16e6;
        const bool fits =
            static_cast<double>(from_end.size()) * grid.columns() * grid.rows() <= most_cells;
        for (const auto& [tiles, id] : from_end) {
            const Vec2 place = puzzle.thing(id).feet;
            const double onward =
                stops_.empty() ? tiles : stops_.front().way.from(place) + stops_.front().onward;
            stops_.push_front({id, Flood{grid, {place}}, onward});
            if (fits) stops_.front().way.fill();
        }
    }

    double distance(const World& world) const {
        const Vec2 feet = world.hero.mover.feet;
        const double gained = prize * count_gains(puzzle_, world);
        for (const Stop& stop : stops_)
            if (!std::ranges::binary_search(world.parcels, stop.parcel))
                return stop.way.from(feet) + stop.onward - gained;
        const CreatureData* foe = foe_of(puzzle_, world);
        if (foe == nullptr || foe->health == foe->species().health(puzzle_.tuning))
            return end_.from(feet) - gained;
        const int wounds = foe->species().health(puzzle_.tuning) - foe->health;
        return end_.from(foe->home) + tiles_between(foe->mover.feet, feet) / 4 - gained -
               tiles_per_wound * wounds;
    }

private:
    /// In tiles: how far it is worth going out of the way for something.
    static constexpr double prize = 20;
    static constexpr double tiles_per_wound = 4;

    struct Stop {
        ThingId parcel;
        Flood way;
        double onward;
    };

    Puzzle puzzle_;
    Flood end_;
    std::deque<Stop> stops_;
};

}  // namespace

Target level_end(const Puzzle& puzzle, const World& start) {
    const std::size_t wanted = puzzle.goal.all_parcels ? puzzle.level.parcels.size() : 0;
    return {
        [wanted](const World& world) { return world.cleared && world.parcels.size() >= wanted; },
        [tour = std::make_shared<const Tour>(puzzle, start)](const World& world) {
            return tour->distance(world);
        },
        puzzle.goal.unhurt ? start.score.hits_taken : std::numeric_limits<int>::max()};
}

}  // namespace pushdown::solver
