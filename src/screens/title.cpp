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

std::vector<Item> title_items(const Game& game) {
    std::vector<Item> all{{game.next_stage() == 0 ? "Start" : "Continue", Choice::play},
                          {"Stages", Choice::stages},
                          {"Dojo", Choice::dojo},
                          {"Options", Choice::options}};
    if (!platform::in_browser) all.push_back({"Quit", Choice::quit});
    return all;
}

Ticks demo_left(const Round& round) {
    if (!round.replay) return {};
    const Ticks length{static_cast<int>(round.replay->script().buttons.size())};
    return length - left_unplayed - round.attempt.world().tick;
}

}  // namespace

ViewOptions Title::demo_options(const Game& game) {
    const Point size = game.art.logo.frame("logo").cell;
    const Rect logo = standing(logo_centre + Point{0, size.y / 2}, size);
    ViewOptions options = game.view_options();
    options.hud = options.shake = false;
    options.headroom = logo.y + logo.height + 4;
    options.covered = {logo, menu_column};
    return options;
}

void Title::enter(Game& game) {
    game.start_demo();
    game.audio.play_music("title");
}

void Title::update(Game& game) {
    if (demo_left(*game.round) <= Ticks{}) game.start_demo();
    game.round->step({}, {});
    run_list(game, cursor, title_items(game));
    if (game.choice == Choice::none && game.pressed(Menu::pause) && !game.pressed(Menu::back))
        choose(game, title_items(game)[cursor.at].choice);  // Start, on a pad.
}

void Title::draw(const Page& page) const {
    const Round& round = *page.game.round;
    ViewOptions options = demo_options(page.game);
    options.stacks = options.stacks && page.on_top;
    round.view.draw(page, round.subject(), options, page.on_top ? page.blend : 1);
    if (!page.on_top) return;

    // The demo fades out at its end, and in again at its start.
    const double shown =
        1.0 * std::min(round.attempt.world().tick, demo_left(round)).count / fade_time.count;
    if (shown < 1) page.canvas.fill(page.canvas.image().bounds(), faded(colour::ink, 1 - shown));

    const Sheet& logo = page.art.logo;
    draw_frame(page.canvas, logo, logo.frame("logo", time_of(page.age)),
               logo_centre - Point{0, page.drop()}, Anchor::centre);
    const std::vector<Item> menu = title_items(page.game);
    const Rect panel{menu_column.x, menu_column.y, menu_column.width,
                     static_cast<int>(menu.size()) * row_height + 11};
    page.panel(panel);
    draw_list(page, cursor, menu, {panel.x + 5, panel.y + 6}, panel.width - 10);
    draw_hints(page, "{accept} Select", panel.x + panel.width / 2);
}

}  // namespace pushdown::screens
