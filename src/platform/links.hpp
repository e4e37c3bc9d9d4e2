// How a link to a run comes in and goes out.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace pushdown::platform {

/// What goes before a link's #. A desktop has one only if its build was given PUSHDOWN_SITE.
std::string page_address();

/// Gives a way to ask whether it is on the clipboard, since a browser answers later. If the
/// clipboard is refused, a page shows the link, and a desktop prints it and throws.
std::function<bool()> copy_link(const std::string& link);

/// Once for each link that the page is opened with or sent to. A desktop has its command line.
std::optional<std::string> take_opened_link();

}  // namespace pushdown::platform
