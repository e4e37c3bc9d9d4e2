// A pad that SDL takes for a real one, plugged in for as long as the object lives.
#pragma once

#include <SDL.h>

#include <cmath>
#include <numbers>
#include <stdexcept>
#include <string>

#include "settings/bindings.hpp"

namespace pushdown {

struct PadModel {
    Uint16 vendor;
    Uint16 product;
};

inline constexpr PadModel xbox_pad{0x045e, 0x028e};
inline constexpr PadModel playstation_pad{0x054c, 0x05c4};
inline constexpr PadModel nintendo_pad{0x057e, 0x2009};

/// Needs SDL's pad support to be running. Each call leaves its events in SDL's queue.
class VirtualPad {
public:
    explicit VirtualPad(PadModel model = xbox_pad) {
        // No window of a test has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.vendor_id = model.vendor;
        description.product_id = model.product;
        description.userdata = &rumble_;
        description.Rumble = [](void* rumble, Uint16 low, Uint16) {
            *static_cast<double*>(rumble) = low / double{SDL_MAX_UINT16};
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (joystick_ == nullptr) throw std::runtime_error(SDL_GetError());
        pull(PadControl::left_trigger, 0);
        pull(PadControl::right_trigger, 0);
    }

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
        SDL_JoystickClose(joystick_);
    }

    void press(PadControl control) { set(control, SDL_PRESSED); }
    void release(PadControl control) { set(control, SDL_RELEASED); }

    void tap(PadControl control) {
        press(control);
        release(control);
    }

    /// From 0 to 1.
    void pull(PadControl trigger, double depth) {
        set_axis(trigger == PadControl::left_trigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                     : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                 depth * 2 - 1);
        SDL_JoystickUpdate();
    }

    /// Points the left stick: 0 degrees is right and 90 is down; a push of 0 lets it go.
    void lean(double degrees, double push = 1) {
        const double angle = degrees * std::numbers::pi / 180;
        set_axis(SDL_CONTROLLER_AXIS_LEFTX, push * std::cos(angle));
        set_axis(SDL_CONTROLLER_AXIS_LEFTY, push * std::sin(angle));
        SDL_JoystickUpdate();
    }

    /// How hard it is shaking, from 0 to 1.
    double rumble() const { return rumble_; }

    /// What a mapping for this pad starts with.
    std::string guid() const {
        std::array<char, 33> text{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), text.data(), text.size());
        return text.data();
    }

private:
    void set(PadControl control, Uint8 state) {
        if (control >= PadControl::left_trigger) {
            pull(control, state);
        } else {
            SDL_JoystickSetVirtualButton(joystick_, static_cast<int>(control), state);
            SDL_JoystickUpdate();
        }
    }

    void set_axis(SDL_GameControllerAxis axis, double value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis,
                                   static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
    }

    SDL_Joystick* joystick_ = nullptr;
    double rumble_ = 0;
};

}  // namespace pushdown
