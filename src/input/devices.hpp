// The keyboard, the pads, the touch controls and the pointer as one player: SDL's events in, one
// Input for each tick out.
#pragma once

#include "input/pads.hpp"
#include "input/pointer.hpp"
#include "input/presses.hpp"
#include "platform/touch.hpp"

namespace pushdown {

enum class Device : std::uint8_t { keyboard, pad, touch };

struct Input {
    Buttons buttons;
    MenuPresses menu;          ///< A held direction repeats.
    bool interrupted = false;  ///< The window just lost focus, or the pad in use was pulled out.
    Pointing pointing;
};

class Devices {
public:
    /// Reads and rebinds `bindings` in place, so they must outlive it. To reset them, assign `{}`.
    /// The player's own pad mappings are looked for in `preferences`.
    Devices(Bindings& bindings, const Path& preferences);

    Pointer pointer;

    /// Takes every event, and passes over those that are not its business.
    void feed(const SDL_Event& event);

    /// Call once for each tick, on every screen.
    Input tick();

    /// For a window that has lost the focus, and will not hear of keys going up.
    void release_keys();

    /// The buttons that are `down` in the game stay down for as long as they are held, and Left or
    /// Right held in readiness moves the hero. Nothing else that is held counts until it is pressed
    /// again, least of all the `cause` of the change.
    void change_screen(Buttons down, MenuPresses cause);

    /// Binds the next key or pad control to the button; Esc, Start, a click or a tap cancels. Until
    /// then nothing reaches the game or the menus.
    void capture(Button button);
    std::optional<Button> capturing() const { return capturing_; }

    /// The last control that this capture could not take.
    const std::optional<Prompt>& refused() const { return refused_; }

    Device last_used() const { return last_used_; }

    /// For the device last used.
    Prompt prompt(Button button) const;
    Prompt prompt(Menu press) const;

    /// All that works the button on that device: two at most, and maybe none.
    std::vector<Prompt> prompts(Button button, Device device) const;

    /// Shakes the pad in use, if one is. Strength is from 0 to 1.
    void rumble(double strength, std::chrono::milliseconds duration);

private:
    void feed_key(const SDL_Event& event);
    void feed_touch(const platform::Touch& touch);
    void apply_pad_changes();
    void apply(const ControlChange& change);
    void offer_to_capture(const Control& control);
    void unplug(PadId pad);
    void interrupt();
    std::optional<PadId> pad_in_use() const;
    PadFamily family() const;

    Bindings* bindings_;
    Pads pads_;
    Presses presses_;
    std::optional<Button> capturing_;
    std::optional<Prompt> refused_;
    Device last_used_ = Device::keyboard;
    std::optional<PadId> last_pad_;
    bool interrupted_ = false;
};

}  // namespace pushdown
