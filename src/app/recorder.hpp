// Saves each attempt as it ends. The file holds the last; the others are numbered beside it.
#pragma once

#include <deque>

#include "formats/script.hpp"

namespace pushdown {

class Recorder {
public:
    explicit Recorder(Path file) : file_(std::move(file)) {}

    /// If this throws, the attempt waits for the next call or for finish().
    void add(Script attempt);
    void finish();

private:
    void write_waiting();

    Path file_;
    std::deque<Script> waiting_;
    bool played_ = false;
};

/// As opposed to a script that someone typed, or anything else.
bool is_recording(const Path& file);

}  // namespace pushdown
