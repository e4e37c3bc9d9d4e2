#include <random>

#include "attempt/stage.hpp"
#include "formats/script.hpp"
#include "game/creatures/traits.hpp"
#include "studio.hpp"
#include "view/actors.hpp"
#include "view/fixtures.hpp"
#include "view/hud.hpp"

namespace pushdown::labels_test {
namespace {

using enum Label::Kind;

Painter painter() {
    static Canvas unused;
    return {unused, shipped_art(), default_prompts()};
}

struct Writing {
    Viewpoint view;
    std::vector<Label> labels;

    Writing(const LevelView& stage, const Subject& subject, const ViewOptions& options = {})
        : view(stage.viewpoint(subject, options)), labels(stage.labels(painter(), view, options)) {}

    explicit Writing(const Studio& studio, const ViewOptions& options = {})
        : Writing(studio.view, studio.subject(), options) {}

    std::ptrdiff_t count(Label::Kind kind) const {
        return std::ranges::count(labels, kind, &Label::kind);
    }

    bool says(const std::string& line) const {
        return std::ranges::count(labels, std::vector{line}, &Label::lines) > 0;
    }

    /// Whether it is on anything that can hurt or bear the hero.
    bool hides_play(const Label& label) const {
        const auto [x, y, width, height] = label.area;
        const Box hidden =
            Box{0, 0, 1.0 * width, 1.0 * height} + Vec2{view.area().left + x, view.area().top + y};
        const Grid& grid = view.level.grid;
        const auto matters = [&](Cell cell) {
            const bool is_top =
                grid.at(cell) >= Tile::platform && hidden.top < grid.box(cell).top &&
                !is_wall(view.terrain().at(grid.box(cell).centre() - Vec2{0, tile_size / 2.0 + 1}));
            return view.terrain().whole(cell) != Tile::air &&
                   (grid.at(cell) == Tile::spikes || is_top);
        };
        return grid.any_cell(hidden,
                             [&](Cell cell) { return grid.is_ladder(cell) || matters(cell); }) ||
               std::ranges::any_of(view.world.fixtures,
                                   [&](const FixtureData& each) {
                                       return each.tile != Tile::air && each.box.overlaps(hidden);
                                   }) ||
               std::ranges::any_of(view.world.creatures, [&](const CreatureData& each) {
                   return each.alive() && !traits_of(each).hidden &&
                          each.mover.box().grown(-3).overlaps(hidden);
               });
    }

    /// The first line of a label that is off the screen, or on the HUD, the play or another label.
    std::string collision() const {
        std::vector<Rect> taken{{0, 0, screen_size.x, hud_height},
                                hero_stacks_area(painter(), view.world),
                                standing(view.on_screen(view.world.hero.mover), hero_sprite_size)};
        if (rival_in_view(view) != nullptr) taken.push_back(rival_stacks_area(painter(), view));
        for (const Label& label : labels) {
            const auto meets = [&](Rect other) { return other.overlaps(label.area); };
            if (!label.area.fits_in(screen_size) || std::ranges::any_of(taken, meets) ||
                hides_play(label))
                return label.lines.front();
            taken.push_back(label.area);
        }
        return "";
    }
};

bool speaks(const World& world) {
    return std::ranges::any_of(
        world.creatures, [](const CreatureData& each) { return !traits_of(each).prompt.empty(); });
}

/// Whether every letter of every label is in the finished picture.
bool all_legible(const Studio& studio) {
    Canvas alone;
    draw_labels({alone, shipped_art(), default_prompts()}, Writing{studio}.labels);
    const Image picture = studio.picture();
    return std::ranges::equal(alone.image().pixels, picture.pixels, [](Pixel letter, Pixel shown) {
        return letter >> 24 != 0xff || letter == shown;
    });
}

}  // namespace

TEST_CASE("a label gets the nearest free place, on the screen and within reach") {
    FreeSpace space;
    CHECK(space.place({100, 100, 20, 10}, {}) == Rect{100, 100, 20, 10});
    CHECK(space.place({100, 99, 20, 10}, {50, 50}) == Rect{100, 88, 20, 10});
    CHECK(space.place({101, 100, 20, 10}, {50, 0}) == Rect{122, 100, 20, 10});
    CHECK(space.place({-5, 300, 20, 10}, screen_size) == Rect{1, 205, 20, 10});
    CHECK_FALSE(space.place({100, 100, 20, 10}, {5, 5}));
    CHECK_FALSE(space.place({0, 0, 500, 10}, screen_size));
}

TEST_CASE("in any crowd, no free place is nearer than the one that a label gets") {
    std::mt19937 random{3};
    const auto any_area = [&] {
        const auto upto = [&](unsigned most) { return static_cast<int>(random() % most); };
        return Rect{upto(384), upto(216), 1 + upto(70), 1 + upto(30)};
    };
    FreeSpace space;
    std::vector<Rect> taken;
    for (int round = 0; round < 60; ++round) {
        space.reserve(taken.emplace_back(any_area()));
        const Rect wanted = any_area();
        const auto distance = [&](Rect at) {
            return std::abs(at.x - wanted.x) + std::abs(at.y - wanted.y);
        };
        std::optional<Rect> nearest;
        for (int y = wanted.y - 20; y <= wanted.y + 20; ++y) {
            for (int x = wanted.x - 30; x <= wanted.x + 30; ++x) {
                const Rect area{x, y, wanted.width, wanted.height};
                const auto crowds = [&](Rect other) { return other.overlaps(area.grown(2)); };
                if ((!nearest || distance(area) < distance(*nearest)) &&
                    area.grown(1).fits_in(screen_size) && std::ranges::none_of(taken, crowds))
                    nearest = area;
            }
        }
        CHECK(space.place(wanted, {30, 20}) == nearest);
        if (nearest) taken.push_back(*nearest);
    }
}

TEST_CASE("through each stage no label collides, and every creature in view has its stack") {
    const Path source = to_path(PUSHDOWN_SOURCE_DIR);
    const Tuning tuning = Studio::pinned();
    const Assets assets{source / "assets"};
    for (const Stage& stage : assets.stages) {
        const std::string& name = stage.name;
        const Script script = read_script(source / "tests/replays" / (name + ".txt"));
        const Level level = load_map(assets, name).level;
        World world = begin(level, tuning);
        const Subject subject{world, level, tuning};
        LevelView view{shipped_art(), {}, subject};
        for (const Buttons buttons : script.buttons) {
            step(world, level, tuning, buttons);
            view.follow(subject);
            const Writing writing{view, subject};
            INFO(name, ", tick ", world.tick.count);
            REQUIRE(writing.collision() == "");
            if (speaks(world)) REQUIRE(writing.count(prompt) == 1);
            const auto creatures =
                std::ranges::count_if(world.creatures, [&](const CreatureData& each) {
                    // The HUD has a rival's.
                    return each.alive() && courier_of(world, each.id) == nullptr &&
                           writing.view.area().overlaps(each.mover.box());
                });
            REQUIRE(writing.count(stack) >= creatures);
            REQUIRE(writing.count(stack) <= creatures + std::ssize(fixtures_in_view(writing.view)));
        }
    }
}

TEST_CASE("a sign, a checkpoint, meat and a huddle of creatures in one place can all be read") {
    std::vector<Placement> huddle{{"sign", Studio::start, "One line\nand another"},
                                  {"checkpoint", Studio::start},
                                  {"meat", Studio::start}};
    for (const double x : {40, 42, 44, 46, 48})
        huddle.push_back({"turret", Studio::start + Vec2{x, 0}});
    huddle.push_back({"flyer", Studio::start + Vec2{30, -100}});
    Studio studio{huddle};
    for (int tick = 0; tick < 45; tick += 3) {
        const Writing writing{studio.hold({Button::jump}, 3)};
        CAPTURE(tick);
        CHECK(writing.count(Label::Kind::sign) == 1);
        CHECK(writing.says("Checkpoint"));
        CHECK(writing.count(stack) == 6);
        CHECK(writing.collision() == "");
        studio.world.shots.clear();
        CHECK(all_legible(studio));
    }
}

TEST_CASE("a sign keeps still, and clear of the hero, through a jump beside it") {
    Studio studio{{{"sign", Studio::start, "One line\nand another"}}};
    const Rect area = Writing{studio.hold({})}.labels.at(0).area;
    for (int tick = 0; tick < ticks_per_second; ++tick)
        CHECK(Writing{studio.hold({Button::jump})}.labels.at(0).area == area);
}

TEST_CASE("a sign keeps still while a spiked lift comes and goes through its usual place") {
    Studio studio;
    const Box block = Box::standing(Studio::start + Vec2{-90, -100}, {32, 32});
    const std::vector<Placement> placed{
        {"start", Studio::start},
        {"sign", Studio::start, "One line"},
        {"lift", {}, "", {{"path", ObjectId{1}}, {"spiked", true}}, {.bounds = block}}};
    studio.level = {studio.level.grid, placed, {{ObjectId{1}, {.points = {{}, {90, 0}}}}}};
    studio.world = begin(studio.level, studio.tuning);
    const Rect area = Writing{studio.hold({})}.labels.at(0).area;
    for (int tick = 0; tick < 4 * ticks_per_second; tick += 6) {
        const Writing writing{studio.hold({}, 6)};
        CHECK(writing.labels.at(0).area == area);
        CHECK(writing.collision() == "");
    }
}

TEST_CASE("labels keep out of what the caller covers, and a covered creature has none") {
    const Studio studio{{{"turret", Studio::start + Vec2{64, 0}}}};
    const Rect usual = Writing{studio}.labels.at(0).area;
    CHECK_FALSE(Writing{studio, {.covered = {usual}}}.labels.at(0).area.overlaps(usual));
    CHECK(Writing{studio, {.covered = {usual.grown(30)}}}.labels.empty());
}

TEST_CASE("meat says why it stays, only to a hero who is near it and at full health") {
    Studio studio{{{"meat", Studio::start + Vec2{80, 0}}}};
    CHECK(Writing{studio}.labels.empty());
    while (studio.world.hero.mover.feet.x < Studio::start.x + 80) studio.hold({Button::right});
    CHECK(studio.world.meat.size() == 1);
    CHECK(Writing{studio}.says("Health is full"));
    CHECK(Writing{studio, {.stacks = false}}.says("Health is full"));
    --studio.world.hero.health;
    CHECK(Writing{studio}.labels.empty());
}

TEST_CASE("a checkpoint names itself for a moment") {
    Studio studio{{{"checkpoint", Studio::start}}};
    CHECK(Writing{studio.hold({})}.says("Checkpoint"));
    CHECK(Writing{studio.hold({}, 2 * ticks_per_second)}.labels.empty());
}

TEST_CASE("a checkpoint that has left the screen says nothing") {
    Studio studio{{{"checkpoint", Studio::start}}};
    studio.hold({}).world.hero.mover.feet.x += screen_size.x;
    CHECK(Writing{studio.hold({}, 2)}.labels.empty());
}

}  // namespace pushdown::labels_test
