#include "formats/tuning_file.hpp"

#include <fmt/format.h>

#include <locale>

#include "formats/limits.hpp"
#include "formats/refusal.hpp"
#include "formats/shipped.hpp"
#include "game/air_tuning.hpp"
#include "game/dials.hpp"
#include "game/hero/tuning.hpp"
#include "support/temp_folder.hpp"

namespace pushdown::tuning_file_test {
namespace {

/// Every number is 1, which any unit allows. Line 2 is run.speed.
std::string all_ones(std::string_view line_end = "\n") {
    Tuning tuning;
    std::string text;
    for (std::string_view section; const Dial& dial : dials(tuning)) {
        if (dial.section != section) text += fmt::format("[{}]{}", dial.section, line_end);
        text += fmt::format("{} = 1    # é{}", dial.key, line_end);
        section = dial.section;
    }
    return text;
}

std::vector<double> amounts(Tuning tuning) {
    std::vector<double> all;
    for (const Dial& dial : dials(tuning)) all.push_back(dial.get());
    return all;
}

struct TuningFile {
    TempFolder folder;
    Path file = folder / "tuning.toml";

    Tuning read(std::string_view text) const { return read_tuning(folder.write(file, text)); }
    Tuning read(std::string_view from, std::string_view to) const {
        return read(with(all_ones(), from, to));
    }
    std::string text() const { return read_file(file, limits::tuning_bytes); }
};

TEST_CASE_FIXTURE(TuningFile,
                  "a tuning is written in tiles and seconds, and held in pixels and ticks") {
    CHECK(read("speed = 1", "speed = 7.5").get<RunTuning>().speed.value == doctest::Approx(2));
    CHECK(read("stun = 1", "stun = 0.5").get<HurtTuning>().stun.count == 30);
    CHECK(read("late = 1", "late = 6.0").get<JumpTuning>().late.count == 6);
}

TEST_CASE_FIXTURE(TuningFile, "how a tuning was typed makes no difference") {
    const auto plain = amounts(read(all_ones()));
    CHECK(amounts(read("\xef\xbb\xbf" + all_ones("\r\n\r\n"))) == plain);
    CHECK(amounts(read("[run]\nspeed = 1", "[Run] # c\n\tSPEED\t=\t1.0")) == plain);
}

TEST_CASE_FIXTURE(TuningFile, "a fault in a tuning gives its line, the value and the choices") {
    CHECK_REFUSED(
        read("speed", "sped"),
        R"(tuning.toml:2: unknown key "sped"; the keys of [run] are speed, acceleration)");
    CHECK_REFUSED(read("[run]", "[rum]"),
                  R"(:1: "rum" is not a [section]; the sections are run, air)");
    CHECK_REFUSED(read("speed = 1", "speed = 1\nSpeed = 2"), "run.speed is given twice");
    CHECK_REFUSED(read("speed = 1", "speed = 1,5"), R"(:2: cannot read "speed = 1,5)");
    CHECK_REFUSED(read("late = 1", "late = 1.5"), "jump.late must be a whole number from 0 to");
    CHECK_REFUSED(read("speed = 1", "speed = -1"), ":2: run.speed must be a number from 0 to");
    for (const std::string value : {"-1", "1e9", "nan", "inf", "true", "'fast'", "[1, 2]"})
        CHECK_REFUSED(read("speed = 1", "speed = " + value), "not \"" + value + '"');
}

TEST_CASE_FIXTURE(TuningFile, "a missing key takes the shipped value") {
    const Tuning tuning = read("speed = 1", "");
    CHECK(tuning.get<RunTuning>().speed.value ==
          retuned({}, shipped_turns()).get<RunTuning>().speed.value);
    CHECK(tuning.get<RunTuning>().stride.count == 1);
}

// A fork's new number in these sections has no shipped value until it is pinned.
TEST_CASE_FIXTURE(TuningFile, "saving adds a missing key or section only where it differs" *
                                  doctest::test_suite("ci")) {
    const std::string rest = all_ones("\r\n").substr(all_ones("\r\n").find("[jump]"));
    Tuning tuning = read("[run] # c\r\n" + rest);
    dials(tuning).front().set(123);
    tuning.get<AirTuning>().hang_gravity.value = 0.125;
    save_tuning(file, tuning);
    CHECK(text() ==
          "[run] # c\r\nspeed = 123\r\n" + rest + "\r\n[air]\r\nhang_gravity = 0.125\r\n");
}

TEST_CASE_FIXTURE(TuningFile, "a tuning nested without end is refused") {
    CHECK_REFUSED(read(times(100'000, "a.") + "a = 1"), "too many dots and brackets");
    CHECK_REFUSED(read("a = " + times(1'000, "[")), "tuning.toml:1: cannot read");
}

TEST_CASE_FIXTURE(TuningFile,
                  "saving changes only the numbers that differ, and comments stay put") {
    const std::string before =
        "\xef\xbb\xbf" + with(all_ones("\r\n"), "early = 1  ", "early = 1.0");
    Tuning tuning = read(before);
    dials(tuning).front().set(9.3F);
    tuning.get<JumpTuning>().late.count = 12;
    tuning.get<HurtTuning>().stun.count = 4;
    tuning.get<AirTuning>().hang_gravity.value = 1.0 / 3;
    save_tuning(file, tuning);

    std::string after = with(before, "speed = 1    #", "speed = 9.3  #");
    after = with(after, "late = 1    #", "late = 12   #");
    after = with(after, "stun = 1    #", "stun = 0.07 #");
    CHECK(text() == with(after, "hang_gravity = 1    #", "hang_gravity = 0.3333 #"));
}

TEST_CASE_FIXTURE(TuningFile, "every dial is saved at either end of its range") {
    Tuning tuning = read(all_ones());
    for (const auto end : {&Unit::least, &Unit::most}) {
        for (const Dial& dial : dials(tuning)) dial.set(dial.unit->*end);
        save_tuning(file, tuning);
        CHECK(amounts(read_tuning(file)) == amounts(tuning));
    }
}

TEST_CASE_FIXTURE(TuningFile, "a tuning that could not be read back is not saved") {
    Tuning tuning = read(all_ones());
    tuning.get<HurtTuning>().health.value = 0;
    CHECK_REFUSED(save_tuning(file, tuning), "hurt.health must be");
    CHECK(text() == all_ones());
}

TEST_CASE_FIXTURE(TuningFile,
                  "the shipped tuning reads, and saving it unchanged leaves every byte") {
    const std::string shipped =
        read_file(to_path(PUSHDOWN_SOURCE_DIR "/assets/tuning.toml"), limits::tuning_bytes);
    const Tuning original = read(shipped);
    save_tuning(file, original);
    CHECK(text() == shipped);
}

TEST_CASE_FIXTURE(TuningFile, "a decimal comma in the locale changes nothing") {
    struct Comma : std::numpunct<char> {
    protected:
        char do_decimal_point() const override { return ','; }
    };
    const std::locale usual = std::locale::global({std::locale(), new Comma});
    Tuning tuning = read("hang_gravity = 1", "hang_gravity = 0.25");
    CHECK(tuning.get<AirTuning>().hang_gravity.value == 0.25);
    tuning.get<AirTuning>().hang_gravity.value = 0.75;
    save_tuning(file, tuning);
    CHECK(text().find("hang_gravity = 0.75 ") != std::string::npos);
    std::locale::global(usual);
}

}  // namespace
}  // namespace pushdown::tuning_file_test
