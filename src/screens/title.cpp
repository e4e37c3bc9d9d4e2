// The title: a logo and a menu, over a recording of the first stage.
#include "platform/host.hpp"
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks fade_time{16};

/// The demo stops this much before its recording does, since the exit is behind the menu.
constexpr Ticks left_unplayed{40};

constexpr Point logo_centre{middle, 42};
constexpr Rect menu_column{288, 100, 88, screen_size.y - 100};

std::vector<Item> title_items(const Records& records) {
    std::vector<Item> all{{records.under_way() ? "Continue" : "Start", choice::Start{}},
                          {"Stages", choice::OpenStages{}},
                          {"Dojo", choice::OpenDojo{}},
                          {"Options", choice::OpenOptions{}}};
    if (!platform::in_browser) all.push_back({"Quit", choice::Leave{}});
    return all;
}

Ticks demo_left(const LiveAttempt& live) {
    if (!live.replay) return {};
    const Ticks length{static_cast<int>(live.replay->script().buttons.size())};
    return length - left_unplayed - live.attempt.world().tick;
}

}  // namespace

ViewOptions Title::demo_options(const Art& art, const Settings& settings) {
    const Point size = art.logo.frame("logo").cell;
    const Rect logo = standing(logo_centre + Point{0, size.y / 2}, size);
    ViewOptions options = view_options(settings);
    options.hud = options.shake = false;
    options.headroom = logo.y + logo.height + 4;
    options.covered = {logo, menu_column};
    return options;
}

void Title::enter(Needs needs) {
    needs.attempts.start_demo();
    needs.audio.play_music(needs.assets.title_music);
}

void Title::update(Needs needs) {
    if (demo_left(*needs.attempts.live) <= Ticks{}) needs.attempts.start_demo();
    needs.attempts.step_demo();
    MenuControls& menu = needs.menu;
    const std::vector<Item> items = title_items(needs.records);
    menu.move(cursor, items.size());
    const bool pad_start = menu.pressed(Menu::pause) && !menu.pressed(Menu::back);
    if (menu.pressed(Menu::accept) || pad_start) menu.choose(items[cursor.at].choice);
}

auto Title::on(Needs needs, choice::Start) -> Next<Play> {
    return Play{needs.records.next_stage().name};
}

auto Title::on(NoNeeds, choice::OpenStages) -> Next<Push<StageSelect>> {
    return push(StageSelect{});
}

auto Title::on(NoNeeds, choice::OpenDojo) -> Next<Push<Dojo>> {
    return push(Dojo{});
}

auto Title::on(NoNeeds, choice::OpenOptions) -> Next<Push<Options>> {
    return push(Options{});
}

auto Title::on(NoNeeds, choice::Leave) -> Next<Quit> {
    return Quit{};
}

void Title::draw(const Page& page, Needs needs) const {
    const LiveAttempt& live = *needs.attempts.live;
    ViewOptions options = demo_options(page.art, needs.settings);
    options.stacks = options.stacks && page.on_top;
    live.view.draw(page, live.subject(), options, page.on_top ? page.blend : 1);
    if (!page.on_top) return;

    // The demo fades out at its end, and in again at its start.
    const double shown =
        1.0 * std::min(live.attempt.world().tick, demo_left(live)).count / fade_time.count;
    if (shown < 1) page.canvas.fill(page.canvas.image().bounds(), faded(colour::ink, 1 - shown));

    const Sheet& logo = page.art.logo;
    draw_frame(page.canvas, logo, logo.frame("logo", time_of(page.age)),
               logo_centre - Point{0, page.drop()}, Anchor::centre);
    const std::vector<Item> menu = title_items(needs.records);
    const Rect panel{menu_column.x, menu_column.y, menu_column.width,
                     static_cast<int>(menu.size()) * row_height + 11};
    page.panel(panel);
    draw_list(page, cursor, menu, {panel.x + 5, panel.y + 6}, panel.width - 10);
    draw_hints(page, "{accept} Select", panel.x + panel.width / 2);
}

}  // namespace pushdown::screens
