// What follows the game's last stage: the delivery, and then the thanks.
#include "screens/states.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks caption_from{40};
constexpr Rect caption_room{4, 184, 300, 31};  ///< Under the deck, and beside the hint.

}  // namespace

void Ending::enter(Needs needs) {
    needs.audio.play_music(needs.assets.ending_music);
}

auto Ending::update(Needs needs) -> Next<Totals> {
    if (const auto sound = delivery.step(needs.art)) needs.audio.play(*sound);
    // Not at a press of Jump or Shoot, which are also `accept` and `back`, and may be a stray one.
    if (needs.menu.pressed(Menu::pause) || (delivery.done() && needs.menu.pressed(Menu::accept)))
        return Totals{needs.assets.after(*stage)};
    return stay;
}

void Ending::draw(const Page& page, Needs) const {
    delivery.draw(page.canvas, page.art, page.blend);
    if (!delivery.done()) {
        if (delivery.under_way() && page.age > caption_from)
            draw_caption(page, stage->caption, page.age - caption_from, caption_room);
        draw_hints(page, "{pause} Skip", screen_size.x - 44);
        return;
    }
    page.write("Delivered. Thank you for playing.", {middle, 80}, {colour::white, Align::centre});
    page.offer({page.canvas.image().bounds(), {Menu::accept}});
    draw_hints(page, "{accept} Results", screen_size.x - 56);
}

}  // namespace pushdown::screens
