#include "formats/dial_turn.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pushdown {
namespace {

struct DialLabel {
    std::string name;
    const Unit* unit;
};

const std::vector<DialLabel>& dial_labels() {
    static const std::vector<DialLabel> labels = [] {
        Tuning any;
        std::vector<DialLabel> all;
        for (const Dial& dial : dials(any))
            all.push_back({fmt::format("{}.{}", dial.section, dial.key), dial.unit});
        return all;
    }();
    return labels;
}

/// Dividing by a unit's scale can miss, by one bit, the amount that was multiplied by it.
double exact_amount(const Dial& dial) {
    const double rough = dial.get();
    double* const* real = std::get_if<double*>(&dial.place);
    if (real == nullptr) return rough;

    const auto fault = [&](double amount) {
        return std::pair{amount * dial.unit->scale != **real, fmt::format("{}", amount).size()};
    };
    constexpr double most = std::numeric_limits<double>::max();
    const std::array candidates{rough, std::nextafter(rough, 0.0), std::nextafter(rough, most)};
    return *std::ranges::min_element(candidates, {}, fault);
}

}  // namespace

const std::string& dial_name(std::size_t dial) {
    return dial_labels().at(dial).name;
}

std::optional<std::size_t> dial_named(std::string_view name) {
    const auto& labels = dial_labels();
    const auto found = std::ranges::find(labels, name, &DialLabel::name);
    if (found == labels.end()) return std::nullopt;
    return static_cast<std::size_t>(found - labels.begin());
}

std::optional<std::string> range_error(DialTurn turn) {
    const auto& [name, unit] = dial_labels().at(turn.dial);
    const bool in_range = turn.amount >= unit->least && turn.amount <= unit->most;
    if (in_range && (!unit->whole || turn.amount == std::floor(turn.amount))) return std::nullopt;
    return fmt::format("{} must be a {}number from {} to {} ({})", name,
                       unit->whole ? "whole " : "", unit->least, unit->most, unit->name);
}

std::vector<DialTurn> turns_of(Tuning tuning) {
    std::vector<DialTurn> turns;
    for (const Dial& dial : dials(tuning)) turns.push_back({turns.size(), exact_amount(dial)});
    return turns;
}

std::vector<DialTurn> turns_beyond(std::span<const DialTurn> base, const Tuning& tuning) {
    std::vector<DialTurn> turns = turns_of(tuning);
    std::erase_if(turns,
                  [&](DialTurn turn) { return std::ranges::find(base, turn) != base.end(); });
    return turns;
}

Tuning retuned(Tuning tuning, std::span<const DialTurn> turns) {
    const std::vector<Dial> all = dials(tuning);
    for (const DialTurn turn : turns) all.at(turn.dial).set(turn.amount);
    return tuning;
}

}  // namespace pushdown
