#include "game/dials.hpp"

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
    std::vector<Dial> all;
    for_each_field(tuning, [&](std::string_view section, auto& values) {
        for_each_field(values, [&]<class Value>(std::string_view key, Value& value) {
            if constexpr (std::is_base_of_v<Ticks, Value>) {
                all.push_back({section, key, &Value::unit, &value.count});
            } else {
                all.push_back({section, key, &Value::unit, &value.value});
            }
        });
    });
    return all;
}

bool operator==(const Tuning& one, const Tuning& other) {
    const auto values = [](const auto&... section) { return std::tuple{section.fields()...}; };
    return std::apply(values, one.fields()) == std::apply(values, other.fields());
}

}  // namespace pushdown
