#include "inspector/panels/style.hpp"

namespace pushdown::inspector {

void set_style() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {8, 6};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {4, 3};
    style.WindowBorderSize = style.ScrollbarRounding = style.GrabRounding = 0;
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 5;
    style.DisabledAlpha = 0.4F;
    style.AntiAliasedLines = style.AntiAliasedFill = false;

    const auto paint = [&](Pixel pixel, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink(pixel));
    };
    paint(colour::white, {ImGuiCol_Text});
    paint(colour::grey, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(colour::ink, {ImGuiCol_FrameBg, ImGuiCol_ScrollbarBg});
    paint(shade::dusk,
          {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
    paint(colour::slate, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab});
    paint(shade::mist, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered,
                        ImGuiCol_TextSelectedBg});
    paint(0, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});  // sliders.cpp draws its own.
}

Pixel colour_of(fsm::Op op) {
    switch (op) {
        case fsm::Op::push: return shade::blue;
        case fsm::Op::pop: return colour::green;
        case fsm::Op::clear: return colour::red;
        default: return colour::silver;
    }
}

void fill(Rect area, Pixel pixel) {
    if (area.width <= 0 || area.height <= 0) return;
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui({area.x, area.y}),
                                              to_imgui({area.x + area.width, area.y + area.height}),
                                              ink(pixel));
}

void frame(Rect area, Pixel pixel) {
    fill({area.x + 1, area.y, area.width - 2, 1}, pixel);
    fill({area.x + 1, area.y + area.height - 1, area.width - 2, 1}, pixel);
    fill({area.x, area.y + 1, 1, area.height - 2}, pixel);
    fill({area.x + area.width - 1, area.y + 1, 1, area.height - 2}, pixel);
}

void write(Point at, std::string_view text, Pixel pixel) {
    if (text.empty()) return;
    ImGui::GetWindowDrawList()->AddText(to_imgui(at), ink(pixel), std::to_address(text.begin()),
                                        std::to_address(text.end()));
}

void triangle(Vec2 tip, Vec2 way, double size, Pixel pixel) {
    const Vec2 base = tip - way * size;
    const Vec2 across = Vec2{-way.y, way.x} * (size * 0.55);
    ImGui::GetWindowDrawList()->AddTriangleFilled(to_imgui(rounded(tip)),
                                                  to_imgui(rounded(base + across)),
                                                  to_imgui(rounded(base - across)), ink(pixel));
}

// As runs of pixels: SDL's software renderer draws thin triangles slowly, and with gaps.
void line(Point from, Point to, Stroke stroke, Pixel pixel) {
    const Point way = to - from;
    const int steps = std::max({1, std::abs(way.x), std::abs(way.y)});
    const auto at = [&](int step) {
        return from + rounded(Vec2{1.0 * way.x, 1.0 * way.y} * (1.0 * step / steps));
    };
    const auto inked = [&](int step) {
        if (stroke == Stroke::dotted) return step % 4 == 0;
        return stroke != Stroke::dashed || step % 8 < 5;
    };
    const int pen = stroke == Stroke::thick || stroke == Stroke::dotted ? 2 : 1;
    for (int step = 0; step <= steps; ++step) {
        if (!inked(step)) continue;
        const Point start = at(step);
        while (step < steps && inked(step + 1) &&
               (at(step + 1).x == start.x || at(step + 1).y == start.y))
            ++step;
        const Point end = at(step);
        fill({std::min(start.x, end.x), std::min(start.y, end.y), std::abs(end.x - start.x) + pen,
              std::abs(end.y - start.y) + pen},
             pixel);
    }
}

void label(std::string_view text, Pixel pixel) {
    ImGui::PushStyleColor(ImGuiCol_Text, ink(pixel));
    ImGui::TextUnformatted(std::string{text}.c_str());
    ImGui::PopStyleColor();
}

bool toggle(const std::string& text, bool lit, int width) {
    if (lit) {
        ImGui::PushStyleColor(ImGuiCol_Text, ink(colour::ink));
        for (const ImGuiCol part : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(part, ink(colour::gold));
    }
    const bool pressed = ImGui::Button(text.c_str(), to_imgui({width, 0}));
    ImGui::PopStyleColor(lit ? 4 : 0);
    return pressed;
}

Rect reserve(int height) {
    const Point corner = to_point(ImGui::GetCursorScreenPos());
    const int width = to_point(ImGui::GetContentRegionAvail()).x;
    ImGui::Dummy(to_imgui({width, height}));
    return {corner.x, corner.y, width, height};
}

}  // namespace pushdown::inspector
