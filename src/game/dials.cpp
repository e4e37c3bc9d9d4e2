#include "game/dials.hpp"

#include <map>

#include "game/snake_case.hpp"
#include "game/view_tuning.hpp"

namespace pushdown {

double Dial::get() const {
    return std::visit([&](const auto* value) { return *value / unit->scale; }, place);
}

void Dial::set(double amount) const {
    const double scaled = amount * unit->scale;
    if (auto* const* real = std::get_if<double*>(&place)) {
        **real = scaled;
    } else {
        *std::get<int*>(place) = (static_cast<int>(scaled * 2) + 1) / 2;  // To the nearest.
    }
}

std::vector<Dial> dials(Tuning& tuning) {
    // A program that draws nothing must still know these.
    (void)tuning.get<CameraTuning>();
    (void)tuning.get<EffectsTuning>();

    // The order in which sections add themselves is the linker's.
    static const auto sections = [] {
        constexpr std::array first{"run", "air", "jump", "dive", "spring", "hurt", "cannon"};
        std::map<std::pair<std::ptrdiff_t, std::string>, std::vector<Tuning::Slot>> all;
        for (const Tuning::Slot& slot : Tuning::slots()) {
            const std::string_view type = slot.section_type;
            const std::string name = snake_case(type.substr(0, type.rfind("Tuning")));
            all[{std::ranges::find(first, name) - first.begin(), name}].push_back(slot);
        }
        return all;
    }();
    std::vector<Dial> all;
    for (const auto& [section, slots] : sections) {
        for (const Tuning::Slot& slot : slots) {
            all.push_back(
                {section.second, slot.key, slot.unit, static_cast<double*>(tuning.at(slot))});
            if (slot.whole) all.back().place = static_cast<int*>(tuning.at(slot));
        }
    }
    return all;
}

}  // namespace pushdown
