#include <fmt/format.h>

#include <cmath>

#include "inspector/panels/parts.hpp"
#include "inspector/panels/style.hpp"
#include "inspector/search.hpp"

namespace pushdown::inspector {
namespace {

const char* format_of(const Unit& unit) {
    if (&unit == &units::speed) return "%.2f tiles/s";
    if (&unit == &units::acceleration) return "%.1f tiles/s²";
    if (&unit == &units::tiles) return "%.2f tiles";
    if (&unit == &units::pixels) return "%.1f px";
    if (&unit == &units::seconds) return "%.2f s";
    if (&unit == &units::ticks) return "%.0f ticks";
    return unit.whole ? "%.0f" : "%.2f";
}

/// Along the foot of the last slider, in place of Dear ImGui's handle, which hides the digits.
void draw_gauge(double part) {
    const Point from = to_point(ImGui::GetItemRectMin());
    const Point to = to_point(ImGui::GetItemRectMax());
    constexpr int handle = 5;
    const int length = static_cast<int>(std::clamp(part, 0.0, 1.0) * (to.x - from.x - handle));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    fill({from.x, to.y - 2, length, 2}, shade::mist);
    fill({from.x + length, to.y - 3, handle, 3}, lit ? colour::orange : colour::silver);
}

/// Returns whether the dial was turned.
bool show_dial(const Dial& dial, double saved) {
    constexpr float name_width = 140;
    const Unit& unit = *dial.unit;
    double amount = dial.get();
    ImGui::PushID(fmt::format("{}.{}", dial.section, dial.key).c_str());
    ImGui::AlignTextToFramePadding();
    label(dial.key, amount == saved ? colour::silver : colour::gold);
    ImGui::SameLine(name_width);
    ImGui::SetNextItemWidth(-1);

    // A unit's own range is far too wide for a hand. Typing reaches the rest.
    const double most =
        std::min(unit.most, std::max(saved * 2.5, unit.whole || saved == 0 ? 10 : 0.0));
    bool turned = ImGui::SliderScalar("##dial", ImGuiDataType_Double, &amount, &unit.least, &most,
                                      format_of(unit));
    draw_gauge((dial.get() - unit.least) / (most - unit.least));
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        amount = saved;
        turned = true;
    }
    ImGui::PopID();
    if (turned && !std::isnan(amount)) dial.set(std::clamp(amount, unit.least, unit.most));
    return turned;
}

}  // namespace

void Sliders::show_header(Workshop& workshop, Focus& focus) {
    const bool changed = workshop.tuning() != workshop.saved_tuning();
    ImGui::SetNextItemWidth(-168);
    ImGui::InputTextWithHint("##filter", "find", filter_.data(), filter_.size());
    ImGui::BeginDisabled(!changed);
    ImGui::SameLine();
    if (toggle("Save", changed, 80)) focus.message = workshop.save_tuning();
    ImGui::SameLine();
    if (toggle("Revert", false, 80)) workshop.retune(workshop.saved_tuning());
    ImGui::EndDisabled();
    label("Ctrl+click to type a value, right-click to revert it", shade::mist);
}

void Sliders::show(Workshop& workshop) const {
    Tuning tuning = workshop.tuning();
    Tuning saved = workshop.saved_tuning();
    const std::vector<Dial> in_file = dials(saved);
    const std::string_view wanted = filter_.data();

    std::string section;
    bool open = false;
    bool turned = false;
    for (std::size_t index = 0; const Dial& dial : dials(tuning)) {
        const double saved_amount = in_file[index++].get();
        if (!matches(dial, wanted)) continue;
        if (dial.section != section) {
            section = dial.section;
            const std::string name = wanted.empty() ? section : section + "##found";
            open = ImGui::CollapsingHeader(name.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
        }
        if (open && show_dial(dial, saved_amount)) turned = true;
    }
    if (section.empty()) label("No slider has all of those words in its name", colour::grey);
    if (turned) workshop.retune(tuning);
}

}  // namespace pushdown::inspector
