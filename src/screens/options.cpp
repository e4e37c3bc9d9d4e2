// Volumes, switches and assists.
#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "platform/host.hpp"
#include "platform/platform.hpp"
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr int value_inset = 38;  ///< Of a value's middle, from the end of its row.

struct Row {
    std::string_view label;
    std::string_view help;
    std::variant<Volume Settings::*, bool Settings::*, GhostChoice Settings::*,
                 GameSpeed Settings::*, Rules Settings::*, choice::OpenControls>
        setting;
};

constexpr std::array<Row, 11> all_rows{{
    {"Controls", "Choose keys and pad buttons", choice::OpenControls{}},
    {"Music", "How loud the tunes are", &Settings::music},
    {"Sound", "How loud the effects are", &Settings::sound},
    {"Fullscreen", "F11 does this at any time", &Settings::fullscreen},
    {"Screen shake", "Heavy hits jolt the picture", &Settings::shake},
    {"Flashes", "White flashes and blinking", &Settings::flashes},
    {"Rumble", "Heavy hits shake the pad", &Settings::rumble},
    {"Stack display", "Show every state machine, live", &Settings::stack_display},
    {"Ghost", "Race your best run, or the par run", &Settings::ghost},
    {"Game speed", "An assist: sets no best time", &Settings::speed},
    {"No damage", "An assist: sets no best time", &Settings::rules},
}};

/// A browser has its own way in and out of fullscreen, and not every one can shake a pad.
std::vector<Row> offered_rows() {
    std::vector<Row> rows{all_rows.begin(), all_rows.end()};
    std::erase_if(rows, [](const Row& row) {
        return (row.label == "Fullscreen" && platform::in_browser) ||
               (row.label == "Rumble" && !platform::can_rumble());
    });
    return rows;
}

/// Moves a setting one step: `by` is -1 or 1.
struct Change {
    Settings& settings;
    int by;

    void operator()(Volume Settings::* volume) const {
        settings.*volume = (settings.*volume).stepped(by);
    }
    void operator()(bool Settings::* on) const { settings.*on = !(settings.*on); }
    void operator()(choice::OpenControls) const {}

    void operator()(GhostChoice Settings::* ghost) const {
        constexpr int count = ghost_choice_names.size();
        settings.*ghost =
            static_cast<GhostChoice>((static_cast<int>(settings.*ghost) + by + count) % count);
    }

    void operator()(GameSpeed Settings::* speed) const {
        const auto now = std::ranges::find(all_speeds, settings.*speed) - all_speeds.begin();
        if (now + by >= 0 && now + by < std::ssize(all_speeds))
            settings.*speed = all_speeds.at(now + by);
    }

    void operator()(Rules Settings::* rules) const {
        Damage& damage = (settings.*rules).damage;
        damage = damage == Damage::on ? Damage::off : Damage::on;
    }
};

/// False at that end of a scale.
bool can_change(const Settings& settings, const Row& row, int by) {
    Settings changed = settings;
    std::visit(Change{changed, by}, row.setting);
    return changed != settings;
}

/// Draws a setting's value, centred on a point.
struct Show {
    const Page& page;
    const Settings& settings;
    Point at;

    void word(std::string_view text, bool lit) const {
        page.write(text, at, {lit ? colour::cyan : colour::grey, Align::centre});
    }
    void on_off(bool on) const { word(on ? "On" : "Off", on); }

    void operator()(bool Settings::* on) const { on_off(settings.*on); }
    void operator()(Rules Settings::* rules) const {
        on_off((settings.*rules).damage == Damage::off);
    }
    void operator()(GhostChoice Settings::* ghost) const {
        word(name(settings.*ghost), settings.*ghost != GhostChoice::off);
    }
    void operator()(GameSpeed Settings::* speed) const {
        word(fmt::format("{}%", percent(settings.*speed)), true);
    }
    void operator()(choice::OpenControls) const { word("Edit", true); }

    void operator()(Volume Settings::* volume) const {
        for (int bar = 0; bar < Volume::most; ++bar) {
            const int height = 3 + bar / 2;
            page.canvas.fill({at.x - 19 + bar * 4, at.y + 7 - height, 3, height},
                             bar < (settings.*volume).level ? colour::cyan : colour::slate);
        }
    }
};

/// A click anywhere on a switch flips it. A scale has a side to click for each way, and a volume's
/// bars can be dragged. The ghost goes round, so it takes both kinds of click.
void draw_option(const Page& page, const Row& row, Point at, int width, Cursor cursor,
                 std::size_t index) {
    const bool is_volume = std::holds_alternative<Volume Settings::*>(row.setting);
    const bool is_scale = is_volume || std::holds_alternative<GameSpeed Settings::*>(row.setting);
    draw_row(page, row.label, at, width, cursor, index,
             is_scale ? MenuPresses{} : MenuPresses{Menu::accept});
    if (!is_scale && !std::holds_alternative<GhostChoice Settings::*>(row.setting)) return;
    const int centre = at.x + width - value_inset;
    page.offer({{centre - value_inset, at.y, value_inset, row_height}, {Menu::left}, index});
    page.offer({{centre, at.y, value_inset, row_height}, {Menu::right}, index});
    if (is_volume)
        page.offer({{centre - 22, at.y, 4 * Volume::most + 1, row_height},
                    {},
                    index,
                    Target::Kind::slider});
}

}  // namespace

void Options::update(Needs needs) {
    const std::vector<Row> rows = offered_rows();
    needs.menu.move(cursor, rows.size());
    const auto& setting = rows[cursor.at].setting;
    const auto* volume = std::get_if<Volume Settings::*>(&setting);
    if (needs.menu.pressed(Menu::back)) {
        needs.menu.choose(choice::Back{});
    } else if (const auto share = needs.menu.gesture().slider; share && volume != nullptr) {
        const Volume wanted{static_cast<int>(std::lround(*share * Volume::most))};
        if (std::exchange(needs.settings.**volume, wanted) != wanted)
            needs.audio.play(MenuSound::move);
    } else if (const auto* chosen = std::get_if<choice::OpenControls>(&setting)) {
        if (needs.menu.pressed(Menu::accept)) needs.menu.choose(*chosen);
    } else if (needs.menu.pressed(Menu::left) || needs.menu.pressed(Menu::right) ||
               needs.menu.pressed(Menu::accept)) {
        std::visit(Change{needs.settings, needs.menu.pressed(Menu::left) ? -1 : 1}, setting);
        needs.audio.play(MenuSound::move);
    }
}

auto Options::on(NoNeeds, choice::OpenControls) -> Next<Push<Rebind>> {
    return push(Rebind{});
}

void Options::draw(const Page& page, Needs needs) const {
    if (!page.on_top) return;
    const std::vector<Row> rows = offered_rows();
    const int height = static_cast<int>(rows.size() + 1) * row_height + 2;
    const Rect room = draw_dialog(page, "Options", {190, height});
    Point at{room.x, room.y};
    for (const Row& row : rows) {
        const bool selected = &row == &rows[cursor.at];
        const Point value = at + Point{room.width - value_inset, 3};
        draw_option(page, row, at, room.width, cursor, &row - rows.data());
        std::visit(Show{page, needs.settings, value}, row.setting);
        if (selected && can_change(needs.settings, row, -1))
            page.icon("arrow_left", value - Point{31, 1});
        if (selected && can_change(needs.settings, row, 1))
            page.icon("arrow_right", value + Point{26, -1});
        at.y += row_height;
    }
    page.canvas.fill({room.x, at.y + 2, room.width, 1}, colour::slate);
    page.write(rows[cursor.at].help, {middle, at.y + 7}, {colour::grey, Align::centre});
    draw_hints(page, std::holds_alternative<choice::OpenControls>(rows[cursor.at].setting)
                         ? "{accept} Select    {back} Back"
                         : "{left}{right} Change    {back} Back");
}

}  // namespace pushdown::screens
