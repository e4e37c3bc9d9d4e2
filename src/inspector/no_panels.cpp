#include "inspector/panels.hpp"

namespace pushdown::inspector {

std::unique_ptr<Panels> Panels::open(SDL_Window*) {
    throw std::runtime_error{
        "There is no inspector, because this game was built without Dear ImGui. "
        "./run fetches it; docs/workshop.md has other ways."};
}

}  // namespace pushdown::inspector
