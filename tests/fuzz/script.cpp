#include "formats/script.hpp"

#include "fuzz/target.hpp"

namespace pushdown {

void try_input(const TempFolder&, std::string_view input) {
    const Script script = parse_script(input, "a.txt");
    if (script.buttons.size() > 10'000) return;  // Long runs only slow the search.
    try {
        promise(parse_script(format_script(script), "b.txt") == script);
    } catch (const FileError&) {
        promise(false);
    }
}

}  // namespace pushdown
