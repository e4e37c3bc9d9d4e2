#include "formats/link.hpp"

#include <doctest/doctest.h>

#include <random>

#include "formats/base64.hpp"
#include "formats/inflate.hpp"

namespace pushdown::link_test {
namespace {

using namespace std::string_literals;

/// Four fingers that each press and let go with no rhythm: nine changes a second in all.
Script untidy_run(int seconds) {
    struct Finger {
        std::array<Button, 3> buttons;
        unsigned longest_press;
        unsigned longest_rest;
    };
    using enum Button;
    std::mt19937 random{1};
    Script run{.level = "rooftops", .base = Script::Base::shipped};
    run.buttons.resize(std::size_t{1} * seconds * ticks_per_second);
    for (const Finger& finger :
         {Finger{{right, right, left}, 70, 20}, Finger{{jump, jump, jump}, 30, 70},
          Finger{{shoot, shoot, slash}, 12, 60}, Finger{{down, up, dash}, 25, 250}}) {
        for (std::size_t tick = 0; tick < run.buttons.size();
             tick += 1 + random() % finger.longest_rest) {
            const Button button = finger.buttons.at(random() % 3);
            const std::size_t end = tick + 1 + random() % finger.longest_press;
            for (; tick < std::min(end, run.buttons.size()); ++tick) run.buttons[tick].add(button);
        }
    }
    run.checks = {{Ticks{seconds * ticks_per_second}, WorldHash{0x9f3c21d07b5e44a1}}};
    return run;
}

std::string link_holding(const std::string& bytes) {
    std::vector<std::uint8_t> packed = deflated({{bytes.begin(), bytes.end()}});
    packed.resize(packed.size() / 3 * 3 + 3);
    return "#run=" + to_base64(packed, Base64::url);
}

std::string complaint(const std::string& link) try {
    parse_link(link);
    return "none";
} catch (const BadLink& error) {
    return error.what();
}

bool says(const std::string& link, std::string_view words) {
    return complaint(link).find(words) != std::string::npos;
}

std::string with_every(std::size_t period, std::string_view extra, std::string text) {
    for (std::size_t at = period; at < text.size(); at += period + extra.size())
        text.insert(at, extra);
    return text;
}

TEST_CASE("a link holds all of a recording but its earlier hashes") {
    Script run = parse_script(
        "level core\ntuning shipped\ndamage off\n1 left right jump\n254 up\nhash 0000000000000001\n"
        "255 down\ntune run.speed 9\n256\nabilities dash\n2000 right\n1 slash\n"
        "hash 0000000000000002\n",
        "run.txt");
    const std::string link = format_link(run);
    run.checks.erase(run.checks.begin());
    CHECK(parse_link(link) == run);

    const Script nothing{.level = "core"};
    CHECK(parse_link(format_link(nothing)) == nothing);
}

TEST_CASE("a link that was once sent goes on opening") {
    CHECK(
        parse_link(
            "#run=eNorKC3OSMkvz1Mw4spJLUvNUUjOL0rlMjYw5cpILM5QMEAFRlwMjCz_GVkYmP_rMgAAFQoPagAA") ==
        parse_script("level core\n3 right\n300 right jump\n2\nhash 0000000000000002\n", "a.txt"));
}

TEST_CASE("two untidy minutes fit in 2,000 characters, address included") {
    const Script run = untidy_run(120);
    const std::string link = "https://example.org/games/pushdown/index.html" + format_link(run);
    CHECK(link.size() < 2000);
    CHECK(parse_link(link) == run);
}

TEST_CASE("a link ends in a letter, and needs no escaping") {
    for (int seconds = 1; seconds < 20; ++seconds) {
        const std::string link = format_link(untidy_run(seconds));
        CHECK(link.ends_with('A'));
        CHECK(link.find_first_of("+/=% ", "#run="s.size()) == std::string::npos);
    }
}

TEST_CASE("a link is the same however a chat or a mail has left it") {
    const Script run = untidy_run(30);
    const std::string part = format_link(run);
    const std::string whole = "https://example.org/play/?run=1&a=b" + part;
    const std::string labelled = "<" + whole + "|" + whole + ">";
    for (const std::string& text : {part,
                                    part.substr(1),
                                    whole,
                                    " \t" + whole + " \r\n",
                                    "<" + whole + ">",
                                    "(see " + whole + ").",
                                    "\"" + whole + "\", she said",
                                    "“" + part + "”",
                                    "Beat this! " + whole + " and tell me",
                                    labelled,
                                    "[my run](" + whole + ")",
                                    "\xef\xbb\xbf" + whole,
                                    whole + "==",
                                    whole + "&utm_source=x",
                                    with_every(3, "\n", whole),
                                    with_every(72, "\r\n> ", whole),
                                    with_every(50, "%0A", whole),
                                    with_every(50, "\\", whole),
                                    with_every(50, "\xe2\x80\x8b", whole),
                                    "https://example.org/%23run%3D" + part.substr(5)}) {
        INFO(text);
        CHECK(is_link(text));
        CHECK(parse_link(text) == run);
    }
}

TEST_CASE("a link that is cut or changed anywhere is refused, or still gives the very run") {
    const Script run = untidy_run(10);
    const std::string link = format_link(run);
    constexpr std::size_t padding = 4;
    for (std::size_t at = "#run="s.size(); at < link.size() - padding; ++at) {
        CHECK(says(link.substr(0, at), "cut short"));
        CHECK(says(link.substr(0, at) + "… Read more", "cut short"));
        std::string changed = link;
        changed[at] = link[at] == 'x' ? 'y' : 'x';
        CHECK((says(changed, "damaged") || parse_link(changed) == run));
    }
}

TEST_CASE("what is not a run is refused, and none of its text is repeated") {
    for (const char* text : {"", "#", "#ru", "#about", "https://example.org/", "%", "%2"})
        CHECK(says(text, "holds no run"));
    for (const std::string& bytes :
         {""s, "hello"s, "level core\n5\n"s, "5 right\n\0"s, "pushdown 99\nlevel core\n\0"s,
          "level core\n5 <b>{jump}\n\0"s, "level core\n5\n\0\1"s, "level core\n5\n\0\1\5"s,
          "level core\n5\n\0\x40\1"s, "level core\ntune run.speed 1e99\n\0"s})
        CHECK(complaint(link_holding(bytes)) ==
              "This link holds no run that this version of the game can read.");
    CHECK(complaint(link_holding("level core\n5\n\0\1\4"s)) == "none");
}

TEST_CASE("too large a link is refused, however small it packs") {
    CHECK(says("#run=" + std::string(limits::link_characters + 1, 'A'), "too large"));
    CHECK(says(link_holding(std::string(16 * limits::link_bytes, ' ')), "too large"));
    const auto lasting = [](int ticks) {
        return link_holding("level core\n" + std::to_string(ticks) + "\n\0"s);
    };
    CHECK(complaint(lasting(limits::ticks_per_hour)) == "none");
    CHECK(says(lasting(limits::ticks_per_hour + 1), "too large"));
}

TEST_CASE("no link is made that could not be opened") {
    Script run{.level = "core", .buttons = std::vector<Buttons>(limits::ticks_per_hour + 1)};
    SUBCASE("too long") {}
    SUBCASE("too busy") {
        run.buttons.resize(limits::link_bytes / 2);
        for (std::size_t tick = 0; tick < run.buttons.size(); tick += 2)
            run.buttons[tick].add(Button::jump);
    }
    CHECK_THROWS_AS(format_link(run), BadLink);
}

TEST_CASE("a file's name is no link") {
    for (const char* name : {"run.txt", "my #1 run.txt", "C:\\runs\\a.txt", "rerun=2.txt"})
        CHECK(!is_link(name));
}

}  // namespace
}  // namespace pushdown::link_test
