#include "attempt/tracks.hpp"

namespace pushdown {
namespace {

auto first_after(auto& track, Ticks tick) {
    return std::ranges::upper_bound(track.begin() + 1, track.end(), tick, {}, &Tracks::Mark::tick);
}

MachineId machine_that_took(const StateChange& change, const World& world) {
    if (change.fixture) return machine_of(*change.fixture, world);
    const bool of_body = change.machine == "body";
    if (!of_body && change.machine != "arms") return machine_of(change.creature.value());
    return machine_of(world, change.creature ? *courier_of(world, *change.creature) : world.hero,
                      of_body ? MachineId::body : MachineId::arms);
}

}  // namespace

MachineId machine_of(const World& world, const HeroData& courier, MachineId part) {
    if (!courier.driver) return part;
    const auto rivals_before = static_cast<std::size_t>(&courier - world.rivals.data());
    return machine_of(static_cast<CreatureId>(world.creatures.size() + 2 * rivals_before +
                                              static_cast<std::size_t>(part)));
}

Tracks::Tracks(const World& first) {
    const auto start = [&](const auto& machine) {
        Mark mark{first.tick, fsm::Op::clear, name({}), name({}), 0, {}};
        for (std::size_t level = 0; level < machine.size(); ++level)
            mark.stack[mark.depth++] = name(machine.name(level));
        tracks_.push_back({mark});
    };
    start(first.hero.body);
    start(first.hero.arms);
    for (const CreatureData& creature : first.creatures) start(creature.machine);
    for (const HeroData& rival : first.rivals) {
        start(rival.body);
        start(rival.arms);
    }
    for (const FixtureData& fixture : first.fixtures) start(fixture.machine);
}

Tracks::Name Tracks::name(std::string_view text) {
    const auto index = std::ranges::find(names_, text) - names_.begin();
    if (index == std::ssize(names_)) names_.push_back(text);
    return static_cast<Name>(index);
}

void Tracks::add(const World& world) {
    for (const StateChange& change : world.journal.changes) {
        auto& track = tracks_[static_cast<std::size_t>(machine_that_took(change, world))];
        const Mark& before = track.back();
        Mark mark{
            world.tick,   change.transition.op, name(change.cause.asker), name(change.cause.event),
            before.depth, before.stack};
        if (mark.op == fsm::Op::push) ++mark.depth;
        if (mark.op == fsm::Op::pop) --mark.depth;
        if (mark.op == fsm::Op::clear) mark.depth = 1;
        mark.stack[mark.depth - 1] = name(change.transition.to);
        track.push_back(mark);
    }
}

void Tracks::forget_after(Ticks tick) {
    for (auto& track : tracks_) track.erase(first_after(track, tick), track.end());
}

void Tracks::forget_before(Ticks tick) {
    for (auto& track : tracks_) track.erase(track.begin(), first_after(track, tick) - 1);
}

std::span<const Tracks::Mark> Tracks::between(MachineId machine, Ticks first, Ticks last) const {
    const auto& track = tracks_[static_cast<std::size_t>(machine)];
    return {first_after(track, first) - 1, first_after(track, last)};
}

std::vector<fsm::Edge> Tracks::last_taken(MachineId machine, Ticks tick) const {
    const Ticks when = between(machine, tick, tick).front().tick;
    std::vector<fsm::Edge> taken;
    for (const Mark& mark : between(machine, when - Ticks{1}, when))
        if (mark.tick == when && !text(mark.asker).empty())
            taken.push_back(fsm::edge_of({mark.op, {}, text(mark.top())},
                                         {text(mark.asker), text(mark.event)}));
    return taken;
}

std::size_t Tracks::bytes() const {
    std::size_t marks = 0;
    for (const auto& track : tracks_) marks += track.capacity();
    return marks * sizeof(Mark);
}

}  // namespace pushdown
