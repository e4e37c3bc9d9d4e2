// The screens. Each reads its input and draws itself; none knows which comes next.
#pragma once

#include "screens/dojo.hpp"
#include "screens/menu.hpp"

namespace pushdown::screens {

struct Title {
    Cursor cursor;

    /// How the demo is shown: clear of the logo and the menu.
    static ViewOptions demo_options(const Game& game);

    void enter(Game& game);
    void update(Game& game);
    void draw(const Page& page) const;
};

struct StageSelect {
    struct Card {
        std::string title;
        std::size_t parcels;
        Image picture;
        std::string problem;  ///< Why the stage cannot be loaded, if it cannot.
    };

    Cursor cursor;
    std::vector<Card> cards;

    void enter(Game& game);
    void update(Game& game);
    void draw(const Page& page) const;
};

struct Play {
    std::string level;
    std::optional<Replay> replay;
    Ticks since_cleared;
    bool loaded = false;

    void enter(Game& game);
    void update(Game& game);
    void exit(Game& game) const;
    void draw(const Page& page) const;
    bool finished() const;
    bool failed() const { return !loaded; }
};

struct Pause {
    Cursor cursor;

    void enter(Game& game);
    void update(Game& game);
    void exit(Game& game);
    void draw(const Page& page) const;
};

struct Options {
    Cursor cursor;

    void update(Game& game);
    void draw(const Page& page) const;
};

struct Rebind {
    Cursor cursor;

    void update(Game& game);
    void draw(const Page& page) const;
};

struct Results {
    Cursor cursor;
    Ticks age;
    Ticks opens_at{ticks_per_second};  ///< The age at which its menu starts to answer.

    void update(Game& game);
    void draw(const Page& page) const;
    bool open() const { return age >= opens_at; }
};

struct Ending {
    std::size_t floor = stage_names.size() - 1;  ///< The stage that it has climbed back to.
    Ticks on_floor;

    void enter(Game& game);
    void update(Game& game);
    void draw(const Page& page) const;
    bool at_top() const;
};

struct Quit {
    void draw(const Page&) const {}
};

}  // namespace pushdown::screens
