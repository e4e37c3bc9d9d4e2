#include "app/recorder.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"

namespace pushdown {

void Recorder::add(Script attempt) {
    played_ = true;
    if (is_stream(file_)) {
        waiting_ = {std::move(attempt)};  // Nothing can lie beside a stream, so it gets the last.
    } else {
        waiting_.push_back(std::move(attempt));
        write_waiting();
    }
}

void Recorder::finish() {
    write_waiting();
    if (!played_)
        fmt::print(stderr, "warning: no stage was played, so {} was not written\n", to_text(file_));
}

void Recorder::write_waiting() {
    for (; !waiting_.empty(); waiting_.pop_front()) {
        // A copy, so that the file is never missing, and a link stays a link.
        if (has_content(file_)) write_file(numbered(file_), read_file(file_, limits::script_bytes));
        write_file(file_, format_script(waiting_.front()));
    }
}

bool is_recording(const Path& file) try {
    const Script script =
        parse_script(read_file(file, limits::script_bytes), file, UnknownDial::skip);
    return script.level && (!script.checks.empty() || script.buttons.empty());
} catch (const FileError&) {
    return false;
}

}  // namespace pushdown
