// A card for each stage, with its picture and the player's record.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Point picture_size{76, 72};
constexpr Point card_size{84, 122};

bool is_open(const Game& game, std::size_t stage) {
    return stage == 0 || game.record_of(stage - 1).cleared || game.record_of(stage).cleared;
}

StageSelect::Card make_card(const Game& game, std::string_view name) try {
    Round round{load_stage(game.assets, name), game.tuning, game.art};
    for (Timer unfurling = Ticks{30}; !unfurling.runs_out();) round.step({}, {});  // The scarf.
    Canvas whole;
    round.view.draw({whole, game.art, default_prompts()}, round.subject(),
                    {.stacks = false, .hud = false});
    const Point hero =
        round.view.viewpoint(round.subject()).on_screen(round.attempt.world().hero.mover);
    Canvas part{picture_size};
    const Point corner{std::clamp(hero.x - 26, 0, screen_size.x - picture_size.x),
                       std::clamp(hero.y - 58, 0, screen_size.y - picture_size.y)};
    part.draw(whole.image(), whole.image().bounds(),
              {-corner.x, -corner.y, screen_size.x, screen_size.y});
    const Level& level = round.attempt.level();
    return {level.title, level.parcels.size(), std::move(part).image()};
} catch (const FileError& error) {
    Canvas blank{picture_size};
    blank.fill(blank.image().bounds(), colour::ink);
    return {std::string{name}, 0, std::move(blank).image(), error.what()};
}

}  // namespace

void StageSelect::enter(Game& game) {
    for (const std::string_view name : stage_names) cards.push_back(make_card(game, name));
    cursor.at = game.next_stage();
}

void StageSelect::update(Game& game) {
    cursor.move(game, cards.size(), Menu::left, Menu::right);
    if (game.pressed(Menu::back)) {
        choose(game, Choice::back);
    } else if (game.pressed(Menu::accept) && is_open(game, cursor.at)) {
        // Its files may have been mended or broken since the card was made.
        const Card& card = cards[cursor.at] = make_card(game, stage_names[cursor.at]);
        if (card.problem.empty()) {
            choose(game, Choice::play);
        } else {
            game.tell(card.problem);
            game.audio.play(Event::Kind::deflect);
        }
    } else if (game.pressed(Menu::accept)) {
        game.audio.play(Event::Kind::deflect);
    }
}

void StageSelect::draw(const Page& page) const {
    const int pitch = card_size.x + 4;
    const Rect room = draw_dialog(page, "The Stack",
                                  {static_cast<int>(cards.size()) * pitch - 4, card_size.y + 4});
    for (std::size_t stage = 0; stage < cards.size(); ++stage) {
        const Card& card = cards[stage];
        const bool selected = stage == cursor.at;
        const bool open = is_open(page.game, stage);
        const Point at{room.x + static_cast<int>(stage) * pitch, room.y + (selected ? 0 : 3)};
        page.panel({at.x, at.y, card_size.x, card_size.y}, selected ? "panel_lit" : "panel");
        page.canvas.draw(card.picture, card.picture.bounds(),
                         {at.x + 4, at.y + 4, picture_size.x, picture_size.y},
                         {.tint = open ? Paint{}.tint : colour::slate});
        page.write(page.fit(card.title, picture_size.x - 4), at + Point{card_size.x / 2, 81},
                   {open ? colour::white : colour::grey, Align::centre});
        if (!card.problem.empty())
            page.write("Cannot load", at + Point{card_size.x / 2, 36},
                       {colour::gold, Align::centre});
        if (!open) {
            page.icon("lock", at + Point{card_size.x / 2 - 4, 100});
            continue;
        }

        const StageRecord record = page.game.record_of(stage);
        if (record.cleared) page.icon("tick", at + Point{card_size.x - 16, 7});
        page.icon("clock", at + Point{17, 94});
        page.write(record.best_time ? format_time(*record.best_time) : "-:--.--",
                   at + Point{30, 95}, {colour::silver});
        const int parcels = static_cast<int>(card.parcels);
        for (int parcel = 0; parcel < parcels; ++parcel)
            page.icon(record.parcels.contains(parcel) ? "parcel" : "parcel_empty",
                      at + Point{(card_size.x - parcels * 11) / 2 + parcel * 11 + 1, 107});
    }
    draw_hints(page, is_open(page.game, cursor.at) ? "{accept} Play    {back} Back"
                                                   : "Clear the stage before it    {back} Back");
}

}  // namespace pushdown::screens
