// When files are read, and what happens while a browser has yet to get them.
#include "screens/player.hpp"

namespace pushdown::screens::loading_test {
namespace {

void add_boss(Player& player, std::string_view stage) {
    const Path map = player.files.assets.level(stage);
    std::string text = read_file(map, 10'000);
    text.insert(text.find("</objectgroup>"), R"(<object id="9" type="boss" x="20" y="48"/>)");
    write_file(map, text);
}

/// Only the file of this name is late, and with it the folder of assets.
void delay_only(Player& player, const Path& name) {
    player.game().attempts.delay_of = [name](const Path& file) {
        const bool late = file.filename() == name || is_directory(file);
        return late ? std::optional{platform::Delay{}} : std::nullopt;
    };
}

}  // namespace

TEST_CASE_FIXTURE(Player, "a stage waits for its own pictures and sheets, and for no others") {
    add_boss(*this, "foundry");
    delay_only(*this, "boss.json");
    CHECK(go(clear(Play{"rooftops"})).wait().stack() == "Play");
    CHECK(go(clear(Play{"foundry"})).wait(30).stack() == "Loading");
    delay_only(*this, "ending.json");
    CHECK(wait().stack() == "Play");
    CHECK(level() == "foundry");
    CHECK(go(clear(Play{files.assets.finale().name})).wait().stack() == "Loading");
    delay_only(*this, "tiles.png");
    CHECK(go(clear(Play{"rooftops"})).wait().stack() == "Loading");
    CHECK(game().notices.waiting.empty());
}

TEST_CASE_FIXTURE(Player, "the command line's replay waits too, says why, and then plays") {
    add_boss(*this, "foundry");
    screens.emplace(files.assets, files.preferences);
    delay_only(*this, "boss.json");
    go(clear(Play{"foundry", Replay{parse_script("60 right\n", "run.txt"), "run.txt"}})).wait(30);
    const Image waiting = picture();
    delay_files(platform::Delay{"no connection"}).wait(60);
    CHECK(screen<Loading>().problem == "no connection");
    CHECK(picture().pixels != waiting.pixels);
    CHECK(game().attempts.ended.empty());
    CHECK(delay_files(std::nullopt).wait(5).level() == "foundry");
    CHECK(game().attempts.live->replay);
}

TEST_CASE_FIXTURE(Player, "the stage select shows a late picture when it comes") {
    CHECK(!delay_files().pick(1).screen<StageSelect>().picture);
    SUBCASE("to one who waits") {
        CHECK(delay_files(std::nullopt).wait().screen<StageSelect>().picture);
    }
    SUBCASE("and starts the stage for one who does not") {
        CHECK(pick().wait().stack() == "Loading");
    }
    CHECK(game().notices.waiting.empty());
}

TEST_CASE_FIXTURE(Player, "a run is offered before its stage has come, and over it afterwards") {
    delay_files().go(clear(Offer{Replay{{.level = "core"}, "a link"}})).wait(5);
    CHECK(stack() == "Offer");
    CHECK(level() == "rooftops");
    CHECK(delay_files(std::nullopt).wait().level() == "core");
    CHECK(game().notices.waiting.empty());
}

TEST_CASE_FIXTURE(Player, "a table of stages reads one map a tick") {
    const auto read = [&] {
        return std::ranges::count(screen<StageSelect>().table.standings, true, &Standing::read);
    };
    pick(1);
    CHECK(read() == 1);
    wait();
    CHECK(read() == 2);
    wait_for_table();
    CHECK(read() == std::ssize(files.assets.stages));
}

TEST_CASE_FIXTURE(Player, "a creature's sheet is read as its stage starts, and not kept after") {
    add_boss(*this, "foundry");
    const Path sheet = files.assets.sheet("boss");
    const std::string good = read_file(sheet, 1'000'000);
    const auto starts = [&](const char* stage) {
        return go(clear(Play{stage})).wait().stack() == "Play";
    };
    write_file(sheet, "{");
    restart();
    CHECK(game().notices.waiting.empty());
    CHECK(!starts("foundry"));
    CHECK(game().notices.waiting.back().find("boss.json") != std::string::npos);

    write_file(sheet, good);
    CHECK(starts("foundry"));
    write_file(sheet, "{");
    CHECK(starts("foundry"));
    CHECK(starts("rooftops"));
    CHECK(!starts("foundry"));
}

TEST_CASE_FIXTURE(Player, "a broken sheet of the ending is told of, and does not end the game") {
    write_file(files.assets.sheet("ending"), "{");
    restart();
    CHECK(game().notices.waiting.empty());
    go(clear(Play{files.assets.finale().name})).clear_stage().pick().wait(30).picture();
    CHECK(wait().stack() == "Ending");
    CHECK(game().notices.waiting.back().find("ending.json") != std::string::npos);
}

}  // namespace pushdown::screens::loading_test
