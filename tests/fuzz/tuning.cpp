#include "formats/tuning_file.hpp"
#include "fuzz/target.hpp"
#include "game/dials.hpp"

namespace pushdown {

void try_input(const TempFolder& folder, std::string_view input) {
    const Path file = folder.write("a.toml", input);
    Tuning tuning = read_tuning(file);
    for (const Dial& dial : dials(tuning)) dial.set(dial.unit->most);
    try {
        save_tuning(file, tuning);
        tuning = read_tuning(file);
        for (const Dial& dial : dials(tuning)) promise(dial.get() > dial.unit->most * 0.999);
    } catch (const FileError&) {
        promise(false);
    }
}

}  // namespace pushdown
