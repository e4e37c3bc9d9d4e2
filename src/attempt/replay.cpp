#include "attempt/replay.hpp"

#include <fmt/format.h>

#include "attempt/stage.hpp"
#include "formats/link.hpp"
#include "formats/text.hpp"
#include "game/observable_hash.hpp"

namespace pushdown {

Replay Replay::from_link(std::string_view link, const Assets& assets) {
    Script run = parse_link(link);
    run.level = assets.built_in_level(*run.level);
    if (!run.level) throw BadLink{"This link is to a stage that this game does not have."};
    return {std::move(run), "the link"};
}

Replay Replay::open(const Path& source, const Assets& assets) {
    return names_link(source) ? from_link(to_text(source), assets) : read(source);
}

bool Replay::names_link(const Path& source) {
    std::error_code no_name_for_a_file;
    return !exists(source, no_name_for_a_file) && is_link(to_text(source));
}

std::string Replay::level(const Assets& assets) const {
    if (!script_.level) return assets.stages.front().name;
    if (assets.built_in_level(*script_.level)) return *script_.level;
    const Path folder = file_.parent_path();
    const Path named = to_path(*script_.level);
    for (const Path& file :
         {folder / named, named, folder / written_path(*script_.level).filename()})
        if (std::error_code unknown; is_regular_file(file, unknown)) return to_text(file);
    return *script_.level;
}

std::vector<DialTurn> Replay::take_turns(Ticks now) {
    const bool rewound = now < untuned_;
    const Ticks first = rewound ? Ticks{} : untuned_;
    untuned_ = now + Ticks{1};
    return script_.turns_after(first, now);
}

void Replay::drop_tuning() {
    script_.base = Script::Base::assets;
    script_.tunes.clear();
}

std::optional<std::string> Replay::compare(const World& world) {
    const auto& checks = script_.checks;
    const auto check = std::ranges::lower_bound(checks, world.tick, {}, &Script::Check::tick);
    if (differed_ || check == checks.end() || script_.has_outdated_checks()) return std::nullopt;
    differed_ = check->tick == world.tick ? check->hash != observable_hash(world) : world.cleared;
    if (!differed_) return std::nullopt;
    const Ticks matched = check == checks.begin() ? Ticks{} : std::prev(check)->tick;
    return fmt::format(
        "{}: the game no longer matches this recording: it first differs by tick {}{}",
        to_text(file_), world.tick.count,
        matched == Ticks{} ? "" : fmt::format(" (it still matched at tick {})", matched.count));
}

}  // namespace pushdown
