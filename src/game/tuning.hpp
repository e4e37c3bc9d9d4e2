// The numbers of assets/tuning.toml, which holds their values and says what each one means.
//
// A section is a struct beside the code that reads it, named for its heading: [shield_bearer] is
// ShieldBearerTuning. Reading one anywhere in the program adds it, so there is no list of them, and
// a new number rebuilds only the files that can see it.
#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <vector>

#include "fsm/name.hpp"
#include "game/units.hpp"

namespace pushdown {

class Tuning {
public:
    /// Where one number lies in every Tuning.
    struct Slot {
        std::string_view section_type;
        std::string_view key;
        const Unit* unit;
        std::size_t offset;
        bool whole;  ///< An int, and not a double.
    };

    template <class Section>
    const Section& get() const {
        return *reinterpret_cast<const Section*>(&bytes_[offset_of<Section>]);
    }

    template <class Section>
    Section& get() {
        return *reinterpret_cast<Section*>(&bytes_[offset_of<Section>]);
    }

    static std::vector<Slot>& slots();
    void* at(const Slot& slot) { return &bytes_.at(slot.offset); }

    bool operator==(const Tuning&) const = default;

private:
    static constexpr std::size_t room = 4096;

    template <class Section>
    static const std::size_t offset_of;

    /// Gives the offset of that many bytes that no section has yet.
    static std::size_t claim(std::size_t size);

    template <class Section>
    static std::size_t add_section() {
        static_assert(fsm::name_of<Section>.ends_with("Tuning"),
                      "name a section of the tuning for its heading: [slide] is SlideTuning");
        const std::size_t start = claim(sizeof(Section));
        const Section sample{};
        for_each_field(sample, [&]<class Value>(std::string_view key, const Value& value) {
            const auto within =
                reinterpret_cast<const char*>(&value) - reinterpret_cast<const char*>(&sample);
            slots().push_back({fsm::name_of<Section>, key, &Value::unit, start + within,
                               sizeof(Value) == sizeof(int)});
        });
        return start;
    }

    alignas(double) std::array<std::byte, room> bytes_{};
};

template <class Section>
inline const std::size_t Tuning::offset_of = add_section<Section>();

}  // namespace pushdown
