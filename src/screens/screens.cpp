#include "screens/screens.hpp"

#include "formats/link.hpp"
#include "view/hud.hpp"

namespace pushdown::screens {
namespace {

constexpr Ticks wipe_time{26};

bool drops_in(const Machine& machine) {
    return machine.trait(FSM_TRAIT(drops_in), false);
}

}  // namespace

fsm::Chart chart() {
    return fsm::chart_of<Machine, Choices<fsm::Events>, Request>();
}

Screens::Screens(Assets assets, const Path& preferences)
    : game(std::move(assets), preferences, [this](const Choice& choice) { send(choice); }) {}

void Screens::send(const Choice& choice) {
    std::visit([&](auto event) { machine_.send(game, event); }, choice);
}

void Screens::drive(const auto& call) {
    const bool from_dialog = drops_in(machine_);
    game.taken.reset();
    call();
    if (game.taken) {
        hand_over_controls();
        game.menu.targets = {};
        uncovered_ = game.taken->op == fsm::Op::pop;
        const bool wipes = !(uncovered_ ? from_dialog : drops_in(machine_));
        if (wipes && has_drawn_) {
            left_behind_ = canvas_.image();
            wipe_ = wipe_time;
        }
    }
    if (game.taken || game.saves.settings != last_settings_) {
        last_settings_ = game.saves.settings;
        game.saves.save();
    }
}

void Screens::go(Request request) {
    drive([&] { machine_.apply(game, std::move(request)); });
}

void Screens::offer(Replay run) {
    go(clear(Offer{std::move(run)}));
}

void Screens::open_link(std::string_view link) try {
    offer(Replay::from_link(link, game.assets));
} catch (const BadLink& error) {
    game.notices.warn(error.what());
}

void Screens::choose(const Choice& choice) {
    drive([&] { send(choice); });
}

void Screens::tick() {
    game.input = game.devices.tick();
    game.menu.follow_pointer();
    wipe_.tick();
    if (wipe_.left.count <= wipe_time.count / 2) left_behind_.reset();

    drive([&] { machine_.update(game); });

    game.audio.set_volumes(game.saves.settings.music, game.saves.settings.sound);
    game.keep_up();
    for (std::string& notice : game.saves.take_notices())
        game.notices.waiting.push_back(std::move(notice));
    game.notices.tick();
}

void Screens::hand_over_controls() {
    Buttons down;
    if (machine_.has<Play>()) {
        down = game.attempts.live->attempt.world().hero.controls.raw;
        game.attempts.live->grip.hold();
    }
    game.devices.change_screen(down, game.input.menu);
}

bool Screens::running() const {
    return machine_.trait(FSM_TRAIT(running), true);
}

bool Screens::still() const {
    return drops_in(machine_) && machine_.age() > wipe_time && !game.input.menu.any() &&
           game.notices.waiting.empty();
}

double Screens::speed() const {
    const Settings& settings = game.saves.settings;
    return machine_.trait(FSM_TRAIT(speed(settings)), 1.0);
}

std::optional<TouchControls> Screens::touch_controls() const {
    if (game.devices.last_used() != Device::touch) return std::nullopt;
    return touch_controls_;
}

// A menu has no targets while it comes in. The last screen's controls stay, so that none blinks.
void Screens::choose_touch_controls() {
    if (const auto buttons =
            machine_.trait(FSM_TRAIT(touch_buttons(game)), std::optional<Buttons>{})) {
        touch_controls_ = {TouchControls::Use::play, *buttons, true};
    } else if (!game.menu.targets.shown.empty()) {
        touch_controls_ = touch_controls_for(game.menu.targets.shown);
    }
}

const Image& Screens::draw(double blend) {
    const Prompts prompts = game.prompts();
    const Painter painter{canvas_, game.art, prompts};
    game.menu.targets.shown.clear();
    if (left_behind_) {
        canvas_.draw(*left_behind_, left_behind_->bounds(), left_behind_->bounds());
    } else {
        std::size_t level = 0;
        machine_.for_each([&](const auto& screen) {
            const Ticks age = machine_.age(level++);
            screen.draw(
                {painter, blend, age, level == machine_.size(), uncovered_, game.menu.targets},
                game);
        });
    }
    if (wipe_.running()) draw_wipe(canvas_, 2 - 2 * (wipe_.left.count - blend) / wipe_time.count);
    game.notices.draw(painter, machine_.trait(FSM_TRAIT(notices_at), Notices::Place::top));
    has_drawn_ = true;
    choose_touch_controls();
    return canvas_.image();
}

}  // namespace pushdown::screens
