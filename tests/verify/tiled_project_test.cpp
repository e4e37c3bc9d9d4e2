#include "formats/tiled_project.hpp"

#include <doctest/doctest.h>

#include "verify/shipped.hpp"

namespace pushdown::tiled_project_test {
namespace {

TEST_CASE("the Tiled project is the one that the game's tables give") {
    std::string shipped = read_file(shipped_assets().built_in / tiled_project_name, 1 << 20);
    std::erase(shipped, '\r');
    CHECK_MESSAGE(shipped == tiled_project(), "run ./run verify --update");
}

}  // namespace
}  // namespace pushdown::tiled_project_test
