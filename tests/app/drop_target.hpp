// The game in a window that shows nowhere, and someone who drops files on it.
#pragma once

#include <doctest/doctest.h>

#include "app/app.hpp"
#include "formats/refusal.hpp"
#include "support/key_events.hpp"
#include "support/scratch_assets.hpp"

namespace pushdown {

/// Equals any message that holds the words.
struct Saying {
    explicit Saying(std::string_view some) : words(some) {}
    bool operator==(const std::string& message) const {
        return message.find(words) != std::string::npos;
    }

    std::string_view words;
};

class DropTarget {
public:
    /// Each file's name and content.
    using Files = std::vector<std::pair<std::string, std::string>>;

    DropTarget() {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        create_directory(temporary);
        SDL_setenv("TMPDIR", to_text(temporary).c_str(), 1);
        app.emplace(PlayCommand{.level = first_stage}, files.assets, files.preferences);
        SDL_HideWindow(app->window().handle());  // So that no time goes on drawing.
        SDL_FlushEvent(SDL_WINDOWEVENT);         // Or the loss of focus would pause it.
        wait(3);
    }
    DropTarget(const DropTarget&) = delete;
    DropTarget& operator=(const DropTarget&) = delete;
    ~DropTarget() { SDL_setenv("TMPDIR", to_text(files.folder.path().parent_path()).c_str(), 1); }

    ScratchAssets files;
    Path temporary = files.folder / "temporary";
    std::optional<App> app;

    const std::string first_stage = files.assets.stages.front().name;
    const std::string corridor = read_start(files.levels / "corridor.tmx", 100'000);
    const std::string image = read_start(files.levels / "tiles.png", 100'000);

    /// The corridor with another name for its image, and with its parcel moved.
    std::string map_using(std::string_view image_name) const {
        return with(with(corridor, "tiles.png", image_name), "x=\"84\"", "x=\"80\"");
    }

    /// Writes them into a new folder, and gives that.
    Path write(const Files& contents) {
        const Path folder = "downloads" + std::to_string(++folders_);
        for (const auto& [name, content] : contents)
            files.folder.write(folder / to_path(name), content);
        return files.folder / folder;
    }

    void drop_paths(const std::vector<Path>& paths) {
        for (const Path& path : paths) {
            SDL_Event event{.drop = {.type = SDL_DROPFILE}};
            event.drop.file = SDL_strdup(to_text(path).c_str());
            app->feed(event);  // Not by SDL's queue, where sdl2-compat loses the name.
        }
        app->feed({.type = SDL_DROPCOMPLETE});
        wait(1);
    }

    /// Drops all that is at the top of a new folder of these.
    void drop(const Files& contents) {
        drop_paths({std::filesystem::directory_iterator{write(contents)}, {}});
    }

    /// What the player is told of a drop that must leave the game as it was.
    std::string refusal_of(const Files& contents) {
        const std::string before = level();
        const Ticks tick = live().attempt.world().tick;
        const Path own = game().assets.own;
        const auto kept = leftovers();
        drop(contents);
        CHECK(level() == before);
        CHECK(live().attempt.world().tick == tick + Ticks{1});
        CHECK(game().assets.own == own);
        CHECK(leftovers() == kept);
        return notice();
    }

    void wait(int ticks) {
        for (; ticks > 0; --ticks) app->frame(Clock::Seconds{1.0 / ticks_per_second});
    }

    void tap(Key key) {
        send_key(SDL_KEYDOWN, key);
        send_key(SDL_KEYUP, key);
        wait(1);
    }

    /// Answers the offer that a recording makes.
    void watch() { tap(Key::enter); }

    void run_to_exit() {
        send_key(SDL_KEYDOWN, Key::right);
        for (int tick = 0; tick < 600 && !live().attempt.world().cleared; ++tick) wait(1);
        send_key(SDL_KEYUP, Key::right);
        REQUIRE(live().attempt.world().cleared);
    }

    const screens::Game& game() const { return app->screens().game; }
    const screens::LiveAttempt& live() const { return *game().attempts.live; }
    std::string level() const { return to_text(to_path(live().attempt.name()).filename()); }
    Progress progress() const { return Saves{files.preferences}.progress; }

    std::string notice() const {
        return game().notices.waiting.empty() ? "" : game().notices.waiting.front();
    }

    /// The folders that the game has made for itself.
    std::vector<Path> leftovers() const {
        return {std::filesystem::directory_iterator{temporary}, {}};
    }

private:
    int folders_ = 0;
};

}  // namespace pushdown
