#include "platform/drops.hpp"

#include <utility>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include "formats/limits.hpp"

// The page's half is packaging/web/bring.js. This gives the folder that it has copied a drop into,
// or why it has not, or null.
EM_JS_DEPS(drop_text, "$stringToNewUTF8");
EM_JS(char*, next_drop, (int most_files, int most_bytes), {
    const text = Module.nextDrop(most_files, most_bytes);
    return text ? stringToNewUTF8(text) : 0;
})
#endif

namespace pushdown::platform {

void Drops::feed(const SDL_Event& event) {
    if (event.type == SDL_DROPFILE) coming_.push_back(to_path(event.drop.file));
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) SDL_free(event.drop.file);
    if (event.type == SDL_DROPCOMPLETE) complete_ = std::exchange(coming_, {});
}

std::vector<Path> Drops::take() {
#ifdef __EMSCRIPTEN__
    const std::unique_ptr<char, decltype(&std::free)> text{
        next_drop(limits::brought_files, limits::brought_bytes), std::free};
    if (text && *text != '/') throw std::runtime_error{text.get()};
    if (text) complete_.assign(std::filesystem::directory_iterator{text.get()}, {});
#endif
    return std::exchange(complete_, {});
}

}  // namespace pushdown::platform
