// pin: makes the tuning and the stages in assets/ the shipped ones, from the next build on, and
// writes the Tiled project.
#include <fmt/format.h>

#include "attempt/stage.hpp"
#include "formats/tiled_project.hpp"
#include "formats/tuning_file.hpp"

int main() try {
    using namespace pushdown;
    const Path source = to_path(PUSHDOWN_SOURCE_DIR);
    const Assets assets{source / "assets"};

    std::string text = "// `./run verify --update` writes this file, from assets/.\n";
    text += "constexpr auto pinned_stages = std::to_array<PinnedStage>({\n";
    for (const auto& [stage, print] : assets.fingerprints())
        text += fmt::format("    {{\"{}\", Fingerprint{{{:#018x}U}}}},\n", stage,
                            static_cast<std::uint64_t>(print));
    text += "});\nconstexpr auto pinned_dials = std::to_array<PinnedDial>({\n";
    for (const DialTurn turn : turns_of(assets.tuning()))
        text += fmt::format("    {{\"{}\", {}}},\n", dial_name(turn.dial), turn.amount);
    write_file(source / "src/formats/shipped.inc", text + "});\n");
    write_file(source / "assets" / tiled_project_name, tiled_project());
    return EXIT_SUCCESS;
} catch (const std::exception& error) {
    std::fprintf(stderr, "pin: %s\n", error.what());
    return EXIT_FAILURE;
}
