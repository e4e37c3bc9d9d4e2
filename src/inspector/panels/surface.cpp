#include "inspector/panels/surface.hpp"

#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <cmath>
#include <cstring>
#include <span>
#include <utility>

#include "platform/host.hpp"

namespace pushdown::inspector {
namespace {

// Dear ImGui drops a comma from a number, so 12,5 would be 125. No field here has a use for one.
std::string with_points(std::string text) {
    std::ranges::replace(text, ',', '.');
    return text;
}

const char* paste(void*) {
    static std::string text;
    const std::unique_ptr<char, void (*)(void*)> clipboard{SDL_GetClipboardText(), SDL_free};
    text = with_points(clipboard.get());
    return text.c_str();
}

}  // namespace

Surface::Surface(SDL_Window* window) : window_(window), renderer_(SDL_GetRenderer(window)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    set_style();
    ImGui_ImplSDL2_InitForSDLRenderer(window);
    ImGui_ImplSDLRenderer_Init(renderer_);
    ImGui::GetIO().GetClipboardTextFn = paste;
    make_room();
}

Surface::~Surface() {
    ImGui_ImplSDLRenderer_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Surface::feed(const SDL_Event& event) {
    if (event.type == SDL_RENDER_DEVICE_RESET) ImGui_ImplSDLRenderer_DestroyDeviceObjects();
    if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET)
        kept_.clear();

    // This version of Dear ImGui misses a key that is down for less than a frame.
    if (event.type == SDL_KEYUP && ImGui::GetIO().WantTextInput) {
        releases_.push_back(event);
    } else if (event.type == SDL_TEXTINPUT) {
        ImGui::GetIO().AddInputCharactersUTF8(with_points(std::data(event.text.text)).c_str());
    } else {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

double Surface::density() const {
    int pixels = 0;
    int units = 0;
    SDL_GetRendererOutputSize(renderer_, &pixels, nullptr);
    SDL_GetWindowSize(window_, &units, nullptr);
    return 1.0 * pixels / units;
}

// Browsers, macOS and Wayland scale a window's units. Windows and X11 tell only the dots per inch.
double Surface::display_scale() const {
    constexpr float plain_dpi = 96;
    if (density() > 1) return density();
    float dpi = plain_dpi;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window_), nullptr, &dpi, nullptr);
    return dpi / plain_dpi;
}

void Surface::make_room() const {
    if (platform::in_browser) return;  // The page decides the size.
    const Point wanted = Layout::wanted_window(display_scale() / density());
    SDL_Rect desktop{0, 0, wanted.x, wanted.y};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window_), &desktop);
    Point size;
    SDL_GetWindowSize(window_, &size.x, &size.y);
    const Point grown{std::max(size.x, std::min(wanted.x, desktop.w)),
                      std::max(size.y, std::min(wanted.y, desktop.h))};
    if (grown != size) SDL_SetWindowSize(window_, grown.x, grown.y);
}

Point Surface::mouse() const {
    Point at;
    SDL_GetMouseState(&at.x, &at.y);
    return rounded({at.x * density(), at.y * density()});
}

const Layout& Surface::begin_frame() {
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();

    Point size;
    SDL_GetRendererOutputSize(renderer_, &size.x, &size.y);
    layout_ = {size, display_scale()};
    ImGuiIO& io = ImGui::GetIO();

    // The backend goes by the window's place on the desktop, which SDL does not always know.
    if (ImGui::IsMousePosValid())
        io.MousePos = to_imgui(rounded({mouse().x / layout_.scale, mouse().y / layout_.scale}));
    io.DisplaySize = to_imgui(layout_.room);
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();

    if (io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE))
        io.WantTextInput ? SDL_StartTextInput() : SDL_StopTextInput();
    panels_.clear();
    return layout_;
}

void Surface::begin_panel(const char* name, Rect area, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(to_imgui({area.x, area.y}));
    ImGui::SetNextWindowSize(to_imgui({area.width, area.height}));
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground);
    panels_.emplace_back(ImGui::GetWindowDrawList(), area);
}

void Surface::draw() {
    ImGui::Render();
    for (const SDL_Event& event : std::exchange(releases_, {})) ImGui_ImplSDL2_ProcessEvent(&event);
    for (const auto& [list, area] : panels_) {
        Kept& kept = kept_[list];
        const auto vertices =
            std::as_bytes(std::span{list->VtxBuffer.begin(), list->VtxBuffer.end()});
        if (area != kept.area || vertices.size() != kept.vertices.size() ||
            std::memcmp(vertices.data(), kept.vertices.data(), vertices.size()) != 0) {
            kept.vertices.assign(vertices.begin(), vertices.end());
            redraw(kept, *list, area);
        }
        // At a fraction, the nearest pixels would give letters strokes of uneven weight.
        const bool whole = layout_.scale == std::floor(layout_.scale);
        SDL_SetTextureScaleMode(kept.texture.get(),
                                whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        const auto [x, y, width, height] = layout_.in_window(area);
        const SDL_Rect place{x, y, width, height};
        SDL_RenderCopy(renderer_, kept.texture.get(), nullptr, &place);
    }
}

void Surface::redraw(Kept& kept, ImDrawList& list, Rect area) {
    if (std::exchange(kept.area, area) != area)
        kept.texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_TARGET, area.width, area.height));
    if (!kept.texture) return;

    // The backend moves the clipping to DisplayPos, but not the vertices.
    const ImVec2 corner = to_imgui({area.x, area.y});
    for (ImDrawVert& vertex : list.VtxBuffer)
        vertex.pos = {vertex.pos.x - corner.x, vertex.pos.y - corner.y};
    ImDrawList* lists = &list;
    ImDrawData data = *ImGui::GetDrawData();
    data.CmdLists = &lists;
    data.CmdListsCount = 1;
    data.DisplayPos = corner;
    data.DisplaySize = to_imgui({area.width, area.height});

    SDL_SetRenderTarget(renderer_, kept.texture.get());
    SDL_SetRenderDrawColor(renderer_, colour::night >> 16 & 0xffU, colour::night >> 8 & 0xffU,
                           colour::night & 0xffU, 255);
    SDL_RenderClear(renderer_);
    ImGui_ImplSDLRenderer_RenderDrawData(&data);
    SDL_SetRenderTarget(renderer_, nullptr);
}

}  // namespace pushdown::inspector
