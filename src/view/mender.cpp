#include "view/mender.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/blend.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown {
namespace {

/// Puts the other's frames after the sheet's own, and its image below.
void append_frames(Sheet& sheet, const Sheet& other) {
    const int top = sheet.image.height;
    Image both{std::max(sheet.image.width, other.image.width), top + other.image.height};
    const std::size_t area = static_cast<std::size_t>(both.width) * both.height;
    if (area > 2 * limits::image_pixels)
        throw FileError(sheet.file,
                        too_many("pixels with the built-in tags", 2 * limits::image_pixels));
    both.pixels.resize(area);
    paste(sheet.image, sheet.image.bounds(), both, {});
    paste(other.image, other.image.bounds(), both, {0, top});
    sheet.image = std::move(both);
    for (const Frame& frame : other.frames) sheet.frames.emplace_back(frame).source.y += top;
}

}  // namespace

Mender::Mender(const Art& art, Sheet& sheet, const AssetFolders& folders, std::string_view name,
               std::string stand_in)
    : art_(&art), sheet_(sheet), stand_in_(std::move(stand_in)) {
    sheet = read_sheet(folders.sheet(name), folders);
    had_tags_ = !sheet.tags.empty();
    const Path original = AssetFolders{folders.built_in}.sheet(name);
    // To borrow every tag would hide that they were left out of the export.
    if (sheet.file == original || !exists(original) || !had_tags_) return;

    const Sheet other = read_sheet(original);
    std::vector<std::string_view> unlike_any;
    for (const auto& [tag, animation] : other.tags) {
        if (sheet.has(tag)) continue;
        for (std::size_t& frame : (built_in_[tag] = animation).frames) frame += sheet.frames.size();
        const std::string_view lacked = tag;
        const auto is_varied = [&](const auto& own) { return lacked.starts_with(own.first + '_'); };
        if (std::ranges::none_of(sheet.tags, is_varied)) unlike_any.push_back(lacked);
    }
    if (!built_in_.empty()) append_frames(sheet, other);
    for (const std::string_view tag : unlike_any) borrow(tag);
}

void Mender::borrow(std::string_view tag) {
    const auto found = built_in_.find(tag);
    if (found == built_in_.end() || !sheet_.tags.insert(*found).second) return;
    if (borrowed_.empty()) {
        message_ = art_->borrowed.size();
        art_->borrowed.emplace_back();
    }
    borrowed_.emplace_back(tag);
    art_->borrowed[message_] = fmt::format("{}: these tags are the built-in ones: {}",
                                           to_text(sheet_.file), listed(borrowed_));
}

void Mender::follow(const Mender& legs) {
    for (const auto& [tag, animation] : built_in_)
        for (const std::string& ending : legs.borrowed_)
            if (tag.ends_with('_' + ending)) borrow(tag);
}

void Mender::need(std::string_view tag) {
    borrow(tag);
    if (sheet_.has(tag)) return;
    note("tag", tag, !had_tags_);
    sheet_.tags.emplace(tag, sheet_.has(stand_in_) ? sheet_.animation(stand_in_) : Animation{{0}});
}

void Mender::need(std::initializer_list<std::string_view> tags) {
    for (const std::string_view tag : tags) need(tag);
}

void Mender::need_slice(std::string_view slice) {
    bool lacked = false;
    const bool has_none = sheet_.frames.front().slices.empty();
    for (const auto& [tag, animation] : sheet_.tags) {
        for (const std::size_t index : animation.frames) {
            Frame& frame = sheet_.frames[index];
            lacked |= frame.slices.emplace(slice, Rect{frame.cell.x / 2, frame.cell.y / 2}).second;
        }
    }
    if (lacked) note("slice", slice, has_none);
}

void Mender::note(std::string_view kind, std::string_view name, bool has_none) {
    if (art_ == nullptr) return;
    const std::string_view box = kind == "tag" ? "Tags" : "Slices";
    art_->missing.push_back(
        fmt::format("{}: no {} is called {}{}", to_text(sheet_.file), kind, quote(name),
                    has_none ? fmt::format("; tick {} when exporting", box) : ""));
}

}  // namespace pushdown
