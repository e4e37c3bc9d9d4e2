#include "screens/dojo.hpp"

#include <fmt/format.h>

#include "game/charts.hpp"
#include "view/chart_view.hpp"
#include "view/pose.hpp"

namespace pushdown::screens {
namespace {

constexpr int floor_line = 164;
constexpr int pitch = 76;
constexpr Ticks mark_time{4 * ticks_per_second};
constexpr Ticks arrow_glow{20};

/// Above the highest honest jump, and clear of the first bay, where Flags can go higher.
constexpr Rect chart_board{88, 26, 288, 44};

Point home(std::size_t pupil) {
    return {middle + (static_cast<int>(pupil) - 2) * pitch - 6, floor_line};
}

/// The types give the arrows, but not the conditions on them.
std::string_view condition_of(const fsm::Edge& arrow) {
    if (arrow.to == fsm::name_of<dojo::Jump>) return "jump";
    if (arrow.to != fsm::name_of<dojo::Stand>) return "down";
    return arrow.from == fsm::name_of<dojo::Duck> ? "let go" : "land";
}

}  // namespace

void Dojo::update(Needs needs) {
    // Not Menu::back, which is also Shoot: here a player's hands are on the game's buttons.
    if (needs.menu.pressed(Menu::pause)) needs.menu.choose(choice::Back{});

    const auto before = dojo.pupils();
    const dojo::Pose taught = dojo.teacher().pose();
    dojo.step(needs.input.buttons);
    for (std::size_t index = 0; index < before.size(); ++index) {
        const dojo::Pupil& pupil = dojo.pupils()[index];
        if (pupil.figure.pose() != before[index].figure.pose()) posed_at[index] = dojo.now();
        if (pupil.stray && pupil.stray->when == dojo.now()) {
            last_stray = pupil.stray;
            needs.audio.play("deflect"_sound);
        }
    }
    if (dojo.teacher().pose() == taught) return;
    came_from = taught;
    constexpr std::array sounds{"land"_sound, "duck"_sound, "jump"_sound, "dive"_sound};
    needs.audio.play(sounds.at(static_cast<std::size_t>(dojo.teacher().pose())));
}

const dojo::Stray* Dojo::fresh_stray() const {
    return last_stray && dojo.now() - last_stray->when < mark_time ? &*last_stray : nullptr;
}

std::string Dojo::commentary() const {
    const dojo::Stray* stray = fresh_stray();
    if (stray == nullptr) return "Flags is wrong on purpose: jump while ducking, or in a dive";
    return fmt::format("Flags {}{}: the chart has no such arrow", describe(stray->mistake),
                       stray->times > 1 ? fmt::format(" (x{})", stray->times) : "");
}

void Dojo::draw_shared_chart(const Page& page) const {
    using enum dojo::Pose;
    const dojo::Pose now = dojo.teacher().pose();
    std::vector<ChartNode> nodes;
    Point centre{chart_board.x + 28, chart_board.y + chart_board.height / 2 - 1};
    for (const dojo::Pose pose : {duck, stand, jump, dive}) {
        ChartNode& node = nodes.emplace_back(ChartNode{state_of(pose), centre});
        if (pose == dojo.pupils().front().figure.pose()) node.lit = colour::red;
        if (pose == now) node.lit = colour::gold;
        centre.x += 78;
    }

    std::vector<ChartEdge> edges;
    for (const fsm::Edge& arrow : fsm::chart_of<dojo::Chart>().edges) {
        const bool just_taken = arrow.from == state_of(came_from) && arrow.to == state_of(now) &&
                                dojo.now() - posed_at.back() < arrow_glow;
        edges.push_back({arrow.from, arrow.to, condition_of(arrow),
                         just_taken ? colour::gold : colour::silver});
    }
    if (const dojo::Stray* stray = fresh_stray())
        edges.push_back({state_of(stray->from), state_of(stray->to), "", colour::red});

    page.panel(chart_board);
    draw_chart(page, nodes, edges);
}

void Dojo::draw_pupil(const Page& page, std::size_t index) const {
    const dojo::Pupil& pupil = dojo.pupils()[index];
    const std::string_view state = state_of(pupil.figure.pose());
    const Point feet = home(index) + rounded(pupil.figure.position());
    Pose::of(page.art.hero, snake_case(state), dojo.now() - posed_at[index])
        .draw(page.canvas, feet, {.tint = pupil.stray ? 0xffff8080 : Paint{}.tint});
    page.write(state, feet - Point{0, 39},
               {pupil.stray ? colour::white : colour::gold, Align::centre, Font::small});

    const Point plate = home(index) + Point{6, 9};
    page.panel({plate.x - 38, plate.y, 76, 23});
    page.write(pupil.style, plate + Point{0, 5}, {colour::white, Align::centre, Font::small});
    page.write(index == 0 ? "wrong on purpose" : "keeps the chart", plate + Point{0, 13},
               {index == 0 ? colour::orange : colour::grey, Align::centre, Font::small});
}

void Dojo::draw(const Page& page, NoNeeds) const {
    const Sheet& hall = page.art.dojo();
    draw_frame(page.canvas, hall, hall.frame("hall", time_of(page.age)), {}, Anchor::top_left);
    const dojo::Stray* stray = fresh_stray();
    page.write("One chart, written five ways", {middle, 3}, {colour::gold, Align::centre});
    page.write(commentary(), {middle, 14},
               {stray != nullptr ? colour::orange : colour::white, Align::centre});
    draw_shared_chart(page);
    if (stray != nullptr)
        page.write("X", home(0) + rounded(stray->position) - Point{0, 8},
                   {colour::red, Align::centre});
    for (std::size_t index = 0; index < dojo.pupils().size(); ++index) draw_pupil(page, index);
    draw_hints(page, "{jump} Jump    {down} Duck, dive    {pause} Leave");
}

}  // namespace pushdown::screens
