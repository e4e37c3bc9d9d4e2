#include "attempt/keyframes.hpp"

namespace pushdown {
namespace {

/// Padding can make equal creatures differ here, which only costs a copy.
bool same_bytes(const CreatureData& one, const CreatureData& other) {
    static_assert(std::is_trivially_copyable_v<CreatureData>);
    return std::ranges::equal(std::as_bytes(std::span{&one, 1}),
                              std::as_bytes(std::span{&other, 1}));
}

std::size_t bytes_of(const auto&... lists) {
    return (std::span{lists}.size_bytes() + ...);
}

}  // namespace

std::size_t Keyframes::Frame::unshared_bytes() const {
    const auto own =
        std::ranges::count_if(creatures, [](const auto& each) { return each.use_count() == 1; });
    return sizeof(Frame) + own * sizeof(CreatureData) +
           bytes_of(creatures, rest.rivals, rest.fixtures, rest.shots, rest.meat, rest.broken,
                    rest.parcels, rest.journal.cues, rest.journal.changes);
}

void Keyframes::add(const World& world) {
    Frame frame{world, {}};
    frame.rest.creatures = std::vector<CreatureData>{};
    frame.creatures.reserve(world.creatures.size());
    for (const CreatureData& creature : world.creatures) {
        auto before = frames_.empty() ? nullptr : frames_.back().creatures[frame.creatures.size()];
        const bool unchanged = before && same_bytes(*before, creature);
        frame.creatures.push_back(unchanged ? before
                                            : std::make_shared<const CreatureData>(creature));
    }
    bytes_ += frame.unshared_bytes();
    frames_.push_back(std::move(frame));
    while (bytes_ > budget && frames_.size() > fewest) drop(least_missed());
}

std::size_t Keyframes::least_missed() const {
    const auto age = [&](std::size_t index) {
        return frames_.back().rest.tick - frames_[index].rest.tick;
    };
    if (age(1) >= always_kept) return 0;

    // The gap that dropping it would leave, weighed so that the last minute keeps the most.
    const auto loss = [&](std::size_t index) {
        return (age(index - 1) - age(index + 1)).seconds() / (age(index).seconds() + 60);
    };
    std::size_t least = 1;
    for (std::size_t index = 2; index + 1 < frames_.size(); ++index)
        if (loss(index) < loss(least)) least = index;
    return least;
}

void Keyframes::drop(std::size_t index) {
    bytes_ -= frames_[index].unshared_bytes();
    frames_.erase(frames_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Keyframes::forget_after(Ticks tick) {
    while (frames_.back().rest.tick > tick) drop(frames_.size() - 1);
}

void Keyframes::approach(World& world, Ticks tick) const {
    const Frame& frame = *std::prev(std::ranges::upper_bound(
        frames_, tick, {}, [](const Frame& each) { return each.rest.tick; }));
    if (frame.rest.tick <= world.tick && world.tick <= tick) return;
    world = frame.rest;
    for (const auto& creature : frame.creatures) world.creatures.push_back(*creature);
}

}  // namespace pushdown
