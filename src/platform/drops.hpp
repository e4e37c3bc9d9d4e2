// Files and folders that are dropped on the window or the page, or chosen with the page's button.
#pragma once

#include <SDL_events.h>

#include <vector>

#include "formats/file.hpp"

namespace pushdown::platform {

class Drops {
public:
    /// Sees every event, and frees the text of a drop's.
    void feed(const SDL_Event& event);

    /// All of one drop, once it is complete. Throws what kept a page from copying them.
    std::vector<Path> take();

private:
    std::vector<Path> coming_;
    std::vector<Path> complete_;
};

}  // namespace pushdown::platform
