#include "screens/dojo.hpp"

#include "view/pose.hpp"

namespace pushdown::screens {
namespace {

constexpr int floor_line = 150;
constexpr int pitch = 75;
constexpr Ticks mark_time{4 * ticks_per_second};
constexpr std::array<std::string_view, 4> pose_names{"Stand", "Duck", "Jump", "Dive"};

Point home(std::size_t pupil) {
    return {middle + (static_cast<int>(pupil) - 2) * pitch - 6, floor_line};
}

void draw_hall(const Page& page) {
    const Sheet& hall = page.art.dojo;
    draw_frame(page.canvas, hall, hall.frame("hall", time_of(page.age)), {}, Anchor::top_left);
    page.write("One chart, written five ways", {middle, 6}, {colour::gold, Align::centre});
}

}  // namespace

void Dojo::update(Game& game) {
    // Shoot is not "back" here, where a player's hands are on the game's buttons.
    if (game.pressed(Menu::pause) ||
        (game.pressed(Menu::back) && !game.input.buttons.has(Button::shoot)))
        choose(game, Choice::back);

    const auto before = dojo.pupils();
    dojo.step(game.input.buttons);
    for (std::size_t index = 0; index < before.size(); ++index) {
        const dojo::Pupil& pupil = dojo.pupils()[index];
        if (pupil.figure.pose() != before[index].figure.pose()) posed_at[index] = dojo.now();
        if (pupil.stray && !before[index].stray) {
            last_stray = pupil.stray;
            game.audio.play(Event::Kind::deflect);
        }
    }
    constexpr std::array sounds{Event::Kind::land, Event::Kind::duck, Event::Kind::jump,
                                Event::Kind::dive};
    if (posed_at.back() == dojo.now())
        game.audio.play(sounds.at(static_cast<std::size_t>(dojo.pupils().back().figure.pose())));
}

void Dojo::draw(const Page& page) const {
    draw_hall(page);
    for (std::size_t index = 0; index < dojo.pupils().size(); ++index) {
        const dojo::Pupil& pupil = dojo.pupils()[index];
        const std::string_view state = pose_names.at(static_cast<std::size_t>(pupil.figure.pose()));
        const Point feet = home(index) + rounded(pupil.figure.position());
        Pose::of(page.art, tag_of(state), dojo.now() - posed_at[index])
            .draw(page.canvas, page.art, feet, {.tint = pupil.stray ? 0xffff8080 : Paint{}.tint});
        page.write(state, feet - Point{0, 41},
                   {pupil.stray ? colour::white : colour::gold, Align::centre, Font::small});

        const Point plate = home(index) + Point{6, 9};
        page.panel({plate.x - 37, plate.y, 74, 23});
        page.write(pupil.style, plate + Point{0, 5}, {colour::white, Align::centre, Font::small});
        page.write(index == 0 ? "has the bugs" : "keeps the chart", plate + Point{0, 13},
                   {index == 0 ? colour::orange : colour::grey, Align::centre, Font::small});
    }

    if (last_stray && dojo.now() - last_stray->when < mark_time) {
        const Point mark = home(0) + rounded(last_stray->position);
        page.write("X", mark - Point{0, 8}, {colour::red, Align::centre});
        page.write("Flags strayed: " + std::string{describe(last_stray->mistake)}, {middle, 187},
                   {colour::orange, Align::centre});
    } else {
        page.write("Try a jump while ducking, or during a dive", {middle, 187},
                   {colour::white, Align::centre});
    }
    draw_hints(page, "{jump} Jump    {down} Duck, dive    {pause} Leave");
}

}  // namespace pushdown::screens
