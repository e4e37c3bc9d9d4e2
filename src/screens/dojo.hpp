// Five figures, one chart, five ways of writing it.
#pragma once

#include "dojo/dojo.hpp"
#include "screens/menu.hpp"
#include "screens/parents.hpp"

namespace pushdown::screens {

struct Dojo : fsm::Within<Pushed> {
    struct Needs {
        MenuControls& menu;
        Audio& audio;
        const Input& input;
    };

    static Buttons touch_buttons(NoNeeds) { return {Button::jump, Button::down}; }

    dojo::Dojo dojo;
    std::array<Ticks, 5> posed_at{};
    dojo::Pose came_from = dojo::Pose::stand;  ///< The chart's state before this one.
    std::optional<dojo::Stray> last_stray;

    void update(Needs needs);
    void draw(const Page& page, NoNeeds) const;

    /// The line under the heading: what to try, or the mistake that was just made.
    std::string commentary() const;

private:
    const dojo::Stray* fresh_stray() const;
    void draw_shared_chart(const Page& page) const;
    void draw_pupil(const Page& page, std::size_t index) const;
};

}  // namespace pushdown::screens
