#include "platform/touch.hpp"

#include <SDL_events.h>

#include <cstring>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#include <fmt/format.h>

#include <utility>

#include "settings/bindings.hpp"
#endif

namespace pushdown::platform {
namespace {

static_assert(sizeof(Touch) <= sizeof(SDL_UserEvent::code));

Uint32 touch_event() {
    static const Uint32 type = SDL_RegisterEvents(1);
    return type;
}

}  // namespace

void Touch::post() const {
    SDL_Event event{};
    event.type = touch_event();
    std::memcpy(&event.user.code, this, sizeof(Touch));
    SDL_PushEvent(&event);
}

std::optional<Touch> Touch::in(const SDL_Event& event) {
    if (event.type != touch_event()) return std::nullopt;
    Touch touch;
    std::memcpy(static_cast<void*>(&touch), &event.user.code, sizeof(Touch));
    return touch;
}

#ifdef __EMSCRIPTEN__

EM_JS(void, offer_touch, (const char* use, const char* lines, bool pause),
      { Module.touch.offer(UTF8ToString(use), UTF8ToString(lines), Boolean(pause)); })

extern "C" EMSCRIPTEN_KEEPALIVE void touch_elsewhere() {
    Touch{}.post();
}

/// `row` is of the button table, or -1 for Pause.
extern "C" EMSCRIPTEN_KEEPALIVE void touch_control(int row, bool down) {
    Touch{down ? Touch::Deed::press : Touch::Deed::release,
          row < 0 ? std::nullopt : std::optional{all_buttons.at(row)}}
        .post();
}

void show_touch_controls(const std::optional<TouchControls>& controls) {
    static std::optional<TouchControls> shown;
    if (std::exchange(shown, controls) == controls) return;
    const auto [use, buttons, pause] = controls.value_or(TouchControls{});
    std::string lines;
    for (const Button button : all_buttons)
        lines += fmt::format("{}\t{}\t{}\n", name(button), label(button), buttons.has(button));
    const char* word = use == TouchControls::Use::play ? "play" : "menu";
    offer_touch(controls ? word : "", lines.c_str(), pause);
}

#else

void show_touch_controls(const std::optional<TouchControls>&) {}

#endif

}  // namespace pushdown::platform
