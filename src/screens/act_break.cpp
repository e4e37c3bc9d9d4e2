// Between acts: the stages pop off the stack one by one, each with its caption, and then the next
// act is named.
#include <fmt/format.h>

#include "screens/states.hpp"
#include "view/hud.hpp"

namespace pushdown::screens {
namespace {

constexpr int wipe_ticks = 13;

/// Long enough to read.
Ticks time_for(const Stage& stage) {
    return {100 + static_cast<int>(std::min<std::size_t>(stage.caption.size(), 200))};
}

void draw_stack(const Page& page, std::span<const Stage* const> stack, int bottom) {
    constexpr std::size_t most_cards = 8;
    for (const Stage* stage : stack.last(std::min(stack.size(), most_cards))) {
        const bool top = stage == stack.back();
        const Rect card{8, (bottom -= 16) - 1,
                        std::max(62, page.width(stage->name, Font::small) + 12), 17};
        page.panel(card, top ? "panel_lit" : "panel");
        page.write(stage->name, {card.x + card.width / 2, card.y + 6},
                   {top ? colour::white : colour::grey, Align::centre, Font::small});
    }
}

void draw_act_name(const Page& page, int act, std::string_view title) {
    constexpr Rect band{0, 156, screen_size.x,
                        40};  // Under the hero's feet, and clear of the view.
    page.canvas.fill(band, faded(colour::ink, 0.85));
    for (const int y : {band.y + 2, band.y + band.height - 3})
        page.canvas.fill({0, y, band.width, 1}, colour::gold);
    page.write(fmt::format("Act {}", act), {middle, band.y + 10}, {colour::gold, Align::centre});
    page.write(page.fit(title, band.width - 40), {middle, band.y + 23},
               {colour::white, Align::centre});
}

}  // namespace

void ActBreak::enter(Needs needs) {
    needs.audio.play_music(needs.assets.ending_music);
    for (const Stage& stage : needs.assets.stages)
        if (stage.act == act && !stage.caption.empty()) stack.push_back(&stage);
    show_top(needs);
}

const Stage* ActBreak::on_show() const {
    return stack.empty() ? next : stack.back();
}

void ActBreak::show_top(Needs needs) {
    shown_for = {};
    if (on_show() != nullptr) needs.attempts.try_start(on_show()->name);
}

auto ActBreak::update(Needs needs) -> Next<Play, Totals> {
    const bool skipped = needs.menu.pressed(Menu::back) || needs.menu.pressed(Menu::pause);
    if (!skipped && on_show() != nullptr) {
        needs.attempts.live->step({}, {Damage::off});
        const Ticks length = time_for(*on_show());
        if (needs.menu.pressed(Menu::accept))
            shown_for = std::max(shown_for, length - Ticks{wipe_ticks});
        if (++shown_for <= length) return stay;
        if (stack.size() > (next != nullptr ? 0 : 1)) {
            stack.pop_back();
            show_top(needs);
            return stay;
        }
    }
    if (next == nullptr) return Totals{};
    return Play{next->name};
}

void ActBreak::draw(const Page& page, Needs needs) const {
    const LiveAttempt& live = *needs.attempts.live;
    draw_backdrop(page, live, page.blend);
    const Stage* stage = on_show();
    if (stage == nullptr) return;
    if (stack.empty()) {
        const bool loaded = live.attempt.name() == stage->name;
        draw_act_name(page, stage->act, loaded ? live.attempt.level().title : stage->name);
    } else {
        draw_caption(page, stage->caption, shown_for, {12, 6, screen_size.x - 24, 55});
        draw_stack(page, stack, screen_size.y - 6);
    }
    page.offer({page.canvas.image().bounds(), {Menu::accept}});
    draw_hints(page, "{accept} Next    {back} Skip");

    const double time = shown_for.count + page.blend;
    if (time < wipe_ticks) draw_wipe(page.canvas, 1 + time / wipe_ticks);
    draw_wipe(page.canvas, std::clamp(1 - (time_for(*stage).count - time) / wipe_ticks, 0.0, 1.0));
}

}  // namespace pushdown::screens
