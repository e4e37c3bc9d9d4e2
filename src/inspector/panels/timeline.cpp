#include <fmt/format.h>

#include <bit>
#include <cmath>

#include "inspector/panels/parts.hpp"
#include "inspector/panels/style.hpp"

namespace pushdown::inspector {
namespace {

constexpr int name_width = 48;
constexpr int button_height = 11;
constexpr int machine_height = 24;
constexpr int lanes_height = 116;  // Buttons have what the machines leave of it.

/// A span of ticks across an area. A tick's slot ends at that tick's x.
struct Scale {
    Rect area;
    double left;
    double zoom;

    int x(Ticks tick) const {
        const double offset = std::floor(tick.count * zoom) - std::floor(left * zoom);
        return area.x + static_cast<int>(std::clamp(offset, 0.0, 1.0 * area.width));
    }
    Ticks tick(int x) const { return {static_cast<int>(std::lround(left + (x - area.x) / zoom))}; }
    Ticks first() const { return std::max(Ticks{}, tick(area.x) - Ticks{1}); }
    Ticks last() const { return tick(area.x + area.width) + Ticks{1}; }
};

/// A state keeps its colour, from its name.
Pixel colour_of(std::string_view state) {
    constexpr std::array<Pixel, 11> colours{0xff8fcb5a, 0xfffcb94d, 0xffe0737f, 0xff7fe6e6,
                                            0xffd9a066, 0xff3a9fd6, 0xfff7a88f, 0xfff57d3d,
                                            0xffbfb9d4, 0xfffdeb9a, 0xffe04fd0};
    static const std::vector<Chart> charts = world_charts();
    for (const Chart& chart : charts) {
        const auto index =
            std::ranges::find(chart.states, state, &fsm::Node::name) - chart.states.begin();
        if (index == 0) return colour::grey;
        if (index < std::ssize(chart.states)) return colours[(index - 1) % colours.size()];
    }
    return colour::grey;
}

/// There are more buttons than lanes, so those held nearest to the playhead come first.
Buttons buttons_with_lanes(const Attempt& attempt, const Scale& scale, int button_lanes) {
    Buttons chosen;
    const auto offer = [&](Buttons offered) {
        for (const Button button : all_buttons)
            if (offered.has(button) && std::popcount(chosen.bits) < button_lanes)
                chosen.add(button);
    };
    const Ticks now = attempt.world().tick;
    for (Ticks away; away < scale.last() - scale.first(); ++away)
        for (const Ticks tick : {now - away - Ticks{1}, now + away})
            if (tick >= scale.first() && tick < scale.last())
                offer(attempt.buttons_after(tick).value_or(Buttons{}));
    for (const Button button : all_buttons) offer({button});
    return chosen;
}

void draw_button_lane(const Attempt& attempt, Button button, const Scale& scale, int y) {
    write({scale.area.x - name_width, y - 2}, name(button).substr(0, name_width / letter.x),
          colour::grey);
    fill({scale.area.x, y + button_height / 2, scale.area.width, 1}, shade::dusk);
    const auto held = [&](Ticks tick) {
        return attempt.buttons_after(tick).value_or(Buttons{}).has(button);
    };
    for (Ticks tick = scale.first(); tick < scale.last(); ++tick) {
        if (!held(tick)) continue;
        const Ticks start = tick;
        while (tick < scale.last() && held(tick)) ++tick;
        const int width = std::max(1, scale.x(tick) - scale.x(start));
        const bool now = start < attempt.world().tick && attempt.world().tick <= tick;
        if (scale.x(tick) > scale.area.x && scale.x(start) < scale.area.x + scale.area.width)
            fill({scale.x(start), y + 2, width, button_height - 4},
                 now ? colour::white : colour::grey);
    }
}

/// The top state is a named bar, and each state paused beneath it a strip.
void draw_machine_lane(const Attempt& attempt, const MachineReadout& machine, const Scale& scale,
                       int y) {
    const Tracks& tracks = attempt.tracks();
    write({scale.area.x - name_width, y + 5}, machine.name.substr(0, 6), colour::silver);
    const auto marks = tracks.between(machine.id, scale.first(), scale.last() + Ticks{1});
    for (std::size_t index = 0; index < marks.size(); ++index) {
        const Tracks::Mark& mark = marks[index];
        const bool latest = index + 1 == marks.size();
        const int left = scale.x(std::max(mark.tick - Ticks{1}, attempt.first()));
        const int width =
            scale.x(latest ? attempt.last() : marks[index + 1].tick - Ticks{1}) - left;
        int bottom = y + machine_height - 3;
        for (int level = 0; level + 1 < mark.depth; ++level, bottom -= 3)
            fill({left, bottom - 2, width, 2}, colour_of(tracks.text(mark.stack[level])));

        const std::string_view state = tracks.text(mark.top());
        fill({left, y, width - (width > 2 ? 1 : 0), bottom - y}, colour_of(state));
        const auto fits = static_cast<std::size_t>(std::max(0, width - 3) / letter.x);
        write({left + 2, y + (bottom - y - letter.y) / 2}, state.substr(0, fits), colour::ink);
    }
}

void draw_seconds(const Scale& scale) {
    const int every = ticks_per_second * (scale.zoom < 1 ? 5 : 1);
    for (int tick = scale.first().count / every * every; tick < scale.last().count; tick += every) {
        const int x = scale.x({tick});
        if (x <= scale.area.x || x >= scale.area.x + scale.area.width) continue;
        const int second = tick / ticks_per_second;
        fill({x, scale.area.y + 2, 1, scale.area.height - 2}, shade::dusk);
        write({x + 3, scale.area.y - 1}, fmt::format("{}:{:02}", second / 60, second % 60),
              shade::mist);
    }
}

/// Takes the next `height` pixels of the panel, less the lanes' names, as something to drag on.
Rect reserve_handle(const char* id, int height) {
    const Point corner = to_point(ImGui::GetCursorScreenPos()) + Point{name_width, 0};
    const int width = std::max(1, to_point(ImGui::GetContentRegionAvail()).x - name_width);
    ImGui::SetCursorScreenPos(to_imgui(corner));
    ImGui::InvisibleButton(id, to_imgui({width, height}));
    return {corner.x, corner.y, width, height};
}

void draw_overview(const Attempt& attempt, const Scale& whole, const Scale& part) {
    const Rect& area = whole.area;
    const int now = whole.x(attempt.world().tick);
    write({area.x - name_width, area.y}, "rewind", colour::silver);
    fill({area.x, area.y + 4, now - area.x, 6}, shade::mist);
    fill({now, area.y + 4, area.x + area.width - now, 6}, shade::dusk);
    const int from = whole.x(part.first());
    fill({from, area.y + 12, whole.x(part.last()) - from, 1}, colour::grey);
    fill({now - 2, area.y, 5, area.height}, colour::gold);
}

}  // namespace

std::optional<Ticks> Timeline::show(const Readout& readout, const Attempt& attempt) {
    const int mouse = to_point(ImGui::GetMousePos()).x;
    const Ticks now = attempt.world().tick;
    std::optional<Ticks> wanted;

    const Rect bar = reserve_handle("all", 14);
    const int length = std::max(1, (attempt.last() - attempt.first()).count);
    const Scale whole{bar, 1.0 * attempt.first().count, 1.0 * bar.width / length};
    const bool jumping = ImGui::IsItemActive();
    if (jumping) wanted = whole.tick(std::clamp(mouse, bar.x, bar.x + bar.width));

    const Rect area = reserve_handle("lanes", letter.y + lanes_height + 4);
    if (ImGui::IsItemHovered() && ImGui::GetIO().MouseWheel != 0) {
        const double before = zoom_;
        zoom_ = std::clamp(zoom_ * (ImGui::GetIO().MouseWheel > 0 ? 2 : 0.5), 0.5, 16.0);
        left_ = now.count - (now.count - left_) * before / zoom_;
    }
    // The lanes stand still until the playhead nears an edge, so a drag past one scrolls them.
    const double span = area.width / zoom_;
    if (jumping) left_ = now.count - span / 2;
    left_ = std::clamp(left_, now.count - span * 0.97, now.count - span * 0.03);
    left_ = std::max(left_, 1.0 * attempt.first().count);
    const Scale scale{area, left_, zoom_};
    if (ImGui::IsItemActive()) wanted = scale.tick(std::clamp(mouse, area.x, area.x + area.width));

    draw_overview(attempt, whole, scale);
    draw_seconds(scale);
    int y = area.y + letter.y;
    const std::vector machines = machines_with_lanes(readout);
    const int room = lanes_height - static_cast<int>(machines.size()) * machine_height;
    const Buttons shown = buttons_with_lanes(attempt, scale, room / button_height);
    for (const Button button : all_buttons) {
        if (!shown.has(button)) continue;
        draw_button_lane(attempt, button, scale, y);
        y += button_height;
    }
    y += 4;
    for (const MachineReadout& machine : machines) {
        draw_machine_lane(attempt, machine, scale, y);
        y += machine_height;
    }
    fill({scale.x(now) - 1, area.y, 3, area.height}, colour::ink);
    fill({scale.x(now), area.y, 1, area.height}, colour::gold);
    triangle({scale.x(now) + 0.5, area.y + 8.0}, {0, 1}, 8, colour::gold);
    return wanted;
}

}  // namespace pushdown::inspector
