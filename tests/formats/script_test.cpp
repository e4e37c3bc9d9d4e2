#include "formats/script.hpp"

#include <rapidcheck.h>

#include <cmath>

#include "formats/limits.hpp"
#include "formats/refusal.hpp"
#include "support/temp_folder.hpp"

namespace pushdown::script_test {
namespace {

using enum Button;

Script parse(std::string_view text) {
    return parse_script(text, "run.txt");
}

TEST_CASE("each line of a script holds its buttons for its ticks") {
    const TempFolder folder;
    const Script script = read_script(folder.write("a.txt", "2\n1 right\n0 up\n2 right jump\n"));
    CHECK(script == Script{.buttons = {{}, {}, {right}, {right, jump}, {right, jump}}});
}

TEST_CASE("how a script was typed makes no difference") {
    const Script plain = parse("level core\ndamage off\n2 right jump\nhash 00000000000000ab\n1\n");
    CHECK(parse("\xef\xbb\xbfLevel\tcore  # why\r\n\r\nDAMAGE Off\r\n \t2\tJump  RIGHT#go\r\n"
                "# a note\r\nHash 00000000000000AB\r\n1") == plain);
    CHECK(parse("level core\rdamage off\r2 right jump\rhash 00000000000000ab\r1\r") == plain);
}

TEST_CASE("a recording is a header, runs of ticks, and each hash after its tick") {
    const Script script{"rooftops",
                        {Damage::off},
                        {{right}, {right}, {right}, {down, shoot}, {}},
                        {{{2}, WorldHash{0x0123456789abcdef}}}};
    CHECK(format_script(script) ==
          "pushdown 2\nlevel rooftops\ndamage off\n"
          "2 right\nhash 0123456789abcdef\n1 right\n1 down shoot\n1\n");
}

TEST_CASE("abilities and damage are switched each on its own, and read back as written") {
    const std::string text =
        "pushdown 2\nabilities slide\n2\ndamage off\nabilities slide, dash\n1\nabilities none\n1\n";
    const Script script = parse(text);
    CHECK(script.rules_after({1}) == Rules{Damage::on, Abilities::parse("slide")});
    CHECK(script.rules_after({2}) == Rules{Damage::off, Abilities::parse("dash,slide")});
    CHECK(script.rules_after({3}) == Rules{Damage::off});
    CHECK(format_script(script) == text);
    CHECK_REFUSED(parse("1\nabilities fly"), "run.txt:2:");
    CHECK_REFUSED(parse("abilities fly"), "wall_jump");
    CHECK_REFUSED(parse("abilities"), "or none");
}

TEST_CASE("a dial is turned after the ticks above its line") {
    const Script script = parse("2\nTune Run.Speed\t9.5 # faster\n1\n");
    CHECK(script.turns_after({}, {1}).empty());
    CHECK(script.turns_after({2}, {2}) == std::vector<DialTurn>{{*dial_named("run.speed"), 9.5}});
    CHECK(parse_script("tune gone.since 1", "", UnknownDial::skip) == Script{});
}

TEST_CASE("any tuning comes through a recording to the last bit, with round numbers left round") {
    Tuning tuning;
    const std::vector<Dial> all = dials(tuning);
    for (int step = 0; step <= 97; ++step) {
        for (const Dial& dial : all)
            dial.set(std::lerp(dial.unit->least, dial.unit->most, step / 97.0));
        Script script;
        script.add_turns({}, turns_of(tuning));
        REQUIRE(retuned({}, parse(format_script(script)).turns_after({}, {})) == tuning);

        all.front().set(step / 10.0);
        REQUIRE(turns_of(tuning).front().amount == step / 10.0);
    }
}

TEST_CASE("a level is the rest of its line, or a quoted name") {
    CHECK(parse(R"(level C:\new maps\é#2.tmx # mine)").level == R"(C:\new maps\é#2.tmx)");
    CHECK(parse(R"(level "take #2 \"b\".tmx" # mine)").level == R"(take #2 "b".tmx)");
}

TEST_CASE("every button is a word of its own in a script") {
    for (const Button button : all_buttons) {
        const Script script = parse("1 " + std::string{name(button)});
        REQUIRE(script.buttons.size() == 1);
        for (const Button other : all_buttons)
            CHECK(script.buttons.front().has(other) == (other == button));
    }
}

TEST_CASE("a fault in a script gives its line, the value and the choices") {
    CHECK_REFUSED(
        parse("1\r\n\r\n5 jmup"),
        R"(run.txt:3: unknown button "jmup"; the buttons are left, right, up, down, jump, shoot)");
    for (const std::string count : {"-5", "1.5", "right", "5right"})
        CHECK_REFUSED(parse(count + " jump"), "not with \"" + count + '"');
    CHECK_REFUSED(parse("pushdown 3"), R"(format "3" is from a newer Pushdown)");
    CHECK_REFUSED(parse("pushdown"), "the format must be from 1 to 2");
    CHECK_REFUSED(parse("tuning mine"), R"(must be shipped, not "mine")");
    CHECK_REFUSED(parse("1\ntune run.sped 9"), R"(run.txt:2: unknown key "run.sped")");
    for (const std::string amount : {"-1", "9,5", "nan", ""})
        CHECK_REFUSED(parse("tune run.speed " + amount), "run.speed must be a number from 0 to");
    CHECK_REFUSED(parse("damage none"), R"(on or off, not "none")");
    CHECK_REFUSED(parse("hash 0123"), R"(16 hexadecimal digits, not "0123")");
    CHECK_REFUSED(parse("level # none"), "level needs a name");
    CHECK_REFUSED(parse("level \"open"), "closing quote");
    CHECK_REFUSED(parse("level a\nlevel b"), R"(run.txt:2: "level" is given twice)");
    CHECK_REFUSED(parse(""), "run.txt: the file is empty");
}

TEST_CASE("a script can last to the limit and no longer") {
    const std::string longest = std::to_string(limits::script_ticks) + " right\n";
    CHECK(parse(longest).buttons.size() == limits::script_ticks);
    CHECK_REFUSED(parse("1\n" + longest), "run.txt:2:");
    CHECK_REFUSED(parse("99999999999999999999 right"), "makes the script too long");
}

Script any_script() {
    Script script;
    if (*rc::gen::arbitrary<bool>())
        script.level = *rc::gen::nonEmpty(
            rc::gen::container<std::string>(rc::gen::elementOf(std::string("anr/é #\"\\\t\r\n"))));
    script.rules.damage = *rc::gen::element(Damage::on, Damage::off);
    script.base = *rc::gen::element(Script::Base::assets, Script::Base::shipped);
    for (int runs = *rc::gen::inRange(0, 30); runs > 0; --runs) {
        script.buttons.insert(script.buttons.end(), *rc::gen::inRange(0, 9),
                              Buttons::from_bits(*rc::gen::resize(
                                  rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>())));
        if (*rc::gen::arbitrary<bool>())
            script.tunes.push_back({{static_cast<int>(script.buttons.size())}, {0, runs / 7.0}});
        if (*rc::gen::arbitrary<bool>())
            script.checks.push_back({{static_cast<int>(script.buttons.size())},
                                     WorldHash{*rc::gen::arbitrary<std::uint64_t>()}});
    }
    return script;
}

TEST_CASE("any script reads back as it was written") {
    const auto result = rc::detail::checkTestable(
        [] {
            const Script script = any_script();
            RC_ASSERT(parse(format_script(script)) == script);
        },
        rc::detail::TestMetadata{}, rc::detail::TestParams{.seed = 1});
    CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), rc::toString(result));
}

}  // namespace
}  // namespace pushdown::script_test
