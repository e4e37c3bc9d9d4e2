#include "formats/pcf.hpp"
#include "fuzz/target.hpp"

namespace pushdown {

void try_input(const TempFolder& folder, std::string_view input) {
    const PcfFont font{folder.write("a.pcf", input)};
    for (const char32_t character : {U'A', U'é', U'Ж', U'日', U'😀'})
        if (const auto glyph = font.glyph(character))
            promise(std::ssize(glyph->image.pixels) ==
                    std::ptrdiff_t{glyph->image.width} * glyph->image.height);
}

}  // namespace pushdown
