#include "inspector/panels/surface.hpp"

#include <imgui_impl_sdl.h>
#include <imgui_impl_sdlrenderer.h>

#include <cstring>
#include <span>
#include <utility>

namespace pushdown::inspector {

Surface::Surface(SDL_Window* window) : renderer_(SDL_GetRenderer(window)) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
    set_style();
    ImGui_ImplSDL2_InitForSDLRenderer(window);
    ImGui_ImplSDLRenderer_Init(renderer_);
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
    } else {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

Point Surface::begin_frame() {
    ImGui_ImplSDLRenderer_NewFrame();
    ImGui_ImplSDL2_NewFrame();

    Point size;
    SDL_GetRendererOutputSize(renderer_, &size.x, &size.y);
    scale_ = std::max(1, std::min(size.x / screen_size.x, size.y / screen_size.y) / 3);
    const Point room{size.x / scale_, size.y / scale_};
    ImGuiIO& io = ImGui::GetIO();

    // The backend goes by the window's place on the desktop, which SDL does not always know.
    Point mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    const double factor = 1.0 * io.DisplayFramebufferScale.x / scale_;
    if (ImGui::IsMousePosValid())
        io.MousePos = to_imgui(rounded({mouse.x * factor, mouse.y * factor}));
    io.DisplaySize = to_imgui(room);
    io.DisplayFramebufferScale = {1, 1};
    ImGui::NewFrame();

    if (io.WantTextInput != (SDL_IsTextInputActive() == SDL_TRUE))
        io.WantTextInput ? SDL_StartTextInput() : SDL_StopTextInput();
    panels_.clear();
    return room;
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
        const SDL_Rect place{area.x * scale_, area.y * scale_, area.width * scale_,
                             area.height * scale_};
        SDL_RenderCopy(renderer_, kept.texture.get(), nullptr, &place);
    }
}

void Surface::redraw(Kept& kept, ImDrawList& list, Rect area) {
    if (std::exchange(kept.area, area) != area) {
        kept.texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_TARGET, area.width, area.height));
        SDL_SetTextureScaleMode(kept.texture.get(), SDL_ScaleModeNearest);
    }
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
