#include "audio/tape.hpp"
#include "support/sounds.hpp"

using namespace pushdown;

namespace {

constexpr Box camera{1000, 0, 1384, 216};
constexpr Vec2 middle = camera.centre();

Tape::Channels hear(const std::vector<PlayedCue>& cues, Volume volume = {}) {
    Tape tape;
    tape->set_volumes({}, volume);
    tape->play(cues, camera);
    return tape.stop_after(1);
}

/// Tapes differ in length, so tunes are compared by how they begin.
Samples first_second(Tape& tape) {
    Samples heard = tape.stop_after(1).left;
    heard.resize(tape_rate);
    return heard;
}

Samples title_tune(Volume volume = {}, MusicLevel level = MusicLevel::full) {
    Tape tape;
    tape->set_volumes(volume, {});
    tape->set_music_level(level);
    tape->play_music("title");
    return first_second(tape);
}

struct OwnAssets : TempFolder {
    OwnAssets() { copy_sounds(path()); }
};

/// A WAV file of a quarter of a second at one level: 8 bits, stereo, 8000 Hz.
std::string flat_wav() {
    using namespace std::string_literals;
    return "RIFF\xC4\x0F\0\0WAVEfmt \x10\0\0\0\x01\0\x02\0\x40\x1F\0\0\x80\x3E\0\0\x02\0\x08\0"
           "data\xA0\x0F\0\0"s +
           std::string(4000, '\xA0');
}

}  // namespace

TEST_CASE("a sound is played from the file of its name, at its own rate and level") {
    const OwnAssets assets;
    const auto check_plays = [&](const char* file, auto sound) {
        assets.write(file, flat_wav());
        Tape tape{assets.path()};
        tape->play(sound);
        const Samples heard = tape.stop_after(0.5).left;
        CHECK(peak(heard) == doctest::Approx(8192).epsilon(0.03));
        CHECK(std::ranges::count_if(heard, [](int sample) { return sample != 0; }) ==
              doctest::Approx(tape_rate / 4.0).epsilon(0.01));
    };
    check_plays("sounds/dive_land.wav", "dive_land"_sound);
    check_plays("sounds/menu_back.wav", MenuSound::back);
}

TEST_CASE("a sound is played once in a tick, from the nearest place") {
    const auto crowd = hear(
        {{{"hit"_sound}, {camera.left, 100}}, {{"hit"_sound}, middle}, {{"hit"_sound}, middle}});
    CHECK(crowd.left == crowd.right);
    CHECK(energy(crowd.left) == energy(hear({{{"hit"_sound}, middle}}).left));
}

TEST_CASE("a sound leans a little to its side of the picture") {
    const auto left = hear({{{"hit"_sound}, {camera.left, 100}}});
    const auto right = hear({{{"hit"_sound}, {camera.right, 100}}});
    CHECK(peak(left.right) < peak(left.left) * 0.8);
    CHECK(peak(left.right) > peak(left.left) * 0.5);
    CHECK(peak(right.left) == peak(left.right));
}

TEST_CASE("creatures far off screen are silent, but the hero is always heard") {
    CHECK(hear({{{"growl"_sound}, {0, 100}}, {{"bite"_sound}, {middle.x, 900}}}).left.empty());
    CHECK_FALSE(hear({{{"growl"_sound}, {camera.right + tile_size, 100}}}).left.empty());
    CHECK_FALSE(
        hear({{{"pit"_sound}, {middle.x, 900}, Facing::right, Reach::anywhere}}).left.empty());
}

TEST_CASE("a pile of loud sounds over the music does not clip") {
    Tape tape;
    tape->play_music("boss");
    for (int count = 0; count < 40; ++count) tape->play("explosion"_sound);
    const Samples heard = tape.stop_after(1).left;
    const int loudest = peak(heard);
    CHECK(loudest > 25000);
    CHECK(loudest < 30000);
    const auto at_the_top = [&](int sample) { return std::abs(sample) > loudest - 10; };
    CHECK(std::ranges::count_if(heard, at_the_top) < 100);
}

TEST_CASE("each volume turns its own sound down, and off at nought") {
    const std::vector<PlayedCue> jump{{{"jump"_sound}, middle}};
    CHECK(peak(hear(jump, {5}).left) == doctest::Approx(peak(hear(jump).left) / 4.0).epsilon(0.01));
    CHECK(hear(jump, {0}).left.empty());
    CHECK(peak(title_tune({5})) == doctest::Approx(peak(title_tune()) / 4.0).epsilon(0.01));
    CHECK(peak(title_tune({0})) == 0);
}

TEST_CASE("ducked music is quieter, but still there at the lowest volume") {
    CHECK(peak(title_tune({}, MusicLevel::ducked)) < peak(title_tune()) / 2);
    CHECK(peak(title_tune({1}, MusicLevel::ducked)) > 0);
}

TEST_CASE("asking for the tune that is playing does not start it again") {
    const Samples undisturbed = title_tune();
    Tape tape;
    for (int count = 0; count < 3; ++count) {
        tape->play_music("title");
        tape.roll(0.1);
    }
    CHECK(first_second(tape) == undisturbed);
}

TEST_CASE("another tune takes over, and stopping it brings silence") {
    const Samples title = title_tune();
    Tape tape;
    tape->play_music("boss");
    tape.roll(0.1);
    tape->play_music("title");
    tape.roll(2);
    tape->stop_music();
    const Samples heard = tape.stop_after(0.5).left;
    CHECK_FALSE(std::ranges::search(heard, title).empty());
    CHECK(peak(std::span{heard}.last(tape_rate / 4)) == 0);
}

// intro.ogg has three tenths of a second at 22,050 Hz, and its tags loop the second. On the right
// is a 500 Hz tone throughout, and on the left only outside the loop.
TEST_CASE("a tune plays at its own rate, and goes round the part that its tags mark") {
    const OwnAssets assets;
    assets.write("music/polka.ogg",
                 read_file(to_path(PUSHDOWN_SOURCE_DIR "/tests/audio/intro.ogg"), 10'000));
    Tape tape{assets.path()};
    tape->play_music("polka");
    const auto [left, right] = tape.stop_after(1.5);
    CHECK(peak(std::span{left}.first(tape_rate / 10)) > 8000);
    CHECK(peak(std::span{left}.subspan(tape_rate / 8)) < 2000);
    int waves = 0;
    for (int at = tape_rate / 4; at < tape_rate * 5 / 4; ++at)
        if (right[at - 1] < 0 && right[at] >= 0) ++waves;
    CHECK(std::abs(waves - 500) <= 1);
}

TEST_CASE("with no sound device the game plays on, and a missing tune is still told of") {
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    const OwnAssets assets;
    std::filesystem::copy(shipped_assets() / "music", assets / "music");
    Audio audio{{assets.path()}};
    REQUIRE(SDL_WasInit(SDL_INIT_AUDIO) == 0);
    audio.keep_up();
    audio.set_volumes({3}, {3});
    audio.play_music("title");
    audio.play("jump"_sound);
    CHECK(audio.take_problems().empty());
    audio.play_music("polka");
    CHECK(audio.take_problems().size() == 1);
}

TEST_CASE("a missing, empty, cut-off or broken file is named once") {
    const OwnAssets assets;
    const auto names = [](Tape& tape, std::string_view file) {
        tape->play("kick"_sound);
        const auto problems = tape->take_problems();
        return problems.size() == 1 && problems[0].find(file) != std::string::npos;
    };
    for (const char* text : {"", "not a tune"}) {
        assets.write("music/polka.ogg", text);
        Tape tape{assets.path()};
        tape->play_music("polka");
        tape->play_music("polka");
        CHECK(names(tape, "polka.ogg"));
    }
    for (const std::size_t size : {0, 20, 2000}) {
        assets.write("sounds/kick.wav", flat_wav().substr(0, size));
        Tape tape{assets.path()};
        CHECK(names(tape, "kick.wav"));
    }
    std::filesystem::remove(assets / "sounds/kick.wav");
    Tape tape{assets.path()};
    CHECK(names(tape, "kick.wav"));
}

TEST_CASE("a tune that comes late starts when it comes, and a failed download is told of once") {
    const Samples on_time = title_tune();
    std::optional<platform::Delay> delay{platform::Delay{}};
    Tape tape{shipped_assets(), [&](const Path&) { return delay; }};
    tape->set_volumes({}, {});
    tape->play_music("boss");
    tape->play_music("title");
    tape->play("jump"_sound);
    tape->keep_up();
    CHECK(tape->take_problems().empty());
    delay = {"no connection"};
    for (int tick = 0; tick < 3; ++tick) tape->keep_up();
    CHECK(tape->take_problems() == std::vector<std::string>{"no connection"});
    delay.reset();
    SUBCASE("still wanted") {
        tape->keep_up();
        CHECK(first_second(tape) == on_time);
    }
    SUBCASE("stopped meanwhile") {
        tape->stop_music();
        tape->keep_up();
        CHECK(tape.stop_after(0.2).left.empty());
    }
}
