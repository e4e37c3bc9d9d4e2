#include "input/pads.hpp"

#include <SDL.h>

#include <utility>

#include "input/stick.hpp"
#include "platform/input.hpp"

namespace pushdown {
namespace {

static_assert(static_cast<int>(PadControl::touchpad) == SDL_CONTROLLER_BUTTON_TOUCHPAD);

constexpr double trigger_press = 0.35;
constexpr double trigger_release = 0.2;

using Controller = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;
using Changes = std::vector<ControlChange>;

/// For a model that SDL has no type for. Under sdl2-compat, every virtual pad is one.
PadFamily family_of_maker(Uint16 usb_vendor) {
    constexpr Uint16 sony = 0x054c;
    constexpr Uint16 nintendo = 0x057e;
    if (usb_vendor == sony) return PadFamily::playstation;
    return usb_vendor == nintendo ? PadFamily::nintendo : PadFamily::xbox;
}

}  // namespace

class Pads::Pad {
public:
    Pad(PadId id, Controller controller) : id_(id), controller_(std::move(controller)) {}

    SDL_GameController* controller() const { return controller_.get(); }

    void move(const SDL_ControllerAxisEvent& event, Changes& changes) {
        const double value = event.value / double{SDL_JOYSTICK_AXIS_MAX};
        switch (event.axis) {
            case SDL_CONTROLLER_AXIS_LEFTX: push(new_x_, value, changes); break;
            case SDL_CONTROLLER_AXIS_LEFTY: push(new_y_, value, changes); break;
            case SDL_CONTROLLER_AXIS_TRIGGERLEFT: pull(left_, value, changes); break;
            case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: pull(right_, value, changes); break;
            default: break;
        }
    }

    void settle(Changes& changes) {
        if (!new_x_ && !new_y_) return;
        stick_ = {new_x_.value_or(stick_.x), new_y_.value_or(stick_.y)};
        new_x_ = new_y_ = std::nullopt;
        lean(Lean::Use::play, in_play_, changes);
        lean(Lean::Use::menu, in_menus_, changes);
    }

private:
    struct Trigger {
        PadControl control;
        bool down = false;
    };

    // SDL sends the two axes of one movement apart. Judged in between, a stick let go from just
    // below horizontal would seem to point straight down.
    void push(std::optional<double>& axis, double value, Changes& changes) {
        if (axis) settle(changes);
        axis = value;
    }

    void pull(Trigger& trigger, double value, Changes& changes) const {
        const bool down = value > (trigger.down ? trigger_release : trigger_press);
        if (down != trigger.down) changes.push_back({{trigger.control, id_}, down});
        trigger.down = down;
    }

    void lean(Lean::Use use, Buttons& held, Changes& changes) const {
        const Buttons now = directions(stick_, use, held);
        for (const Button direction : all_buttons)
            if (now.has(direction) != held.has(direction))
                changes.push_back({{Lean{direction, use}, id_}, now.has(direction)});
        held = now;
    }

    PadId id_;
    Controller controller_;
    Vec2 stick_;
    std::optional<double> new_x_;
    std::optional<double> new_y_;
    Buttons in_play_;
    Buttons in_menus_;
    Trigger left_{PadControl::left_trigger};
    Trigger right_{PadControl::right_trigger};
};

Pads::Pads(const Path& preferences) {
    // Left on, this names a Nintendo pad's buttons by letter, which puts jump on the right.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (!started_) return;
    if (!preferences.empty())
        SDL_GameControllerAddMappingsFromFile(
            to_text(preferences / "gamecontrollerdb.txt").c_str());
    open_new_pads();
}

Pads::~Pads() {
    pads_.clear();
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::open_new_pads() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const PadId id{SDL_JoystickGetDeviceInstanceID(index)};
        if (pads_.contains(id)) continue;
        if (Controller opened{SDL_GameControllerOpen(index), SDL_GameControllerClose})
            pads_[id] = std::make_unique<Pad>(id, std::move(opened));
    }
}

void Pads::feed(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: open_new_pads(); break;
        case SDL_CONTROLLERDEVICEREMOVED: pads_.erase(PadId{event.cdevice.which}); break;
        case SDL_CONTROLLERAXISMOTION:
            if (const auto pad = pads_.find(PadId{event.caxis.which}); pad != pads_.end())
                pad->second->move(event.caxis, changes_);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button <= SDL_CONTROLLER_BUTTON_TOUCHPAD)
                changes_.push_back({{PadControl{event.cbutton.button}, PadId{event.cbutton.which}},
                                    event.type == SDL_CONTROLLERBUTTONDOWN});
            break;
        default: break;
    }
}

void Pads::settle() {
    for (const auto& [id, pad] : pads_) pad->settle(changes_);
}

std::vector<ControlChange> Pads::take_changes() {
    return std::exchange(changes_, {});
}

PadFamily Pads::family(PadId id) const {
    if (!pads_.contains(id)) return PadFamily::xbox;
    switch (platform::pad_type(pads_.at(id)->controller())) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::nintendo;
        default: return family_of_maker(SDL_GameControllerGetVendor(pads_.at(id)->controller()));
    }
}

std::optional<PadId> Pads::first() const {
    return pads_.empty() ? std::nullopt : std::optional{pads_.begin()->first};
}

void Pads::rumble(PadId id, double strength, std::chrono::milliseconds duration) {
    // To SDL, no duration means without end.
    if (!pads_.contains(id) || duration.count() <= 0) return;
    platform::rumble(pads_.at(id)->controller(), std::clamp(strength, 0.0, 1.0), duration);
}

}  // namespace pushdown
