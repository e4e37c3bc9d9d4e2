// Five figures, one chart, five ways of writing it.
#pragma once

#include "dojo/dojo.hpp"
#include "screens/menu.hpp"

namespace pushdown::screens {

struct Dojo {
    dojo::Dojo dojo;
    std::array<Ticks, 5> posed_at{};
    std::optional<dojo::Stray> last_stray;

    void update(Game& game);
    void draw(const Page& page) const;
};

}  // namespace pushdown::screens
