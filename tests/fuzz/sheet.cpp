#include "formats/sheet.hpp"

#include "fuzz/target.hpp"

namespace pushdown {

void try_input(const TempFolder& folder, std::string_view input) {
    const Sheet sheet = read_sheet(folder.write("a.json", input));
    for (const auto& [tag, animation] : sheet.tags)
        promise(sheet.frame(tag, sheet.length(tag))
                    .source.fits_in({sheet.image.width, sheet.image.height}));
}

}  // namespace pushdown
