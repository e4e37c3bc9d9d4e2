#include "screens/targets.hpp"

#include <algorithm>

#include "view/canvas.hpp"

namespace pushdown::screens {

Gesture Targets::follow(const Pointing& pointing) {
    using enum Pointing::Deed;
    constexpr int rows_a_notch = 2;
    const bool inside = Rect{0, 0, screen_size.x, screen_size.y}.contains(pointing.at);
    const std::optional<Target> over = inside ? at(pointing.at) : std::nullopt;
    mouse_ = pointing.hovering ? std::optional{pointing.at} : std::nullopt;
    if (pointing.deed == press)
        hold_ = inside ? std::optional{Hold{over, pointing.at.y}} : std::nullopt;

    Gesture gesture = hold_ ? drag(*hold_, pointing.at) : Gesture{};
    if (over && (hold_ ? !hold_->dragged : pointing.hovering)) gesture.row = over->row;
    if (pointing.deed == release && hold_) {
        const auto& [first, y, dragged] = *hold_;
        if (!dragged && first && over && first->row == over->row && first->click == over->click)
            gesture.click = over->click;
        hold_.reset();
    }
    if (!inside) return gesture;
    if (pointing.deed == back) gesture.click = {Menu::back, Menu::pause};
    gesture.scroll += pointing.notches * rows_a_notch;
    gesture.stirred = pointing.deed != none || (over && pointing.hovering);
    return gesture;
}

std::optional<Target> Targets::at(Point place) const {
    const auto found = std::ranges::find_if(shown.rbegin(), shown.rend(), [&](const Target& each) {
        return each.area.contains(place);
    });
    return found == shown.rend() ? std::nullopt : std::optional{*found};
}

Gesture Targets::drag(Hold& hold, Point to) {
    if (!hold.target || hold.target->kind == Target::Kind::button) {
        const int rows = (hold.y - to.y) / row_height;
        hold.y -= rows * row_height;
        hold.dragged = hold.dragged || rows != 0;
        return {.scroll = rows};
    }
    hold.dragged = true;
    const auto share = [](int along, int length) {
        return std::clamp(along / (length - 1.0), 0.0, 1.0);
    };
    const Rect area = hold.target->area;
    if (hold.target->kind == Target::Kind::scroll_bar)
        return {.scroll_bar = share(to.y - area.y, area.height)};
    return {.row = hold.target->row, .slider = share(to.x - area.x, area.width)};
}

}  // namespace pushdown::screens
