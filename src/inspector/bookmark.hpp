// A moment of play, kept across a restart of the program. Its file is an input script, with no
// hashes because the code is meant to differ, and a few comments that give the rest.
#pragma once

#include "inspector/focus.hpp"
#include "inspector/workshop.hpp"

namespace pushdown::inspector {

/// What lies outside the workshop.
struct Desk {
    Rect window;
    bool open = false;
    Focus focus;
};

bool is_bookmark(const Path& file);

/// Outside play there is no moment to keep, and the bookmark is removed. A file of another kind
/// is a FileError.
void write_bookmark(const Path& file, const Workshop& workshop, const Desk& desk);

/// Replays the buttons unseen and unheard, and waits at that tick, paused.
Desk resume_bookmark(const Path& file, Workshop& workshop);

}  // namespace pushdown::inspector
