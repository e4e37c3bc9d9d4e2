// Makes a sheet whole: with tags from the built-in sheet that it replaces, or else with stand-ins.
#pragma once

#include "view/art.hpp"

namespace pushdown {

class Mender {
public:
    /// Fills `sheet`, and borrows every tag but the variants of its own: where the user has drawn
    /// `fire` and not `fire_duck`, their `fire` is the better match.
    Mender(const Art& art, Sheet& sheet, const AssetFolders& folders, std::string_view name,
           std::string stand_in = "");

    /// For a sheet that is itself a stand-in, and so lacks nothing worth saying.
    Mender(Sheet& sheet, std::string stand_in) : sheet_(sheet), stand_in_(std::move(stand_in)) {}

    void need(std::string_view tag);
    void need(std::initializer_list<std::string_view> tags);
    void need_slice(std::string_view slice);

    /// Borrows the variants that go with what `legs` has borrowed: `fire_slide` with `slide`.
    void follow(const Mender& legs);

private:
    void borrow(std::string_view tag);
    void note(std::string_view kind, std::string_view name, bool has_none);

    const Art* art_ = nullptr;
    Sheet& sheet_;
    std::string stand_in_;
    std::map<std::string, Animation, std::less<>> built_in_;  ///< The tags that the sheet lacked.
    std::vector<std::string> borrowed_;
    std::size_t message_ = 0;  ///< Its place in Art::borrowed.
    bool had_tags_ = true;
};

}  // namespace pushdown
