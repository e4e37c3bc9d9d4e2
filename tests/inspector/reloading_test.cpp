#include "formats/tuning_file.hpp"
#include "game/hero/stance.hpp"
#include "game/hero/tuning.hpp"
#include "inspector/overlay.hpp"
#include "inspector/readout.hpp"
#include "workbench.hpp"

namespace pushdown::inspector::reloading_test {
namespace {

TEST_CASE_FIXTURE(Workbench, "sliders save to the file, and the file moves the sliders") {
    const Tuning before = workshop.tuning();
    const std::string text = read(assets.tuning_file());
    workshop.retune(faster(before));
    CHECK(says(workshop.save_tuning(), "Saved"));
    CHECK(assets.tuning().get<RunTuning>().speed > before.get<RunTuning>().speed);
    CHECK(workshop.tuning() == workshop.saved_tuning());

    edit(assets.tuning_file(), read(assets.tuning_file()), text);
    CHECK(live().attempt.tuning() == before);
}

TEST_CASE_FIXTURE(Workbench, "a folder of one's own is watched, and is all that is written to") {
    const TempFolder own;
    const std::string built_in = read(assets.tuning_file());
    screens::Screens mine{Assets{assets.built_in, own.path()}, folder.path()};
    Workshop shop{mine, folder.path()};
    mine.go(clear(screens::Play{"rooftops"}));
    const auto look = [&] { shop.pass(std::chrono::seconds{1}); };

    own.write("tuning.toml", "[jump]\nlate = 41\n");
    look();
    CHECK(shop.tuning().get<JumpTuning>().late.count == 41);

    std::string level = read(assets.level("rooftops"));
    own.write("levels/rooftops.tmx", level.replace(level.find("\"parcel\""), 8, "\"turret\""));
    std::string legs = read(assets.sheet("hero_legs"));
    own.write("sprites/hero_legs.json",
              legs.insert(legs.find('[', legs.find("\"slices\"")) + 1, R"({"name": "box", "keys":
                  [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 7, "h": 21}}]},)"));
    look();
    CHECK(mine.game.attempts.live->attempt.world().creatures.size() == 1);
    CHECK(upright(shop.tuning()).size == Vec2{7, 21});

    std::filesystem::remove(own / "tuning.toml");
    look();
    Tuning changed = shop.tuning();
    changed.get<RunTuning>().speed.value += 1;
    shop.retune(changed);
    CHECK(says(shop.save_tuning(), "Saved"));
    const std::string saved = read(own / "tuning.toml");
    CHECK(says(saved, "[run]\nspeed = "));
    CHECK(std::ranges::count(saved, '=') == 1);
    CHECK(read(assets.tuning_file()) == built_in);
}

TEST_CASE_FIXTURE(Workbench, "a broken edit shows until it is fixed, and the game plays on") {
    struct Edit {
        Path file;
        std::string_view good;
        std::string_view bad;
        std::string_view cause;
    };
    for (const auto& [file, good, bad, cause] :
         {Edit{assets.tuning_file(), "[jump]", "[jmup]", "jmup"},
          {assets.level("rooftops"), "tiles.png", "lost.png", "lost.png"},
          {assets.level("rooftops"), "orthogonal", "isometric", "isometric"}}) {
        CAPTURE(bad);
        edit(file, good, bad);
        for (int look = 0; look < 9; ++look) workshop.pass(std::chrono::seconds{1});
        CHECK(says(screens.game.notices.problem, cause));

        screens.go(clear(screens::Play{"rooftops"}));
        hold(SDL_SCANCODE_SPACE, 60);
        screens.draw();
        CHECK(world().tick == Ticks{60});

        edit(file, bad, good);
        CHECK(screens.game.notices.problem == "");
    }
}

TEST_CASE_FIXTURE(Workbench,
                  "a tag or slice that an edit loses is named once, and the game plays on") {
    screens.game.keep_up();  // A new state may have no art yet.
    screens.game.notices.waiting.clear();
    for (const auto& [sheet, name] : {std::pair{"hud.json", "heart"},
                                      {"effects.json", "dust_jump"},
                                      {"glyphs.json", "key"},
                                      {"hero_torso.json", "neck"},
                                      {"hunter.json", "mouth"}}) {
        CAPTURE(name);
        const std::string quoted = std::string{'"'} + name + '"';
        edit(assets.built_in / "sprites" / sheet, quoted, "\"renamed\"");
        for (int look = 0; look < 9; ++look) workshop.pass(std::chrono::seconds{1});
        const auto told = std::exchange(screens.game.notices.waiting, {});
        REQUIRE(told.size() == 1);
        CHECK(says(told.front(), quoted));

        screens.go(clear(screens::Play{"rooftops"}));
        hold(SDL_SCANCODE_SPACE, 60);
        screens.draw();
        CHECK(world().tick == Ticks{60});

        edit(assets.built_in / "sprites" / sheet, "\"renamed\"", quoted);
        CHECK(screens.game.notices.waiting.empty());
    }
}

TEST_CASE_FIXTURE(Workbench, "an edited level arrives under the hero") {
    hold(SDL_SCANCODE_SPACE, 6);
    const Vec2 feet = world().hero.mover.feet;
    edit(assets.level("rooftops"), "\"parcel\"", "\"turret\"");
    CHECK(world().creatures.size() == 1);
    CHECK(world().hero.mover.feet == feet);

    const Viewpoint view = live().view.viewpoint(live().subject());
    const auto click = [&](const Mover& mover) {
        return creature_at(view, view.on_screen(mover.box().centre()));
    };
    CHECK(click(world().creatures[0].mover) == CreatureId{});
    CHECK(!click(world().hero.mover));
    CHECK(read_out(world(), {CreatureId{}}).machines[0].name == "turret");
    CHECK(read_out(world(), {CreatureId{1}}).name == "hero");
}

}  // namespace
}  // namespace pushdown::inspector::reloading_test
