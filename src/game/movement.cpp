#include "game/movement.hpp"

namespace pushdown {
namespace {

// A step this short cannot cross a tile, so testing where it ends is enough.
constexpr double longest_step = tile_size / 2.0;

class Slide {
public:
    Slide(Mover& mover, const Terrain& terrain, Leeway leeway)
        : mover_(mover), feet_(mover.feet), terrain_(terrain), leeway_(leeway) {}

    void by(Vec2 way) {
        const double length = std::max(magnitude(way.x), magnitude(way.y));
        const int steps = 1 + static_cast<int>(length / longest_step);
        Vec2 step{way.x / steps, way.y / steps};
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

    /// Where the feet are when the box has backed out of the column that one of its sides is in.
    double backed_left(Vec2 feet) const {
        return cell_before(box(feet).right) * tile_size - mover_.size.x / 2;
    }
    double backed_right(Vec2 feet) const {
        return (cell_of(box(feet).left) + 1) * tile_size + mover_.size.x / 2;
    }

    bool across(double step) {
        const Vec2 to{feet_.x + step, feet_.y};
        if (onto_ledge(to) || go(to)) return true;
        feet_.x = step > 0 ? backed_left(to) : backed_right(to);
        return false;
    }

    bool onto_ledge(Vec2 to) {
        const double ledge = cell_of(to.y) * tile_size;
        const double miss = to.y - ledge;
        return miss > 0 && miss <= leeway_.ledge && supported({to.x, ledge}) &&
               !supported({feet_.x, ledge}) && go({to.x, ledge});
    }

    bool up(double step) {
        const Vec2 to{feet_.x, feet_.y + step};
        if (go(to)) return true;
        for (const double x : {backed_left(to), backed_right(to)})
            if (magnitude(x - to.x) <= leeway_.corner && go({x, to.y})) return true;
        feet_.y = (cell_of(box(to).top) + 1) * tile_size + mover_.size.y;
        return false;
    }

    bool down(double step) {
        const double floor = (cell_before(feet_.y) + 1) * tile_size;
        const bool lands = floor <= feet_.y + step && supported({feet_.x, floor});
        feet_.y = lands ? floor : feet_.y + step;
        return !lands;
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

void cut_short(Mover& mover, const Terrain& terrain, double time) {
    const Vec2 way = (mover.feet - mover.was) * time;
    mover.feet = mover.was;
    Slide{mover, terrain, {}}.by(way);
}

}  // namespace pushdown
