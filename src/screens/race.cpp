#include "screens/race.hpp"

#include "screens/menu.hpp"

namespace pushdown::screens {

Race::Race(std::string_view name, Ghost ghost, const Art& art, const Attempt& player)
    : name_(name), ghost_(std::move(ghost)), view_(art) {
    cut(player);
}

Subject Race::subject() const {
    const Attempt& attempt = ghost_.attempt();
    return {attempt.world(), attempt.level(), attempt.tuning()};
}

void Race::cut(const Attempt& player) {
    ghost_.go_to(player.world().tick);
    view_.cut(subject());
}

void Race::follow(const Attempt& player) {
    const World& world = player.world();
    ghost_.go_to(world.tick);
    if (ghost_world().journal.played("respawn"_sound)) view_.cut(subject());
    view_.follow(subject());

    // After a rewind, the player may have made another future.
    std::erase_if(checkpoints_, [&](const auto& touch) {
        return touch.second > player.last() || touch.second == world.tick;
    });
    if (world.checkpoint && world.journal.played("checkpoint"_sound))
        checkpoints_.try_emplace(*world.checkpoint, world.tick);
}

std::optional<Apparition> Race::apparition(const World& player) const {
    constexpr Ticks fading_time{20};
    const Ticks over_for = player.tick - ghost_world().tick;
    if (player.cleared || over_for < Ticks{} || over_for >= fading_time) return std::nullopt;
    return Apparition{subject(), view_, 1 - 1.0 * over_for.count / fading_time.count,
                      over_for > Ticks{}};
}

std::optional<Ticks> Race::split(const World& player) const {
    constexpr Ticks showing_time{3 * ticks_per_second};
    const Rehearsal& ghost = ghost_.rehearsal();
    if (player.cleared)
        return ghost.finish ? std::optional{player.tick - *ghost.finish} : std::nullopt;
    if (!player.checkpoint) return std::nullopt;
    const auto mine = checkpoints_.find(*player.checkpoint);
    const auto theirs = ghost.checkpoints.find(*player.checkpoint);
    if (mine == checkpoints_.end() || theirs == ghost.checkpoints.end() ||
        player.tick - mine->second >= showing_time)
        return std::nullopt;
    return mine->second - theirs->second;
}

std::string format_split(Ticks lost) {
    std::string time = format_time(Ticks{std::abs(lost.count)});
    for (const std::string_view nothing : {"0:0", "0:"})
        if (time.starts_with(nothing)) time.erase(0, nothing.size());
    if (lost == Ticks{}) return time;
    return (lost < Ticks{} ? '-' : '+') + time;
}

Pixel split_colour(Ticks lost) {
    if (lost == Ticks{}) return colour::white;
    return lost < Ticks{} ? colour::green : colour::orange;
}

}  // namespace pushdown::screens
