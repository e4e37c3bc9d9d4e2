#include "screens/screens.hpp"

#include "view/hud.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks wipe_time{26};
constexpr Ticks notice_time{7 * ticks_per_second};

}  // namespace

Chart chart() {
    return Chart::of<Machine, std::remove_const_t<decltype(flow)>, Request>("screens");
}

void Screens::go(Request request) {
    machine_.apply(game, std::move(request));
    show_transitions();
    save();
}

void Screens::save() {
    last_settings_ = game.saves.settings;
    game.saves.save();
}

void Screens::tick() {
    game.input = game.devices.tick();
    game.choice = Choice::none;
    game.transitions.clear();
    ++age_;
    wipe_.tick();
    if (wipe_.left.count <= wipe_time.count / 2) left_behind_.reset();

    machine_.update(game);
    if (flow.follow(machine_, game)) show_transitions();

    game.audio.set_volumes(game.saves.settings.music, game.saves.settings.sound);
    if (game.saves.settings != last_settings_ || !game.transitions.empty()) save();
    for (const std::string& problem : game.audio.take_problems()) game.tell(problem);
    for (std::string& notice : game.saves.take_notices()) game.notices.push_back(std::move(notice));
    if (!game.notices.empty() && ++notice_age_ > notice_time) {
        game.notices.pop_front();
        notice_age_ = {};
    }
}

void Screens::hand_over_controls() {
    Buttons down;
    if (machine_.has<Play>()) {
        down = game.round->attempt.world().hero.controls.raw;
        game.round->grip.hold();
    }
    game.devices.change_screen(down, game.input.menu);
}

void Screens::show_transitions() {
    const auto& [op, from, to] = game.transitions.back();
    hand_over_controls();
    age_ = op == fsm::Op::pop ? Ticks{ticks_per_second}
                              : Ticks{};  // What is uncovered is already in place.
    const bool covers = op == fsm::Op::push || op == fsm::Op::pop;
    if (!has_drawn_ || (covers && from != fsm::name_of<Dojo> && to != fsm::name_of<Dojo>)) return;
    left_behind_ = canvas_.image();
    wipe_ = wipe_time;
}

double Screens::speed() const {
    return machine_.is<Play>() ? percent(game.saves.settings.speed) / 100.0 : 1;
}

const Image& Screens::draw(double blend) {
    const Prompts prompts = game.prompts();
    const Painter painter{canvas_, game.art, prompts};
    if (left_behind_) {
        canvas_.draw(*left_behind_, left_behind_->bounds(), left_behind_->bounds());
    } else {
        std::size_t level = 0;
        machine_.for_each([&](const auto& screen) {
            screen.draw({painter, game, blend, age_, ++level == machine_.size()});
        });
    }
    if (wipe_.running()) draw_wipe(canvas_, 2 - 2 * (wipe_.left.count - blend) / wipe_time.count);
    if (!game.problem.empty())
        draw_notice(painter, game.problem);
    else if (!game.notices.empty())
        draw_notice(painter, game.notices.front());
    has_drawn_ = true;
    return canvas_.image();
}

void Screens::draw_notice(const Painter& painter, std::string_view text) const {
    const auto lines = painter.wrap(text, screen_size.x - 40);
    const int height = static_cast<int>(lines.size()) * Painter::line_height + 7;
    // A stage has its hearts at the top, and every other screen has its key hints at the bottom.
    Point at{20, machine_.is<Play>() ? screen_size.y - height + 5 : 7};
    painter.panel({1, at.y - 6, screen_size.x - 2, height}, "panel_lit");
    for (const std::string& line : lines) {
        painter.write(line, at, {colour::gold});
        at.y += Painter::line_height;
    }
}

}  // namespace pushdown::screens
