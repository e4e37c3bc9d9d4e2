#include "game/movement.hpp"

namespace pushdown {
namespace {

// A step shorter than the box leaves no gap behind it, so testing where it ends is enough.
constexpr double longest_step = tile_size / 2.0;

class Slide {
public:
    Slide(Mover& mover, const Terrain& terrain, Leeway leeway)
        : mover_(mover), feet_(mover.feet), terrain_(terrain), leeway_(leeway) {}

    void by(Vec2 way) {
        const double length = std::max(magnitude(way.x), magnitude(way.y));
        const double longest =
            std::clamp(std::min(mover_.size.x, mover_.size.y), 1.0, longest_step);
        int steps = 1;
        Vec2 step = way;
        if (length >= longest) {  // Seldom, and dividing is slow.
            steps += static_cast<int>(length / longest);
            step = {way.x / steps, way.y / steps};
        }
        for (int done = 0; done < steps; ++done) {
            if (step.x != 0 && !across(step.x)) step.x = mover_.velocity.x = 0;
            if (step.y < 0 && !up(step.y)) step.y = mover_.velocity.y = 0;
            if (step.y > 0 && !down(step.y)) step.y = mover_.velocity.y = 0;
        }
        mover_.grounded = mover_.velocity.y >= 0 && supported(feet_);
    }

private:
    Box box(Vec2 feet) const { return Box::standing(feet, mover_.size); }
    bool free(Vec2 feet) const { return !terrain_.blocks(box(feet)); }
    bool supported(Vec2 feet) const { return terrain_.under(box(feet)) != Tile::air; }

    bool go(Vec2 to) {
        if (!free(to)) return false;
        feet_ = to;
        return true;
    }

    /// Where the feet are when the box has backed out of the walls.
    double left_of(const Box& walls) const { return walls.left - mover_.size.x / 2; }
    double right_of(const Box& walls) const { return walls.right + mover_.size.x / 2; }

    bool across(double step) {
        const Vec2 to{feet_.x + step, feet_.y};
        const bool clings = mover_.grounded && mover_.velocity.y >= 0;
        const auto on_slope = terrain_.along_slope(box(feet_), step, clings);
        if ((on_slope && go({to.x, *on_slope})) || onto_ledge(to) || go(to)) return true;
        const Box walls = *terrain_.walls_in(box(to));
        const double x = step > 0 ? left_of(walls) : right_of(walls);
        if (terrain_.has_slope_in(box(to))) return against_slope(to, walls, x);
        if (magnitude(x - feet_.x) <= longest_step) feet_.x = x;  // Or it was inside them already.
        return false;
    }

    /// A head slides down a leaning ceiling. Where there is no room for that, it stops short.
    bool against_slope(Vec2 to, const Box& walls, double flush) {
        const double below = walls.bottom + mover_.size.y;
        const double reach = magnitude(to.x - feet_.x) * steepest_slope + finest_step;
        if (!mover_.grounded && below - to.y <= reach && go({to.x, below})) return true;

        // The wall itself may be upright, at the end of a slope.
        const auto wall = terrain_.walls_in(box({to.x, to.y - reach}));
        if (wall) flush = to.x > feet_.x ? left_of(*wall) : right_of(*wall);
        if ((flush - feet_.x) * (to.x - flush) > 0) {
            const auto y = terrain_.along_slope(box(feet_), flush - feet_.x, mover_.grounded);
            go({flush, y.value_or(to.y)});
        }
        return false;
    }

    bool onto_ledge(Vec2 to) {
        if (leeway_.ledge == 0) return false;
        const auto ledge = terrain_.floor_between(box({to.x, to.y - leeway_.ledge}), to.y);
        return ledge && ledge->box.top < to.y && !supported({feet_.x, ledge->box.top}) &&
               go({to.x, ledge->box.top});
    }

    bool up(double step) {
        const Vec2 to{feet_.x, feet_.y + step};
        if (go(to)) return true;
        const Box walls = *terrain_.walls_in(box(to));
        for (const double x : {left_of(walls), right_of(walls)})
            if (magnitude(x - to.x) <= leeway_.corner && go({x, to.y})) return true;
        const double y = walls.bottom + mover_.size.y;
        if (magnitude(y - feet_.y) <= longest_step) feet_.y = y;
        return false;
    }

    bool down(double step) {
        const auto floor = terrain_.floor_between(box(feet_), feet_.y + step);
        feet_.y = floor ? floor->box.top : feet_.y + step;
        return !floor;
    }

    Mover& mover_;
    Vec2& feet_;
    const Terrain& terrain_;
    Leeway leeway_;
};

}  // namespace

Mover Mover::placed(Vec2 feet, Vec2 size, const Terrain& terrain) {
    feet = terrain.foothold(feet, size);
    return {feet, feet, {}, size, terrain.under(Box::standing(feet, size)) != Tile::air};
}

Mover Mover::squeezed(Vec2 feet, Vec2 size, const Terrain& terrain) {
    const Box speck = Box::standing(terrain.foothold(feet, {1, 1}), {1, 0});
    while (true) {
        const Mover mover = placed(feet, size, terrain);
        double& side = size.y > tile_size ? size.y : size.x;
        if (side <= tile_size ||
            !terrain.blocks({speck.left, mover.feet.y, speck.right, speck.bottom}))
            return mover;
        side = cell_before(side) * tile_size;
    }
}

void move(Mover& mover, const Terrain& terrain, Leeway leeway) {
    mover.was = mover.feet;
    Slide{mover, terrain, leeway}.by(mover.velocity);
}

void shove(Mover& mover, const Terrain& terrain, Vec2 to) {
    Mover ghost = mover;
    ghost.velocity = {};
    Slide{ghost, terrain, {}}.by(to - mover.feet);

    // The steps' sum may be a few bits off, and whoever is on a lift must be exactly on it.
    const auto arrived = [](double at, double goal) {
        return magnitude(at - goal) < finest_step / 64 ? goal : at;
    };
    const Vec2 exact{arrived(ghost.feet.x, to.x), arrived(ghost.feet.y, to.y)};
    const bool fits = exact == ghost.feet || !terrain.blocks(Box::standing(exact, mover.size));
    mover.feet = fits ? exact : ghost.feet;
}

void cut_short(Mover& mover, const Terrain& terrain, double time) {
    if (terrain.blocks(mover.sweep().from)) return;  // A fixture has moved in behind it.
    const Vec2 way = (mover.feet - mover.was) * time;
    mover.feet = mover.was;
    Slide{mover, terrain, {}}.by(way);
}

}  // namespace pushdown
