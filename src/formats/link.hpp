// A recording, packed small enough to go after the # of a page's address. docs/files.md has the
// layout.
#pragma once

#include "formats/script.hpp"

namespace pushdown {

/// Says what is wrong in whole sentences. A stranger wrote the link, so none of it is repeated.
class BadLink : public std::runtime_error {
public:
    using runtime_error::runtime_error;
};

/// "#run=" and the run. Of its hashes only the last is kept, which is enough to tell that the game
/// has changed. Throws BadLink for a run that parse_link would find too large.
std::string format_link(const Script& run);

/// Takes the link with or without an address, and with whatever a chat or a mail has put round it
/// or into it. Throws BadLink.
Script parse_link(std::string_view text);

/// Whether the text is meant as a link, sound or not, rather than as a file's name.
bool is_link(std::string_view text);

}  // namespace pushdown
