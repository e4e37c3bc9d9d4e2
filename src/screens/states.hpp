// The screens. Each one's hooks take its own `Needs`, which is all of the game that it can reach,
// and their return types say where it leads.
#pragma once

#include "screens/attempts.hpp"
#include "screens/dojo.hpp"
#include "screens/records.hpp"
#include "view/growth.hpp"

namespace pushdown::screens {

struct StageSelect;
struct Play;
struct Pause;
struct Options;
struct Rebind;
struct Results;
struct Ending;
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
    };

    struct Card {
        std::string title;
        std::vector<ObjectId> parcels;
        Image picture;
        std::string problem;  ///< Why the stage cannot be loaded, if it cannot.
    };

    Cursor cursor;
    std::vector<Card> cards;

    void enter(Needs needs);
    void update(Needs needs);
    auto on(Needs needs, choice::Start) const -> Next<Clear<Play>>;
    void draw(const Page& page, Needs needs) const;
};

struct Play {
    struct Needs {
        const Input& input;
        Audio& audio;
        Devices& devices;
        Notices& notices;
        Attempts& attempts;
        Records& records;
        const Settings& settings;
        const Assets& assets;
    };

    /// The hearts are at the top. Other screens have their key hints at the bottom.
    static constexpr Notices::Place notices_at = Notices::Place::bottom;
    static double speed(const Settings& settings) { return percent(settings.speed) / 100.0; }

    std::string level;
    std::optional<Replay> replay;
    Ticks since_cleared;
    bool loaded = false;
    bool new_best_time = false;
    Growth growth;

    void enter(Needs needs);
    auto update(Needs needs) -> Next<Title, Results, Push<Pause>>;
    void exit(Needs needs) const;
    void draw(const Page& page, Needs needs) const;

private:
    void step(Needs needs);
};

struct Pause : fsm::Within<Dialog> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        const Attempt& attempt;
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

    void update(Needs needs);
    void draw(const Page& page, Needs needs) const;
};

struct Results {
    using ParentState = Outro;

    struct Needs {
        MenuControls& menu;
        const LiveAttempt& live;
        const Records& records;
        const Assets& assets;
    };

    bool new_best_time = false;
    Cursor cursor;
    Ticks opens_at{ticks_per_second};  ///< The age at which its menu starts to answer.

    void update(Needs needs, fsm::Age<Ticks> age);
    auto on(Needs needs, choice::Start) -> Next<Play, Ending>;
    auto on(Needs needs, choice::Retry) -> Next<Play>;
    void draw(const Page& page, Needs needs) const;
    bool open(Ticks age) const { return age >= opens_at; }
};

struct Ending : fsm::Within<Outro> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        Attempts& attempts;
        const Records& records;
        const Assets& assets;
    };

    std::size_t floor = 0;  ///< The stage that it has climbed back to.
    Ticks on_floor;

    void enter(Needs needs);
    void update(Needs needs);
    void draw(const Page& page, Needs needs) const;
    bool at_top() const;
};

struct Quit {
    static constexpr bool running = false;

    void draw(const Page&, NoNeeds) const {}
};

}  // namespace pushdown::screens
