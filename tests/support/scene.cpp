#include "support/scene.hpp"

#include "formats/dial_turn.hpp"
#include "formats/tuning_file.hpp"
#include "game/contacts.hpp"

namespace pushdown {

const Tuning& shipped_tuning() {
    static const Tuning tuning = read_tuning(to_path(PUSHDOWN_SOURCE_DIR) / "assets/tuning.toml");
    return tuning;
}

Level level_from(const std::vector<std::string_view>& rows) {
    constexpr std::string_view tiles = ".=^%#H";  // In the order of Tile.
    constexpr std::string_view letters = "@ECS*+wtfsphvB";
    constexpr std::array kinds{"start", "exit",   "checkpoint", "spring", "parcel",
                               "meat",  "walker", "turret",     "flyer",  "shield_bearer",
                               "prey",  "hunter", "scavenger",  "boss"};
    Grid grid{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    std::vector<Placement> placements;
    grid.any_cell({0, 0, grid.size().x, grid.size().y}, [&](Cell cell) {
        const char letter = rows[cell.row].at(cell.column);
        if (const auto tile = tiles.find(letter); tile != std::string_view::npos) {
            grid.add(cell, static_cast<Tile>(tile));
        } else if (letter == '/' || letter == '\\') {
            const auto [left, top, right, bottom] = grid.box(cell);
            const auto face = letter == '/' ? Wedge::Edge{bottom, top} : Wedge::Edge{top, bottom};
            grid.fill(Wedge{left, right, face, {bottom, bottom}}, Tile::solid);
        } else {
            placements.push_back({kinds.at(letters.find(letter)),
                                  {grid.box(cell).centre().x, grid.box(cell).bottom}});
        }
        return false;
    });
    return {std::move(grid), placements};
}

Scene::Scene(std::initializer_list<std::string_view> rows)
    : level(level_from(rows)), world(begin(level, tuning)) {}

Scene& Scene::hold(Buttons buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        step(world, level, tuning, buttons);
        cues.insert(cues.end(), world.journal.cues.begin(), world.journal.cues.end());
    }
    return *this;
}

Scene& Scene::hold_until(Buttons buttons, const std::function<bool()>& done) {
    for (int tick = 0; tick < 60 * ticks_per_second && !done(); ++tick) hold(buttons);
    REQUIRE_MESSAGE(done(), "it never happened; the body is ", stack(), " at ", feet().x, ", ",
                    feet().y);
    return *this;
}

Scene& Scene::hold_until(Buttons buttons, SoundName sound) {
    return hold_until(buttons, [&, before = count(sound)] { return count(sound) > before; });
}

Scene& Scene::hold_until(Buttons buttons, std::string_view body_state) {
    return hold_until(buttons, [&] { return body() == body_state; });
}

Scene& Scene::place(std::string species, Cell cell) {
    const Vec2 feet{level.grid.box(cell).centre().x, level.grid.box(cell).bottom};
    const auto after = std::ranges::upper_bound(level.creatures, feet.x, {},
                                                [](const Placement& each) { return each.feet.x; });
    level.creatures.insert(after, {std::move(species), feet});
    world = begin(level, tuning);
    return *this;
}

Scene& Scene::drop_from(Vec2 feet) {
    world.hero.mover = {feet, feet, {}, upright(shipped_tuning()).size};
    world.hero.coyote_time.stop();
    return *this;
}

Scene& Scene::damage() {
    damage_hero({world, level, tuning}, feet() + Vec2{1, 0});
    return *this;
}

double& Scene::real(std::string_view dial) {
    return *std::get<double*>(dials(tuning).at(dial_named(dial).value()).place);
}

int& Scene::whole(std::string_view dial) {
    return *std::get<int*>(dials(tuning).at(dial_named(dial).value()).place);
}

Scene& Scene::give(std::string_view abilities) {
    world.hero.abilities = level.abilities = Abilities::parse(abilities);
    return *this;
}

double Scene::rise(Buttons buttons) {
    const double start = feet().y;
    hold(buttons).hold_until(buttons, [&] { return world.hero.mover.velocity.y >= 0; });
    return start - std::min(feet().y, world.hero.mover.was.y);
}

}  // namespace pushdown
