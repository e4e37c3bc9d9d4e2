// Things stand where the map puts them, and answer to the hero's touch. Each kind is one file in
// this folder, and one line in things.cpp.
#pragma once

#include "game/cue.hpp"
#include "game/properties.hpp"

namespace pushdown {

struct Context;
struct Thing;
struct World;

/// A thing's place in Level::things.
enum class ThingId : std::uint32_t {};

struct ThingKind {
    std::string_view name;  ///< Of its class in a map.
    Vec2 size;

    /// On each tick that the hero touches it, with how far through the tick that began, 0 to 1.
    void (*touch)(const Context& context, const Thing& thing, double time) = nullptr;

    /// What it looks like now. Nothing is drawn for an empty name.
    SpriteName (*sprite)(const World& world, const Thing& thing, ThingId id) = nullptr;

    /// In place of that, for as long as an effect that was played at its feet lasts.
    SpriteName sprite_when_used;

    /// Throws std::invalid_argument if its properties are wrong.
    void (*check)(const Thing& thing) = nullptr;

    std::span<const PropertyKind> properties;
    bool bears_hero = false;  ///< Labels then keep off it, as they do off the ground.
};

struct Thing {
    const ThingKind* kind;
    Vec2 feet;
    std::string text;  ///< What a sign says.
    Properties properties;
    Form form;

    bool operator==(const Thing&) const = default;
    bool is(const ThingKind& other) const { return kind == &other; }
    Box box() const { return Box::standing(feet, kind->size); }
};

/// Pixels; no kind is wider.
inline constexpr double widest_thing = 64;

std::span<const ThingKind* const> all_thing_kinds();

/// Those that other code has to know by name.
namespace things {
extern const ThingKind exit, checkpoint, sign, parcel, meat, ability;
}

}  // namespace pushdown
