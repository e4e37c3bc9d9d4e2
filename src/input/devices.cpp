#include "input/devices.hpp"

#include <SDL_events.h>

#include <utility>

namespace pushdown {
namespace {

Device device_of(const Control& control) {
    if (std::holds_alternative<OnScreen>(control.which)) return Device::touch;
    return control.pad ? Device::pad : Device::keyboard;
}

}  // namespace

Devices::Devices(Bindings& bindings, const Path& preferences)
    : bindings_(&bindings), pads_(preferences) {}

void Devices::feed(const SDL_Event& event) {
    pads_.feed(event);
    apply_pad_changes();
    if (!capturing_) pointer.feed(event);
    if (event.type == SDL_MOUSEBUTTONDOWN) capturing_.reset();
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) feed_key(event);
    if (const auto touch = platform::Touch::in(event)) feed_touch(*touch);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) unplug(PadId{event.cdevice.which});
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        release_keys();
        interrupt();
    }
}

Input Devices::tick() {
    pads_.settle();
    apply_pad_changes();
    return {presses_.next_buttons(), presses_.next_menu_press(), std::exchange(interrupted_, false),
            pointer.tick()};
}

void Devices::release_keys() {
    presses_.release_all(std::nullopt);
    presses_.forget_pending();
}

void Devices::change_screen(Buttons down, MenuPresses cause) {
    presses_.keep_only(down | Buttons{Button::left, Button::right}, cause);
}

void Devices::capture(Button button) {
    presses_ = {};
    refused_.reset();
    capturing_ = button;
}

Prompt Devices::prompt(Button button) const {
    const std::vector<Prompt> all = prompts(button, last_used_);
    return all.empty() ? Prompt{"key", "Not set"} : all.front();
}

Prompt Devices::prompt(Menu press) const {
    if (last_used_ == Device::touch) return touch_prompt(press);
    return last_used_ == Device::pad ? prompt_for(fixed_pad_control(press), family())
                                     : prompt_for(fixed_key(press));
}

std::vector<Prompt> Devices::prompts(Button button, Device device) const {
    if (device == Device::touch) return {touch_prompt(button)};
    std::vector<Prompt> all;
    if (device == Device::keyboard) {
        for (const Key key : bindings_->keys[button]) all.push_back(prompt_for(key));
    } else {
        for (const PadControl control : bindings_->pad[button])
            all.push_back(prompt_for(control, family()));
    }
    return all;
}

void Devices::rumble(double strength, std::chrono::milliseconds duration) {
    if (const auto pad = pad_in_use()) pads_.rumble(*pad, strength, duration);
}

void Devices::feed_key(const SDL_Event& event) {
    const auto key = static_cast<Key>(event.key.keysym.scancode);
    const bool down = event.type == SDL_KEYDOWN;
    const bool enter = key == Key::enter || key == Key::keypad_enter;
    const bool switches_fullscreen = down && enter && (event.key.keysym.mod & KMOD_ALT) != 0;
    if (event.key.repeat == 0 && !switches_fullscreen) apply({{key}, down});
}

void Devices::feed_touch(const platform::Touch& touch) {
    using enum platform::Touch::Deed;
    if (touch.deed == elsewhere) {
        last_used_ = Device::touch;
    } else {
        apply({{OnScreen{touch.button}}, touch.deed == press});
    }
}

void Devices::apply_pad_changes() {
    for (const ControlChange& change : pads_.take_changes()) apply(change);
}

void Devices::apply(const ControlChange& change) {
    const Control& control = change.control;
    if (!change.down) {
        presses_.release(control);
        return;
    }
    pointer.yield();
    last_used_ = device_of(control);
    if (control.pad) last_pad_ = control.pad;
    if (capturing_) {
        offer_to_capture(control);
    } else {
        presses_.press(control, meaning(control, *bindings_));
    }
}

void Devices::offer_to_capture(const Control& control) {
    const auto offer = [&](auto& layout, auto which, const Prompt& prompt) {
        if (bindable(which)) {
            layout.bind(*std::exchange(capturing_, std::nullopt), which);
        } else {
            refused_ = prompt;
        }
    };
    if (meaning(control, *bindings_).menu.has(Menu::pause) || device_of(control) == Device::touch) {
        capturing_.reset();
    } else if (const auto* key = std::get_if<Key>(&control.which)) {
        offer(bindings_->keys, *key, prompt_for(*key));
    } else if (const auto* pad = std::get_if<PadControl>(&control.which)) {
        offer(bindings_->pad, *pad, prompt_for(*pad, family()));
    }
}

void Devices::unplug(PadId pad) {
    presses_.release_all(pad);
    if (pad == pad_in_use()) {
        interrupt();
        last_used_ = Device::keyboard;
    }
    if (pad == last_pad_) last_pad_.reset();
}

void Devices::interrupt() {
    presses_.forget_pending();
    capturing_.reset();
    interrupted_ = true;
}

std::optional<PadId> Devices::pad_in_use() const {
    return last_used_ == Device::pad ? last_pad_ : std::nullopt;
}

PadFamily Devices::family() const {
    const auto pad = last_pad_ ? last_pad_ : pads_.first();
    return pad ? pads_.family(*pad) : PadFamily::xbox;
}

}  // namespace pushdown
