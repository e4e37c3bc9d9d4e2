#include "attempt/replay.hpp"

#include <fmt/format.h>

#include "attempt/stage.hpp"

namespace pushdown {

std::string Replay::level() const {
    if (!script_.level) return std::string{stage_names.front()};
    const Path beside = file_.parent_path() / to_path(*script_.level);
    return !stage_number(*script_.level) && std::filesystem::is_regular_file(beside)
               ? to_text(beside)
               : *script_.level;
}

std::optional<Buttons> Replay::next(const World& world) const {
    if (world.cleared || world.tick.count >= std::ssize(script_.buttons)) return std::nullopt;
    return script_.buttons[world.tick.count];
}

bool Replay::play(World& world, const Level& level, const Tuning& tuning) const {
    const auto buttons = next(world);
    if (!buttons) return false;
    world.rules = script_.rules_after(world.tick);
    step(world, level, tuning, *buttons);
    return true;
}

std::optional<std::string> Replay::compare(const World& world) {
    const auto& checks = script_.checks;
    const auto check = std::ranges::lower_bound(checks, world.tick, {}, &Script::Check::tick);
    if (differed_ || check == checks.end()) return std::nullopt;
    differed_ = check->tick == world.tick ? check->hash != hash(world) : world.cleared;
    if (!differed_) return std::nullopt;
    const Ticks matched = check == checks.begin() ? Ticks{} : std::prev(check)->tick;
    return fmt::format(
        "{}: the game no longer matches this recording: it first differs by tick {}{}",
        to_text(file_), world.tick.count,
        matched == Ticks{} ? "" : fmt::format(" (it still matched at tick {})", matched.count));
}

}  // namespace pushdown
