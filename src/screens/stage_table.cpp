#include "screens/stage_table.hpp"

#include <fmt/format.h>

namespace pushdown::screens {
namespace {

Standing standing_of(const Stage& stage, StageRecord record, const Assets& assets,
                     const Tuning& tuning) {
    try {
        const Level level = read_map(assets.level(stage.name), assets).level;
        if (record.course && record.course != fingerprint(level, tuning)) {
            record.best_time.reset();
            record.fewest_hits.reset();
        }
        std::vector<bool> parcels;
        for (const ObjectId id : parcel_ids(level)) parcels.push_back(record.parcels.contains(id));
        return {&stage, level.title, parcels, record};
    } catch (const FileError& error) {
        return {&stage, stage.name, {}, record, error.what()};
    }
}

}  // namespace

StageTable::StageTable(const Assets& assets, const Tuning& tuning, const Records& records,
                       std::size_t rows_in_view)
    : standing_of_([&assets, &tuning, &records](const Stage& stage) {
          return standing_of(stage, records.of(stage), assets, tuning);
      }) {
    for (const Stage& stage : assets.stages) {
        if (standings.empty() || standings.back().stage->act != stage.act)
            rows_.push_back({standings.size(), true});
        rows_.push_back({standings.size(), false});
        standings.push_back({&stage});
    }
    scroll = {rows_.size(), rows_in_view};
}

Standing& StageTable::read(std::size_t stage) {
    Standing& standing = standings[stage];
    if (!standing.read) standing = standing_of_(*standing.stage);
    standing.read = true;
    return standing;
}

void StageTable::read_next() {
    // Those in view come first.
    for (const std::size_t first : {rows_[scroll.first].stage, std::size_t{0}}) {
        for (std::size_t stage = first; stage < standings.size(); ++stage) {
            if (standings[stage].read) continue;
            read(stage);
            return;
        }
    }
}

void StageTable::reveal(std::size_t stage) {
    const auto after = std::ranges::upper_bound(rows_, stage, {}, &Row::stage) - rows_.begin();
    scroll.reveal(after);
    scroll.reveal(after - 2);
}

void StageTable::draw(const Page& page, Point top_left, int width,
                      const std::function<void(std::size_t, Point)>& draw_stage) const {
    draw_scroll_bar(page, scroll, top_left + Point{width + 2, 0});
    for (std::size_t index = scroll.first; index < scroll.end(); ++index) {
        const auto [stage, heading] = rows_[index];
        if (heading) {
            const std::string act = fmt::format("Act {}", standings[stage].stage->act);
            const int indent = page.width(act) + 9;
            page.write(act, top_left + Point{4, 3}, {colour::cyan});
            page.canvas.fill({top_left.x + indent, top_left.y + 7, width - indent - 2, 1},
                             colour::slate);
        } else {
            draw_stage(stage, top_left);
        }
        top_left.y += row_height;
    }
}

}  // namespace pushdown::screens
