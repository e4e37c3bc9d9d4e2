#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

namespace {

std::string text_of(const char* path) {
    std::ostringstream text;
    text << std::ifstream{path}.rdbuf();
    return text.str();
}

TEST_CASE("the manual shows the example as it is compiled") {
    const std::string example = text_of(PUSHDOWN_SOURCE_DIR "/examples/guard.cpp");
    const std::string manual = text_of(PUSHDOWN_SOURCE_DIR "/docs/library.md");
    CHECK(manual.find("```cpp\n" + example + "```") != std::string::npos);
}

}  // namespace
