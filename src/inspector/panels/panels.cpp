// Fills each part of the layout with its panels.
#include "inspector/panels.hpp"

#include <fmt/format.h>

#include "inspector/panels/parts.hpp"
#include "inspector/panels/surface.hpp"
#include "inspector/solving.hpp"

namespace pushdown::inspector {
namespace {

constexpr int bar_height = Layout::bar_height;
constexpr ImGuiWindowFlags fixed =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Cuts a strip off the top, and leaves a dark line under it.
Rect cut(Rect& area, int height, int gap = 1) {
    const Rect strip{area.x, area.y, area.width, std::clamp(area.height, 1, height - gap)};
    area.y += height;
    area.height = std::max(1, area.height - height);
    return strip;
}

/// The least window has no room for the keys' names.
bool tool(int key, std::string_view name, bool lit = false) {
    const bool narrow = ImGui::GetIO().DisplaySize.x < 2 * Layout::side_width;
    const bool pressed =
        toggle(fmt::format("{}{}###{}", narrow ? "" : fmt::format("F{} ", key), name, key), lit);
    ImGui::SameLine();
    return pressed;
}

// A button is greyed out only where its key does nothing.
void show_time_tools(Workshop& workshop) {
    const screens::LiveAttempt* live = workshop.in_play();
    ImGui::BeginDisabled(live == nullptr);
    if (tool(2, "Pause", workshop.paused())) workshop.set_paused(!workshop.paused());
    ImGui::PushButtonRepeat(true);
    if (tool(3, "Back") && live != nullptr) workshop.seek(live->attempt.world().tick - Ticks{1});
    if (tool(4, "Step")) workshop.step();
    ImGui::PopButtonRepeat();
    ImGui::EndDisabled();
    const int slowness = workshop.slowness();
    if (tool(5, slowness > 1 ? fmt::format("1/{} ", slowness) : "Slow", slowness > 1))
        workshop.slow_down();
}

void show_other_tools(Workshop& workshop, Focus& focus) {
    if (tool(6, "Boxes", focus.boxes)) focus.boxes = !focus.boxes;
    const bool fits =
        to_point(ImGui::GetContentRegionAvail()).x > width_of("F7 Save recording   F8 Solve ");
    if (tool(7, fits ? "Save recording" : "Save")) focus.message = workshop.save_recording();
}

void show_solve_tool(Workshop& workshop) {
    ImGui::BeginDisabled(workshop.in_play() == nullptr);
    if (tool(8, "Solve", workshop.solving() != nullptr)) workshop.switch_solving();
    ImGui::EndDisabled();
}

void show_clock(Ticks now) {
    const Rect line = reserve(letter.y);
    const std::string text = fmt::format("tick {}  {}", now.count, screens::format_time(now));
    write({line.x + line.width - width_of(text), line.y + 3}, text, colour::white);
}

std::string advice(const Workshop& workshop) {
    const screens::LiveAttempt* live = workshop.in_play();
    if (workshop.screens().machine().is<screens::Results>())
        return "The stage is over. F7 saves its recording, and F1 closes the inspector.";
    if (live == nullptr)
        return "Start a stage to pause, rewind and tune it. F1 closes the inspector.";
    if (const Solving* solving = workshop.solving()) return solving->status();
    const bool past = live->attempt.buttons_after(live->attempt.world().tick).has_value();
    if (past && workshop.paused())
        return "The gold path is where the recorded buttons lead: move a slider to bend it. F2 "
               "plays on.";
    if (past) return "Playing the recorded buttons: press one of your own to take over.";
    return "Drag the timeline to rewind; its wheel zooms. Shift+F3 and Shift+F4 go by seconds. F1 "
           "closes.";
}

class ImGuiPanels final : public Panels {
public:
    explicit ImGuiPanels(SDL_Window* window) : surface_(window) {}

    void feed(const SDL_Event& event) override { surface_.feed(event); }
    bool typing() const override { return ImGui::GetIO().WantTextInput; }
    void draw() override { surface_.draw(); }

    Frame lay_out(Workshop& workshop, Focus& focus) override {
        const Layout& layout = surface_.begin_frame();
        const Rect picture = layout.picture;
        Frame frame{picture};
        const Point mouse = surface_.mouse() - Point{picture.x, picture.y};
        const int zoom = picture.width / screen_size.x;
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
            Rect{mouse.x, mouse.y, 1, 1}.fits_in({picture.width, picture.height}))
            frame.click = Point{mouse.x / zoom, mouse.y / zoom};

        if (const auto& live = workshop.screens().game.attempts.live) {
            show_time(layout.time, live->attempt, workshop, focus);
            const Readout readout = read_out(live->attempt.world(), focus);
            show_state(layout.state, readout);
            show_detail(layout.detail, readout, live->attempt, workshop, focus);
        }
        return frame;
    }

private:
    void show_time(Rect area, const Attempt& attempt, Workshop& workshop, Focus& focus) {
        const bool one_row = area.width >= Layout::one_row_width;
        if (!one_row) {
            surface_.panel(
                "time tools", cut(area, bar_height - 2, 0),
                [&] {
                    show_time_tools(workshop);
                    show_solve_tool(workshop);
                },
                fixed);
        }
        // The clock has a panel of its own, so that the tools are not drawn again each tick.
        constexpr int clock_width = 156;
        Rect tools = cut(area, bar_height, 0);
        tools.width = std::max(1, tools.width - clock_width);
        surface_.panel(
            "clock", {tools.x + tools.width, tools.y, clock_width, tools.height},
            [&] { show_clock(attempt.world().tick); }, fixed);
        surface_.panel(
            "tools", tools,
            [&] {
                if (one_row) show_time_tools(workshop);
                show_other_tools(workshop, focus);
                if (one_row) show_solve_tool(workshop);
            },
            fixed);

        surface_.panel(
            "timeline", cut(area, Layout::timeline_height),
            [&] {
                if (const auto tick = timeline_.show(read_out(attempt.world(), focus), attempt))
                    workshop.seek(*tick);
            },
            fixed);
        surface_.panel("advice", area, [&] { show_advice(workshop, focus); }, fixed);
    }

    void show_advice(const Workshop& workshop, Focus& focus) {
        constexpr double message_seconds = 12;
        if (!focus.message.empty()) {
            message_ = std::exchange(focus.message, {});
            message_end_ = ImGui::GetTime() + message_seconds;
        }
        const bool news = ImGui::GetTime() < message_end_;
        const std::string text = news ? message_ : advice(workshop);
        const bool two_lines = text.find('\n') != std::string::npos ||
                               width_of(text) > to_point(ImGui::GetContentRegionAvail()).x;
        ImGui::SetCursorPosY(two_lines ? 1 : 7);
        ImGui::PushTextWrapPos();
        label(text, news ? colour::gold : colour::grey);
        ImGui::PopTextWrapPos();
    }

    void show_state(Rect area, const Readout& readout) {
        surface_.panel("vitals", cut(area, 52), [&] { show_vitals(readout); }, fixed);

        Rect stack = cut(area, area.height);
        const int right = stack.x + stack.width;
        for (const MachineReadout& machine : readout.machines) {
            // Each takes half of what is left, since the first has the most to show.
            const bool last = &machine == &readout.machines.back();
            stack.width = std::max(1, (right - stack.x) / (last ? 1 : 2));
            surface_.panel(fmt::format("{} stack", machine.name).c_str(), stack,
                           [&] { show_stack(machine); });
            stack.x += stack.width;
        }
    }

    void show_detail(Rect area, const Readout& readout, const Attempt& attempt, Workshop& workshop,
                     Focus& focus) {
        surface_.panel(
            "tabs", cut(area, focus.tuning ? bar_height + 38 : bar_height, 0),
            [&] {
                const int half = to_point(ImGui::GetContentRegionAvail()).x / 2 - 2;
                if (toggle("Chart", !focus.tuning, half)) focus.tuning = false;
                ImGui::SameLine();
                if (toggle("Tuning", focus.tuning, half)) focus.tuning = true;
                if (focus.tuning) sliders_.show_header(workshop, focus);
            },
            fixed);
        if (focus.tuning) {
            surface_.panel("sliders", area, [&] { sliders_.show(workshop); });
        } else {
            surface_.panel("charts", area, [&] { charts_.show(readout, attempt, workshop); });
        }
    }

    Surface surface_;
    Timeline timeline_;
    Charts charts_;
    Sliders sliders_;
    std::string message_;
    double message_end_ = 0;
};

}  // namespace

std::unique_ptr<Panels> Panels::open(SDL_Window* window) {
    return std::make_unique<ImGuiPanels>(window);
}

}  // namespace pushdown::inspector
