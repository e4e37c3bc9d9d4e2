// A stage in play.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks bow_time{50};
constexpr Ticks banner_time{150};

StageRecord record_of(const Round& round) {
    const World& world = round.attempt.world();
    const auto& parcels = round.attempt.level().parcels;
    StageRecord record{world.cleared};
    for (int index = 0; index < std::ssize(parcels); ++index)
        if (std::ranges::binary_search(world.parcels, parcels[index])) record.parcels.insert(index);
    if (world.cleared && round.timed && round.shipped) record.best_time = world.tick;
    return record;
}

bool earns(const Event& event) {
    return event.kind == Event::Kind::parcel || event.kind == Event::Kind::cleared;
}

/// Saved at once, since a browser's page can go with no warning.
void credit(Game& game, const Round& round) {
    const std::string& stage = round.attempt.name();
    if (!round.own || !stage_number(stage)) return;
    const StageRecord run = record_of(round);
    const bool fastest = game.saves.progress.merge(stage, run);
    game.saves.save();  // Which may bring in a better time from another copy of the game.
    game.new_best_time = fastest && game.saves.progress.of(stage).best_time == run.best_time;
}

bool is_shipped(const Attempt& attempt, const Assets& assets) {
    const auto stage = stage_number(attempt.name());
    return stage && *stage < assets.shipped.size() &&
           assets.shipped[*stage] == fingerprint(attempt.level(), attempt.tuning());
}

void start_music(Game& game, std::string_view level) {
    game.audio.play_music(stage_names[stage_number(level).value_or(0)]);
}

}  // namespace

void Play::enter(Game& game) {
    // With no round yet, this is the command line's level, and there is no menu to go back to.
    if (!game.round) {
        game.start_round(level, std::move(replay));
    } else if (!game.try_round(level, std::move(replay))) {
        return;
    }
    loaded = true;
    start_music(game, level);
    game.new_best_time = false;
    game.round->shipped = is_shipped(game.round->attempt, game.assets);
}

void Play::update(Game& game) {
    if (!loaded) return;
    Round& round = *game.round;
    const World& world = round.attempt.world();
    const Settings& settings = game.saves.settings;
    if (settings.assisted()) round.timed = false;
    if (!world.cleared && std::exchange(since_cleared, {}) != Ticks{}) start_music(game, level);
    if (round.pace == Pace::paused || game.input.interrupted) return;
    if (round.pace == Pace::one_tick) round.pace = Pace::paused;

    if (const auto warning = round.step(game.input.buttons, settings.rules)) game.tell(*warning);
    if (std::ranges::any_of(world.journal.events, earns)) credit(game, round);
    if (world.cleared && ++since_cleared == Ticks{1}) game.audio.stop_music();

    game.audio.play(world.journal.events, round.view.viewpoint(round.subject()).area());
    if (const auto rumble = rumble_of(round.subject()); rumble && settings.rumble)
        game.devices.rumble(rumble->strength, time_of(rumble->length));
}

void Play::exit(Game& game) const {
    if (loaded) game.ended_attempts.push_back(game.round->attempt.recording());
}

bool Play::finished() const {
    return since_cleared > bow_time;
}

void Play::draw(const Page& page) const {
    const Round& round = *page.game.round;
    constexpr Rect replay_mark{screen_size.x - 42, screen_size.y - 13, 36, 12};
    ViewOptions options = page.game.view_options();
    if (round.replay) options.covered = {replay_mark};
    round.view.draw(page, round.subject(), options, page.on_top ? page.blend : 1);
    if (!page.on_top) return;
    if (round.replay) page.write("Replay", {replay_mark.x + 1, replay_mark.y + 1}, {colour::gold});

    // The stage's name drops in, waits, and lifts away.
    const int tick = round.attempt.world().tick.count;
    const int hidden = std::max({0, 44 - 2 * tick, 2 * (tick - banner_time.count)});
    const std::string title = page.fit(round.attempt.level().title, 180);
    const int width = page.width(title) + 24;
    if (hidden > 24) return;
    page.panel({middle - width / 2, 4 - hidden, width, 17});
    page.write(title, {middle, 9 - hidden}, {colour::gold, Align::centre});
}

}  // namespace pushdown::screens
