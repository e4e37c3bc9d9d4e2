// An attempt in the player's hands.
#include "screens/states.hpp"
#include "screens/touch_controls.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks bow_time{50};
constexpr Ticks banner_time{150};
constexpr Ticks pause_offer_time{120};

bool earns(const Cue& cue) {
    return cue.sound == "parcel"_sound || cue.sound == "cleared"_sound;
}

bool is_edited(const Attempt& attempt, const Assets& assets) {
    const auto shipped = assets.shipped.find(attempt.name());
    return shipped != assets.shipped.end() &&
           shipped->second != fingerprint(attempt.level(), attempt.tuning());
}

/// The level's title drops in, waits, and lifts away.
void draw_banner(const Page& page, const Attempt& attempt) {
    const int tick = attempt.world().tick.count;
    const int hidden = std::max({0, 44 - 2 * tick, 2 * (tick - banner_time.count)});
    const std::string title = page.fit(attempt.level().title, 180);
    const int width = page.width(title) + 24;
    if (hidden > 24) return;
    page.panel({middle - width / 2, 4 - hidden, width, 17});
    page.write(title, {middle, 9 - hidden}, {colour::gold, Align::centre});
}

/// Under the parcels, clear of the boss's bar and of the way ahead.
constexpr Rect split_panel{screen_size.x - 60, 22, 56, 17};

void draw_split(const Page& page, Ticks lost) {
    page.panel(split_panel);
    page.write(format_split(lost), {split_panel.x + split_panel.width / 2, split_panel.y + 5},
               {split_colour(lost), Align::centre});
}

}  // namespace

Buttons Play::touch_buttons(Needs needs) {
    const LiveAttempt& live = *needs.attempts.live;
    return live.replay ? Buttons{} : usable_with(live.attempt.world().abilities());
}

void Play::enter(Needs needs) {
    late_files = needs.attempts.late_files(level);
    if (!late_files.empty()) {
        if (!needs.attempts.live) needs.attempts.start_demo();
        return;
    }
    // With no attempt yet, this is the command line's level, and there is no menu to go back to.
    if (!needs.attempts.live) {
        needs.attempts.start(level, std::move(replay));
    } else if (!needs.attempts.try_start(level, std::move(replay))) {
        return;
    }
    loaded = true;
    needs.audio.play_music(needs.assets.music(level));
    LiveAttempt& live = *needs.attempts.live;
    live.edited = is_edited(live.attempt, needs.assets);
    live.challenge = std::move(challenge);
    ghost = needs.settings.ghost;
    needs.ghosts.start_race(live, ghost);
}

auto Play::update(Needs needs) -> Next<Loading, Title, Results, Push<Pause>> {
    if (!late_files.empty()) return Loading{late_files, *this};
    if (!loaded) return Title{};
    tend_race(needs);
    step(needs);
    pause_offered.tick();
    if (needs.menu.gesture().stirred) pause_offered = pause_offer_time;
    if (since_cleared > bow_time) return Results{new_best_time};
    if (needs.input.menu.has(Menu::pause) || needs.input.interrupted) return push(Pause{});
    return stay;
}

void Play::tend_race(Needs needs) {
    LiveAttempt& live = *needs.attempts.live;
    const bool chosen_anew = ghost != needs.settings.ghost;
    ghost = needs.settings.ghost;
    if (chosen_anew && !live.challenge) needs.ghosts.start_race(live, ghost);
    if (live.race && live.attempt.edited_after()) {
        live.race.reset();
        needs.notices.warn("The level has changed under the ghost, so it is not shown.");
    }
}

void Play::step(Needs needs) {
    LiveAttempt& live = *needs.attempts.live;
    const World& world = live.attempt.world();
    const Settings& settings = needs.settings;
    if (settings.assisted()) live.timed = false;
    if (!world.cleared && std::exchange(since_cleared, {}) != Ticks{})
        needs.audio.play_music(needs.assets.music(level));
    if (live.pace == Pace::paused || needs.input.interrupted) return;
    if (live.pace == Pace::one_tick) live.pace = Pace::paused;

    const Abilities before = world.hero.abilities;
    if (const auto warning = live.step(needs.input.buttons, settings.rules))
        needs.notices.warn(*warning);
    growth.follow(world, before);
    if (std::ranges::any_of(world.journal.cues, earns)) new_best_time = needs.records.credit(live);
    if (world.journal.played("cleared"_sound) && needs.records.sets_time(live))
        needs.ghosts.keep_if_best(live.attempt);
    if (world.cleared && ++since_cleared == Ticks{1}) needs.audio.stop_music();

    needs.audio.play(world.journal.cues, live.view.viewpoint(live.subject()).area());
    if (const auto rumble = rumble_of(live.subject()); rumble && settings.rumble)
        needs.devices.rumble(rumble->strength, time_of(rumble->length));
}

void Play::exit(Needs needs) const {
    if (loaded) needs.attempts.ended.push_back(needs.attempts.live->attempt.recording());
}

void Play::draw(const Page& page, Needs needs) const {
    if (!late_files.empty()) {
        page.canvas.clear(colour::ink);
        return;
    }
    const LiveAttempt& live = *needs.attempts.live;
    constexpr Rect replay_mark{screen_size.x - 42, screen_size.y - 13, 36, 12};
    ViewOptions options = view_options(needs.settings);
    if (live.replay) options.covered = {replay_mark};
    if (growth.showing(live.attempt.world())) options.covered.push_back(Growth::band);
    const World& world = live.attempt.world();
    const auto apparition = live.race ? live.race->apparition(world) : std::nullopt;
    const auto split = live.race ? live.race->split(world) : std::nullopt;
    if (apparition) options.ghost = &*apparition;
    if (split) options.covered.push_back(split_panel);
    live.view.draw(page, live.subject(), options, page.on_top ? page.blend : 1);
    if (!page.on_top) return;
    if (live.replay) page.write("Replay", {replay_mark.x + 1, replay_mark.y + 1}, {colour::gold});

    if (pause_offered.running()) draw_hints(page, "{pause} Pause");
    draw_banner(page, live.attempt);
    growth.draw(page, live.view.viewpoint(live.subject()));
    if (split) draw_split(page, *split);
}

}  // namespace pushdown::screens
