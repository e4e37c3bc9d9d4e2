// The stages under their acts' headings, with what the player has done in each.
#pragma once

#include "screens/menu.hpp"
#include "screens/records.hpp"

namespace pushdown::screens {

/// A stage's record, set against its level as it is now.
struct Standing {
    const Stage* stage;
    std::string title;
    std::vector<bool> parcels;  ///< Whether each is collected, from left to right.
    StageRecord record;
    std::string problem;  ///< Why the stage cannot be loaded, if it cannot.
    bool read = false;    ///< Until then, only `stage` is known.

    int parcels_found() const { return static_cast<int>(std::ranges::count(parcels, true)); }
};

class StageTable {
public:
    StageTable() = default;
    StageTable(const Assets& assets, const Tuning& tuning, const Records& records,
               std::size_t rows_in_view);

    std::vector<Standing> standings;  ///< In the order of play.
    Scroll scroll;

    /// Maps are read one a tick, while the table comes into view, since all at once would miss a
    /// frame. The first is for a stage that cannot wait.
    Standing& read(std::size_t stage);
    void read_next();

    /// Scrolls to a stage and the rows on either side of it.
    void reveal(std::size_t stage);

    /// Draws the headings and the scroll bar, and has `draw_stage` draw each stage in view.
    void draw(const Page& page, Point top_left, int width,
              const std::function<void(std::size_t stage, Point top_left)>& draw_stage) const;

private:
    struct Row {
        std::size_t stage;
        bool heading;  ///< Of the act that starts with that stage.
    };

    std::vector<Row> rows_;
    std::function<Standing(const Stage&)> standing_of_;
};

}  // namespace pushdown::screens
