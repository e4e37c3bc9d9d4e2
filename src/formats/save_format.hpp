// Settings and progress as text. It is JSON because a cut at any place leaves JSON unreadable,
// where a format of lines would pass for a shorter file.
#pragma once

#include <stdexcept>
#include <string>

#include "formats/progress.hpp"
#include "settings/settings.hpp"

namespace pushdown {

/// Plain words that follow the file's name, such as "is empty".
class BadSave : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::string encode(const Settings& settings);
std::string encode(const Progress& progress);

/// What the text leaves out takes its default, so a new option needs no new format version.
Settings decode_settings(std::string_view text);
Progress decode_progress(std::string_view text);

/// `theirs`, with each option and binding that differs between `before` and `after` as in `after`.
Settings with_changes(const Settings& theirs, const Settings& before, const Settings& after);

}  // namespace pushdown
