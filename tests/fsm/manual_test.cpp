#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

namespace {

std::string text_of(const char* path) {
    std::ostringstream text;
    text << std::ifstream{path}.rdbuf();
    return text.str();
}

TEST_CASE("the manual shows the examples as they are compiled") {
    const std::string manual = text_of(PUSHDOWN_SOURCE_DIR "/docs/library.md");
    for (const char* path :
         {PUSHDOWN_SOURCE_DIR "/examples/guard.cpp", PUSHDOWN_SOURCE_DIR "/examples/enemy.cpp"})
        CHECK_MESSAGE(manual.find("```cpp\n" + text_of(path) + "```") != std::string::npos, path);
}

}  // namespace
