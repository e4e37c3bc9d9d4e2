// The screens. Each one's hooks take its own `Needs`, which is all of the game that it can reach,
// and their return types say where it leads.
#pragma once

#include "screens/attempts.hpp"
#include "screens/dojo.hpp"
#include "screens/ghosts.hpp"
#include "screens/stage_table.hpp"
#include "view/growth.hpp"
#include "view/sunrise.hpp"

namespace pushdown::screens {

struct StageSelect;
struct Play;
struct Loading;
struct Pause;
struct Options;
struct Rebind;
struct Results;
struct ActBreak;
struct Ending;
struct Totals;
struct Quit;

struct Title {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Attempts& attempts;
        const Records& records;
        const Settings& settings;
        const Assets& assets;
    };

    Cursor cursor;

    void enter(Needs needs);
    void update(Needs needs);
    auto on(Needs needs, choice::Start) -> Next<Play>;
    auto on(NoNeeds, choice::OpenStages) -> Next<Push<StageSelect>>;
    auto on(NoNeeds, choice::OpenDojo) -> Next<Push<Dojo>>;
    auto on(NoNeeds, choice::OpenOptions) -> Next<Push<Options>>;
    auto on(NoNeeds, choice::Leave) -> Next<Quit>;
    void draw(const Page& page, Needs needs) const;

    /// How the demo is shown: clear of the logo and the menu.
    static ViewOptions demo_options(const Art& art, const Settings& settings);
};

struct StageSelect : fsm::Within<Dialog> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Notices& notices;
        const Records& records;
        const Assets& assets;
        const Tuning& tuning;
        const Art& art;
        const Attempts& attempts;
    };

    Cursor cursor;
    StageTable table;
    std::optional<Image> picture;  ///< Of the selected stage, if it loads.
    std::vector<Path> late_files;  ///< That the picture waits for.

    void enter(Needs needs);
    void update(Needs needs);
    auto on(Needs needs, choice::Start) const -> Next<Clear<Play>>;
    void draw(const Page& page, Needs needs) const;

private:
    void take_picture(Needs needs);
};

struct Offer {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Notices& notices;
        Attempts& attempts;
        const Assets& assets;
        const Tuning& tuning;
    };

    Replay run;
    std::string level;
    std::string title;
    std::optional<Rehearsal> rehearsal;  ///< If the level loads.
    Cursor cursor;
    std::vector<Path> late_files;  ///< That the backdrop waits for.

    void enter(Needs needs);
    auto update(Needs needs) -> Next<Title>;
    auto on(NoNeeds, choice::Watch) const -> Next<Play>;
    auto on(NoNeeds, choice::Start) const -> Next<Play>;
    auto on(NoNeeds, choice::ToTitle) -> Next<Title>;
    void draw(const Page& page, Needs needs) const;

private:
    void show_level(Needs needs);
};

struct Play {
    struct Needs {
        const Input& input;
        const MenuControls& menu;
        Audio& audio;
        Devices& devices;
        Notices& notices;
        Attempts& attempts;
        Records& records;
        Ghosts& ghosts;
        const Settings& settings;
        const Assets& assets;
    };

    /// The hearts are at the top. Other screens have their key hints at the bottom.
    static constexpr Notices::Place notices_at = Notices::Place::bottom;
    static double speed(const Settings& settings) { return percent(settings.speed) / 100.0; }
    static Buttons touch_buttons(Needs needs);

    std::string level;
    std::optional<Replay> replay;
    std::optional<Replay> challenge;
    GhostChoice ghost{};  ///< As the options had it when the race began.
    Ticks since_cleared;
    bool loaded = false;
    std::vector<Path> late_files;
    bool new_best_time = false;
    Growth growth;
    Timer pause_offered;  ///< To a pointer that has just stirred.

    void enter(Needs needs);
    auto update(Needs needs) -> Next<Loading, Title, Results, Push<Pause>>;
    void exit(Needs needs) const;
    void draw(const Page& page, Needs needs) const;

private:
    void step(Needs needs);
    void tend_race(Needs needs);
};

struct Loading {
    struct Needs {
        const MenuControls& menu;
        const Attempts& attempts;
    };

    std::vector<Path> files;  ///< That are still to come.
    Play next;
    std::string problem;

    auto update(Needs needs) -> Next<Play, Title>;
    void draw(const Page& page, NoNeeds) const;
};

struct Pause : fsm::Within<Dialog> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        const LiveAttempt& live;
    };

    struct Charts {
        Abilities abilities;  ///< That they have places for.
        MoveChart body;
        MoveChart arms;
    };

    Cursor cursor;
    mutable std::optional<Charts> charts;  ///< Laid out when they are first drawn.

    void enter(Needs needs);
    void update(Needs needs);
    auto on(NoNeeds, choice::OpenOptions) -> Next<Push<Options>>;
    auto on(Needs needs, choice::Retry) -> Next<Clear<Play>>;
    auto on(NoNeeds, choice::ToTitle) -> Next<Clear<Title>>;
    void exit(Needs needs);
    void draw(const Page& page, Needs needs) const;
};

struct Options : fsm::Within<Dialog> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Settings& settings;
    };

    Cursor cursor;

    void update(Needs needs);
    auto on(NoNeeds, choice::OpenControls) -> Next<Push<Rebind>>;
    void draw(const Page& page, Needs needs) const;
};

struct Rebind : fsm::Within<Dialog> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Devices& devices;
        Bindings& bindings;
    };

    Cursor cursor;
    Scroll scroll{all_buttons.size() + 1, 10};  ///< The last row is "Reset all".

    void update(Needs needs);
    void draw(const Page& page, Needs needs) const;
};

struct Results {
    using ParentState = Outro;

    struct Needs {
        MenuControls& menu;
        Notices& notices;
        const LiveAttempt& live;
        const Records& records;
        const Assets& assets;
    };

    bool new_best_time = false;
    Cursor cursor;
    Ticks opens_at{ticks_per_second};   ///< The age at which its menu starts to answer.
    std::function<bool()> link_copied;  ///< Empty until the player asks for one.

    void update(Needs needs, fsm::Age<Ticks> age);
    auto on(Needs needs, choice::Start) -> Next<Play, ActBreak, Ending>;
    auto on(Needs needs, choice::Retry) -> Next<Play>;
    void on(Needs needs, choice::CopyLink);
    void draw(const Page& page, Needs needs) const;
    bool open(Ticks age) const { return age >= opens_at; }
    std::vector<Item> items(Needs needs) const;
};

struct ActBreak {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Attempts& attempts;
        const Assets& assets;
    };

    int act = 1;                      ///< That has just ended.
    const Stage* next = nullptr;      ///< Null if there is no other act.
    std::vector<const Stage*> stack;  ///< Those whose captions are not yet over.
    Ticks shown_for;

    void enter(Needs needs);
    auto update(Needs needs) -> Next<Play, Totals>;
    void draw(const Page& page, Needs needs) const;
    const Stage* on_show() const;

private:
    void show_top(Needs needs);
};

struct Ending {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        const Assets& assets;
        const Art& art;
    };

    const Stage* stage = nullptr;  ///< That it follows.
    Delivery delivery;

    void enter(Needs needs);
    auto update(Needs needs) -> Next<Totals>;
    void draw(const Page& page, Needs needs) const;
};

struct Totals {
    using ParentState = Outro;

    struct Needs {
        MenuControls& menu;
        const Records& records;
        const Assets& assets;
        const Tuning& tuning;
    };

    struct Sum {
        int value = 0;
        bool whole = true;  ///< No stage lacks its part.
    };

    struct Figures {
        Sum ticks;
        Sum hits;
        int parcels_found = 0;
        int parcels = 0;
    };

    const Stage* next = nullptr;  ///< One that a user has added after the ending.
    StageTable table;

    void enter(Needs needs);
    void update(Needs needs);
    auto on(NoNeeds, choice::Start) const -> Next<Play>;
    void draw(const Page& page, Needs needs) const;
    static Figures figures_of(std::span<const Standing> standings);
};

struct Quit {
    static constexpr bool running = false;

    void draw(const Page&, NoNeeds) const {}
};

}  // namespace pushdown::screens
