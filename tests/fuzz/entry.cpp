#include "fuzz/target.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace pushdown;
    static const TempFolder folder;
    if (!exists(folder / "a.png")) write_png(folder / "a.png", {64, 32, std::vector<Pixel>(2048)});
    try {
        try_input(folder, {data, size});
    } catch (const FileError&) {
        return 0;  // A refusal is a right answer.
    }
    return 0;
}
