// Every pad that is plugged in, with its sticks and triggers read as buttons.
#pragma once

#include <chrono>
#include <map>
#include <memory>

#include "formats/file.hpp"
#include "input/controls.hpp"
#include "input/prompts.hpp"

union SDL_Event;

namespace pushdown {

class Pads {
public:
    /// Starts SDL's pad support, with the mappings in the folder's gamecontrollerdb.txt, if any.
    explicit Pads(const Path& preferences);
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    void feed(const SDL_Event& event);

    /// Says that all events so far have been fed, so each stick's two axes belong together.
    void settle();

    std::vector<ControlChange> take_changes();

    /// Xbox for a pad that is unknown or gone.
    PadFamily family(PadId id) const;
    std::optional<PadId> first() const;
    void rumble(PadId id, double strength, std::chrono::milliseconds duration);

private:
    class Pad;

    void open_new_pads();

    bool started_ = false;
    std::map<PadId, std::unique_ptr<Pad>> pads_;
    std::vector<ControlChange> changes_;
};

}  // namespace pushdown
