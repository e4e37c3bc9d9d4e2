// Maps, recordings and folders that are dropped on the window.
#include "app/drop_target.hpp"

namespace pushdown::drop_test {

TEST_CASE_FIXTURE(DropTarget, "a map that is dropped alone finds its files where they are") {
    const Path folder = write({{"maps/mine.tmx", map_using("../art/x.png")}, {"art/x.png", image}});
    drop_paths({folder / "maps/mine.tmx"});
    CHECK(level() == "mine.tmx");
    CHECK(notice().empty());
    CHECK(leftovers().empty());
}

TEST_CASE_FIXTURE(DropTarget, "a map finds the files that were dropped with it by their names") {
    for (const char* written :
         {"../tiles/x.png", "..\\Art\\X.PNG", "C:/Users/me/x.png", "/x.png"}) {
        CAPTURE(written);
        drop({{"first.tmx", map_using("x.png")}, {"x.png", image}});
        drop({{"mine.tmx", map_using(written)}, {"x.png", image}, {"notes.txt", "Level 1"}});
        CHECK(level() == "mine.tmx");
        CHECK(notice().empty());
    }
}

TEST_CASE_FIXTURE(DropTarget, "a map of any form is told from its tileset, whatever their names") {
    const std::string tileset = R"({"type": "tileset", "tilewidth": 16, "tileheight": 16,
        "tilecount": 2, "columns": 2, "image": "../art/x.png", "tiles": [{"id": 0, "type": "solid"}]})";
    const std::string map = R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 1,
        "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, "source": "sets/a.json"}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 1]}]})";
    for (const char* name : {"mine.json", "mine.tmj", "MINE.TMJ", "mine.level"}) {
        drop({{name, map}, {"a.json", tileset}, {"x.png", image}});
        CHECK(level() == name);
    }
    drop({{"mine.xml", map_using("x.png")}, {"x.png", image}});
    CHECK(level() == "mine.xml");
}

TEST_CASE_FIXTURE(DropTarget, "a map that lacks its copy of the shipped tiles uses those") {
    files.folder.write("assets/tiles/x.png", image);
    for (const char* written : {"pushdown-tiles/x.png", "../tiles/x.png"}) {
        drop({{"mine.tmx", map_using(written)}});
        CHECK(notice().empty());
    }
    CHECK(level() == "mine.tmx");
    CHECK(refusal_of({{"other.tmx", map_using("art/x.png")}}) ==
          "other.tmx:4: the image \"art/x.png\" is missing: drop it together with the map");
}

TEST_CASE_FIXTURE(DropTarget,
                  "a repainted shipped image is used by the map that it came with only") {
    const Path shipped = files.levels / "tiles.png";
    const Path folder = write({{"mine.tmx", map_using(to_text(shipped))}, {"tiles.png", image}});
    drop_paths({folder / "mine.tmx", folder / "tiles.png"});
    const Assets& assets = game().assets;
    CHECK(read_map(folder / "mine.tmx", assets).files.back() == folder / "tiles.png");
    CHECK(read_map(assets.level(first_stage), assets).files.back() == shipped);
}

TEST_CASE_FIXTURE(DropTarget, "of two images of one name, the folder decides, or the player must") {
    drop({{"mine.tmx", map_using("../../b/x.png")}, {"a/x.png", "no image"}, {"b/x.png", image}});
    CHECK(level() == "mine.tmx");
    CHECK(
        refusal_of({{"other.tmx", map_using("c/x.png")}, {"a/x.png", image}, {"b/x.png", image}}) ==
        "a/x.png: this and b/x.png have the same name; drop only the one that is meant");
}

TEST_CASE_FIXTURE(DropTarget, "of several maps, the first plays, or the one that was picked out") {
    const std::string map = map_using("x.png");
    const Path folder = write({{"a.tmx", map}, {"b.tmx", map}, {"x.png", image}});
    drop_paths({folder / ""});
    CHECK(level() == "a.tmx");
    CHECK(notice() == "a.tmx is the first of 2 maps. To play another, drop it.");
    drop_paths({folder, folder / "b.tmx"});
    CHECK(level() == "b.tmx");
}

TEST_CASE_FIXTURE(DropTarget, "a bad drop is explained, and the attempt goes on") {
    const std::string map = map_using("x.png");
    CHECK(refusal_of({{"x.png", image}}) == Saying("x.png: this cannot be played. Drop a"));
    CHECK(refusal_of({{"a.doc", "?"}, {"b.doc", "?"}}) == Saying("nothing to play"));
    CHECK(refusal_of({{"mine.tmx", ""}}) == "mine.tmx: the file is empty");
    CHECK(refusal_of({{"mine.tmx", map.substr(0, 300)}}) == Saying("not valid XML"));
    CHECK(refusal_of({{"mine.tmx", map}, {"x.png", image.substr(0, 40)}}) ==
          Saying("x.png: the image is damaged"));
    CHECK(refusal_of({{"run.txt", "10 jmup"}}) == Saying("run.txt:1: unknown button"));
    CHECK(refusal_of({{"run.txt", "pushdown 2\n10 jmup"}, {"mine.tmx", map}, {"x.png", image}}) ==
          Saying("run.txt:2: unknown button"));
    CHECK(refusal_of({{"run.txt", ""}, {"mine.tmx", map}, {"x.png", image}}) ==
          "run.txt: the file is empty");
    CHECK(refusal_of({{"tuning.toml", "[run]\nsped = 3"}}) == Saying("tuning.toml:2:"));
    CHECK(refusal_of({{"a.toml", "[run]"}, {"b.toml", "[run]"}}) == Saying("one tuning.toml"));
    CHECK(refusal_of({{"stages.toml", "[[stage]]\nname = 'attic'"}}) == Saying("attic.tmx"));
    CHECK(refusal_of({{"sprites/hud.json", "{"}}) == Saying("hud.json:1:"));
    CHECK(refusal_of({{"mine/sprites/a", ""}, {"mine/attract.txt", "?"}}) == Saying("attract"));
    drop_paths({files.folder / "gone.tmx"});
    CHECK(notice() == "gone.tmx: there is no such file or folder");
}

TEST_CASE_FIXTURE(DropTarget, "a folder that holds too much is refused unread") {
    const Path folder = write({{"mine.tmx", map_using("x.png")}, {"x.png", image}, {"film", ""}});
    std::filesystem::resize_file(folder / "film", std::uintmax_t{128} << 20U);
    drop_paths({folder});
    CHECK(notice() == "too much at once: the limit is 128 MiB, unpacked");
    CHECK(level() == first_stage);
}

TEST_CASE_FIXTURE(DropTarget, "a dropped recording plays, and earns nothing") {
    const std::string stage = files.assets.stages.back().name;
    drop({{"run.txt", "\xef\xbb\xbfpushdown 2\r\nlevel " + stage + "\r\n600 right\r\n"}});
    watch();
    CHECK(level() == stage);
    wait(200);
    CHECK(live().attempt.world().cleared);
    CHECK(progress() == Progress{});
}

TEST_CASE_FIXTURE(DropTarget, "a recording from another machine finds the map that came with it") {
    const std::string map = map_using("x.png");
    for (const std::string named : {"/home/you/mine.tmx", "C:\\Maps\\Mine.tmx", "mine"}) {
        CAPTURE(named);
        const std::string run = "pushdown 2\nlevel " + named + "\n600 right\n";
        drop({{"run.txt", run}, {"a.tmx", map}, {"mine.tmx", map}, {"x.png", image}});
        watch();
        CHECK(level() == "mine.tmx");
        CHECK(live().replay);
    }
    const std::string run = "pushdown 2\nlevel /home/you/attic.tmx\n600 right\n";
    CHECK(refusal_of({{"run.txt", run}}) ==
          "run.txt: it was played on \"attic.tmx\"; drop that together with it");
    drop({{"run.txt", run}, {"attic (1).tmx", map}, {"x.png", image}});
    watch();
    CHECK(level() == "attic (1).tmx");
}

TEST_CASE_FIXTURE(DropTarget, "a recording finds the map that was dropped before it") {
    drop({{"mine.tmx", map_using("art/x.png")}, {"x.png", image}});
    drop({{"run.txt", "pushdown 2\nlevel /home/you/mine.tmx\n600 right\n"}});
    watch();
    CHECK(level() == "mine.tmx");
    CHECK(live().replay);
}

TEST_CASE_FIXTURE(DropTarget,
                  "--replay too finds a map from another machine beside the recording") {
    const Path folder = write({{"run.txt", "level C:\\Maps\\mine.tmx\n1"}, {"mine.tmx", corridor}});
    CHECK(Replay::read(folder / "run.txt").level(files.assets) == to_text(folder / "mine.tmx"));
}

TEST_CASE_FIXTURE(DropTarget, "nothing that is dropped changes the progress of a shipped stage") {
    const std::string map = map_using("tiles.png");
    const std::string name = first_stage + ".tmx";
    const std::string other_map = "[[stage]]\nname = '" + first_stage + "'\nmap = 'levels/a.tmx'";
    for (const Files& dropped :
         {Files{{name, map}, {"tiles.png", image}}, Files{{"mine/levels/" + name, map}},
          Files{{"mine/levels/a.tmx", map}, {"mine/stages.toml", other_map}},
          Files{{"tuning (1).toml", "[run]\nspeed = 11.5"}}}) {
        CAPTURE(dropped.front().first);
        drop(dropped);
        REQUIRE(live().attempt.world().tick == Ticks{1});
        run_to_exit();
        CHECK(progress() == Progress{});
    }
}

TEST_CASE_FIXTURE(DropTarget,
                  "a stage that dropped assets leave as shipped still earns its record") {
    drop({{"mine/music/unused.ogg", ""}});
    CHECK(game().notices.waiting.back() == Saying("These assets are in use"));
    run_to_exit();
    CHECK(progress().of(first_stage).best_time);
}

TEST_CASE_FIXTURE(DropTarget, "dropped assets last until the next map or assets are dropped") {
    const Tuning shipped = game().tuning;
    drop({{"tuning.toml", "[run]\nspeed = 11.5"}});
    CHECK(live().attempt.tuning() != shipped);
    drop({{"run.txt", "10 right"}});
    CHECK(game().tuning != shipped);
    drop({{"mine.tmx", map_using("x.png")}, {"x.png", image}});
    CHECK(live().attempt.tuning() == shipped);
    CHECK(leftovers().empty());
}

TEST_CASE_FIXTURE(DropTarget, "a dropped folder is used where it is, so edits to it are seen") {
    const Path folder = write({{"tuning.toml", "[run]\nspeed = 11.5"}});
    drop_paths({folder});
    const Tuning before = game().tuning;
    write_file(folder / "tuning.toml", "[run]\nspeed = 12.25");
    wait(20);
    CHECK(game().tuning != before);
}

}  // namespace pushdown::drop_test
