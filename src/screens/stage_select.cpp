// A card for each stage, with its picture and the player's record.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Point picture_size{76, 72};
constexpr Point card_size{84, 122};

StageSelect::Card make_card(StageSelect::Needs needs, std::string_view name) try {
    LiveAttempt live{load_map(needs.assets, name), needs.tuning, needs.art};
    for (int tick = 0; tick < 30; ++tick) live.step({}, {});  // The scarf unfurls.
    Canvas whole;
    live.view.draw({whole, needs.art, default_prompts()}, live.subject(),
                   {.stacks = false, .hud = false});
    const Point hero =
        live.view.viewpoint(live.subject()).on_screen(live.attempt.world().hero.mover);
    Canvas part{picture_size};
    const Point corner{std::clamp(hero.x - 26, 0, screen_size.x - picture_size.x),
                       std::clamp(hero.y - 58, 0, screen_size.y - picture_size.y)};
    part.draw(whole.image(), whole.image().bounds(),
              {-corner.x, -corner.y, screen_size.x, screen_size.y});
    const Level& level = live.attempt.level();
    return {level.title, parcel_ids(level), std::move(part).image()};
} catch (const FileError& error) {
    Canvas blank{picture_size};
    blank.fill(blank.image().bounds(), colour::ink);
    return {std::string{name}, {}, std::move(blank).image(), error.what()};
}

}  // namespace

void StageSelect::enter(Needs needs) {
    for (const Stage& stage : needs.assets.stages) cards.push_back(make_card(needs, stage.name));
    cursor.at = &needs.records.next_stage() - needs.assets.stages.data();
}

void StageSelect::update(Needs needs) {
    needs.menu.move(cursor, cards.size(), Menu::left, Menu::right);
    if (needs.menu.pressed(Menu::back)) {
        needs.menu.choose(choice::Back{});
    } else if (needs.menu.pressed(Menu::accept) &&
               needs.records.is_open(needs.assets.stages[cursor.at])) {
        // Its files may have been mended or broken since the card was made.
        const Card& card = cards[cursor.at] = make_card(needs, needs.assets.stages[cursor.at].name);
        if (card.problem.empty()) {
            needs.menu.choose(choice::Start{});
        } else {
            needs.notices.warn(card.problem);
            needs.audio.play("deflect"_sound);
        }
    } else if (needs.menu.pressed(Menu::accept)) {
        needs.audio.play("deflect"_sound);
    }
}

auto StageSelect::on(Needs needs, choice::Start) const -> Next<Clear<Play>> {
    return clear(Play{needs.assets.stages[cursor.at].name});
}

void StageSelect::draw(const Page& page, Needs needs) const {
    const int pitch = card_size.x + 4;
    const Rect room = draw_dialog(page, "The Stack",
                                  {static_cast<int>(cards.size()) * pitch - 4, card_size.y + 4});
    for (std::size_t stage = 0; stage < cards.size(); ++stage) {
        const Card& card = cards[stage];
        const bool selected = stage == cursor.at;
        const bool open = needs.records.is_open(needs.assets.stages[stage]);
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

        const StageRecord record = needs.records.of(needs.assets.stages[stage]);
        if (record.cleared) page.icon("tick", at + Point{card_size.x - 16, 7});
        page.icon("clock", at + Point{17, 94});
        page.write(record.best_time ? format_time(*record.best_time) : "-:--.--",
                   at + Point{30, 95}, {colour::silver});
        const int parcels = static_cast<int>(card.parcels.size());
        for (int parcel = 0; parcel < parcels; ++parcel)
            page.icon(record.parcels.contains(card.parcels[parcel]) ? "parcel" : "parcel_empty",
                      at + Point{(card_size.x - parcels * 11) / 2 + parcel * 11 + 1, 107});
    }
    draw_hints(page, needs.records.is_open(needs.assets.stages[cursor.at])
                         ? "{accept} Play    {back} Back"
                         : "Clear the stage before it    {back} Back");
}

}  // namespace pushdown::screens
