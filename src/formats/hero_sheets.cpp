#include "formats/hero_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

/// Reading a sheet whole takes longer than all else that `sim` does to start.
bool may_have_stance_slices(const Path& file) {
    if (std::error_code unknown; !is_regular_file(file, unknown)) return false;
    const std::string text = read_file(file, limits::sheet_bytes);
    const std::string slices =
        lower_case(std::string_view{text}.substr(std::min(text.find("\"slices\""), text.size())));
    return slices.find("box") != std::string::npos || slices.find("muzzle") != std::string::npos;
}

/// Few artists key a slice frame by frame, so `box_duck` will do for `box` in the tag `duck`.
const Rect* slice_for(const Frame& frame, const std::string& slice, const std::string& tag) {
    for (const std::string& name : {fmt::format("{}_{}", slice, tag), slice})
        if (const auto found = frame.slices.find(name); found != frame.slices.end())
            return &found->second;
    return nullptr;
}

struct SliceReader {
    const HeroSheets& hero;
    std::vector<DialTurn> turns;

    void set(const Sheet& from, const std::string& tag, std::string_view key, int amount) {
        const auto dial = dial_named(fmt::format("{}.{}", tag, key));
        if (!dial) return;
        turns.push_back({*dial, 1.0 * amount});
        if (const auto error = range_error(turns.back()))
            throw FileError(from.file, fmt::format("{}, but a slice makes it {}", *error, amount));
    }

    void read_box(const std::string& tag) {
        const Rect* box = slice_for(hero.body.frame(tag), "box", tag);
        if (box == nullptr) return;
        // One box on every frame is the standing one: the hero must still be able to duck.
        if (tag != "stand" && hero.body.has("stand")) {
            const Rect* standing = slice_for(hero.body.frame("stand"), "box", "stand");
            if (standing != nullptr && *standing == *box) return;
        }
        set(hero.body, tag, "width", box->width);
        set(hero.body, tag, "height", box->height);
    }

    void read_muzzle(const std::string& tag, const std::string& aim) {
        const std::string firing = hero.top_tag(tag, "fire" + aim);
        if (!hero.top().has(firing)) return;
        const Frame& frame = hero.top().frame(firing);
        const Rect* tip = slice_for(frame, "muzzle" + aim, tag);
        if (tip == nullptr && firing.starts_with("fire" + aim)) {
            // A plain `muzzle` serves for aiming up only where it has been moved for that.
            const std::string ahead = hero.top_tag(tag, "fire");
            const Rect* level =
                hero.top().has(ahead) ? slice_for(hero.top().frame(ahead), "muzzle", tag) : nullptr;
            tip = slice_for(frame, "muzzle", tag);
            if (tip != nullptr && level != nullptr && *tip == *level) return;
        }
        if (tip == nullptr) return;
        const Point place = hero.top_corner(hero.body.frame(tag), frame) + Point{tip->x, tip->y};
        set(hero.top(), tag, fmt::format("muzzle{}_x", aim), place.x);
        set(hero.top(), tag, fmt::format("muzzle{}_y", aim), -place.y);
    }
};

}  // namespace

std::vector<std::string> HeroSheets::names(const AssetFolders& folders) {
    if (exists(folders.find("sprites/hero.json"))) return {"hero"};
    return {"hero_legs", "hero_torso"};
}

std::string HeroSheets::top_tag(const std::string& body_tag, const std::string& arms_tag) const {
    const auto shorter = [](const std::string& tag) {
        return tag.substr(0, tag.find('_') == std::string::npos ? 0 : tag.rfind('_'));
    };
    const std::string plain = arms_tag.ends_with("_up") ? shorter(arms_tag) : arms_tag;
    for (const std::string& arms : {arms_tag, plain}) {
        for (std::string legs = body_tag; !legs.empty(); legs = shorter(legs))
            if (std::string both = (arms + '_').append(legs); top().has(both)) return both;
        // On one sheet, a tag with no body in its name has standing legs.
        if (top().has(arms) && (torso || body_tag == "stand")) return arms;
    }
    return torso ? plain : body_tag;
}

Point HeroSheets::top_corner(const Frame& body_frame, const Frame& top_frame) const {
    if (!torso) return {-top_frame.cell.x / 2, -top_frame.cell.y};
    return body.point(body_frame, "waist") - Point{body_frame.cell.x / 2, body_frame.cell.y} -
           torso->point(top_frame, "waist");
}

std::vector<DialTurn> turns_from_slices(const AssetFolders& folders) {
    std::vector<Path> files;
    for (const std::string& name : HeroSheets::names(folders)) files.push_back(folders.sheet(name));
    if (std::ranges::none_of(files, may_have_stance_slices)) return {};

    HeroSheets hero{read_sheet(files.front(), folders)};
    if (files.size() > 1) hero.torso = read_sheet(files.back(), folders);
    SliceReader reader{hero};
    for (const auto& [tag, animation] : hero.body.tags) {
        reader.read_box(tag);
        reader.read_muzzle(tag, "");
        reader.read_muzzle(tag, "_up");
    }
    return reader.turns;
}

}  // namespace pushdown
