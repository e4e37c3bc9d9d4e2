#include "attempt/replay.hpp"

#include <fmt/core.h>

namespace pushdown {

std::optional<Buttons> Replay::next(const World& world) const {
    if (world.cleared || world.tick.count >= std::ssize(script_.buttons)) return std::nullopt;
    return script_.buttons[world.tick.count];
}

std::optional<std::string> Replay::compare(const World& world) {
    const auto& checks = script_.checks;
    const auto check = std::ranges::lower_bound(checks, world.tick, {}, &Script::Check::tick);
    if (differed_ || check == checks.end()) return std::nullopt;
    differed_ = check->tick == world.tick ? check->hash != hash(world) : world.cleared;
    if (!differed_) return std::nullopt;
    const Ticks matched = check == checks.begin() ? Ticks{} : std::prev(check)->tick;
    return fmt::format("the game has changed since this was recorded: it first differs by tick {}{}", world.tick.count,
                       matched == Ticks{} ? "" : fmt::format(" (it still matched at tick {})", matched.count));
}

}  // namespace pushdown
