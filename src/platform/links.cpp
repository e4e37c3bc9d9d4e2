#include "platform/links.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

#include <cstdlib>
#include <memory>

// The page's half of this is packaging/web/link.js.
EM_JS_DEPS(link_text, "$stringToNewUTF8");
EM_JS(char*, read_page_address, (), { return stringToNewUTF8(Module.links.pageAddress()); })
EM_JS(char*, read_opened_link, (), { return stringToNewUTF8(Module.links.take()); })
EM_JS(void, ask_to_copy, (const char* link), { Module.links.copy(UTF8ToString(link)); })
EM_JS(bool, was_copied, (), { return Module.links.wasCopied(); })

namespace pushdown::platform {
namespace {

std::string taken_from_page(char* text) {
    return std::unique_ptr<char, void (*)(void*)>{text, std::free}.get();
}

}  // namespace

std::string page_address() {
    return taken_from_page(read_page_address());
}

std::function<bool()> copy_link(const std::string& link) {
    ask_to_copy(link.c_str());
    return [] { return was_copied(); };
}

std::optional<std::string> take_opened_link() {
    const std::string link = taken_from_page(read_opened_link());
    return link.empty() ? std::nullopt : std::optional{link};
}

}  // namespace pushdown::platform
#else
#include <SDL_clipboard.h>

#include <cstdio>
#include <stdexcept>

namespace pushdown::platform {

std::string page_address() {
    return PUSHDOWN_SITE;
}

std::function<bool()> copy_link(const std::string& link) {
    if (SDL_SetClipboardText(link.c_str()) == 0) return [] { return true; };
    std::fprintf(stderr, "%s\n", link.c_str());
    throw std::runtime_error{"Cannot use the clipboard, so the link is printed on standard error."};
}

std::optional<std::string> take_opened_link() {
    return std::nullopt;
}

}  // namespace pushdown::platform
#endif
