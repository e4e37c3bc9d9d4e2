#include "attempt/keyframes.hpp"

namespace pushdown {
namespace {

std::size_t bytes_of(const auto&... lists) {
    return (std::span{lists}.size_bytes() + ...);
}

}  // namespace

std::size_t Keyframes::Frame::bytes() const {
    return sizeof(Frame) + creatures.bytes() + fixtures.bytes() +
           bytes_of(rest.rivals, rest.shots, rest.meat, rest.broken, rest.parcels,
                    rest.journal.cues, rest.journal.changes);
}

void Keyframes::add(const World& world) {
    Frame frame{{creatures_, world.creatures}, {fixtures_, world.fixtures}, world};
    frame.rest.creatures = std::vector<CreatureData>{};
    frame.rest.fixtures = std::vector<FixtureData>{};
    bytes_ += frame.bytes();
    frames_.push_back(std::move(frame));
    while (bytes_ > budget && frames_.size() > 1 &&
           world.tick - frames_[1].rest.tick >= always_kept) {
        bytes_ -= frames_.front().bytes();
        frames_.pop_front();
    }
}

void Keyframes::forget_after(Ticks tick) {
    while (frames_.back().rest.tick > tick) {
        bytes_ -= frames_.back().bytes();
        frames_.pop_back();
    }
}

void Keyframes::approach(World& world, Ticks tick) const {
    const Frame& frame = *std::prev(std::ranges::upper_bound(
        frames_, tick, {}, [](const Frame& each) { return each.rest.tick; }));
    if (frame.rest.tick <= world.tick && world.tick <= tick) return;
    world = frame.rest;
    world.creatures = frame.creatures.over(creatures_);
    world.fixtures = frame.fixtures.over(fixtures_);
}

}  // namespace pushdown
