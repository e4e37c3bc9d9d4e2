// What the rules ask the picture, the sound and the pad to show. The world never reads these.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <string_view>

namespace pushdown {

/// The name of an asset, written "slide"_sound. Every one in the program is in `all()` from the
/// start, which is how `check` can list those that are missing.
template <class Kind>
struct AssetName {
    std::string_view text;

    auto operator<=>(const AssetName&) const = default;

    static std::set<std::string_view>& all() {
        static std::set<std::string_view> names;
        return names;
    }
};

using SoundName = AssetName<struct InSounds>;    ///< A file in assets/sounds.
using EffectName = AssetName<struct InEffects>;  ///< A tag of assets/sprites/effects.json.
using SpriteName = AssetName<struct InThings>;   ///< A tag of assets/sprites/things.json.

template <std::size_t Size>
struct Literal {
    std::array<char, Size> letters{};

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is what a string literal is.
    constexpr Literal(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }
};

template <class Name, Literal text>
struct Listed {
    static constexpr auto kept = text;
    static constexpr Name name{kept.letters.data()};
    static inline const bool in_all = Name::all().insert(name.text).second;

    static constexpr Name use() { return (void)&in_all, name; }
};

template <Literal text>
constexpr SoundName operator""_sound() {
    return Listed<SoundName, text>::use();
}

template <Literal text>
constexpr EffectName operator""_effect() {
    return Listed<EffectName, text>::use();
}

template <Literal text>
constexpr SpriteName operator""_sprite() {
    return Listed<SpriteName, text>::use();
}

/// Any part may be left out.
struct Cue {
    SoundName sound;
    EffectName effect;
    double shake = 0;    ///< Of the picture and the pad, from 0 to 1.
    double stretch = 0;  ///< Of the hero, from -1 for squashed to 1 for stretched.
    bool flash = false;  ///< Of the hero.
};

}  // namespace pushdown
