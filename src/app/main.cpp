#include <SDL.h>

#include <memory>

#include "app/arguments.hpp"
#include "platform/platform.hpp"

namespace pushdown {
namespace {

/// Beside the program in a build folder or a zip, and under share/ once installed.
Path find_assets() {
    const std::unique_ptr<char, void (*)(void*)> base{SDL_GetBasePath(), SDL_free};
    const Path folder = to_path(base ? base.get() : "");
    const bool beside = std::filesystem::is_directory(folder / "assets");
    return (folder / (beside ? "assets" : PUSHDOWN_INSTALLED_ASSETS)).lexically_normal();
}

}  // namespace
}  // namespace pushdown

int main(int argc, char** argv) {
    using namespace pushdown;
    platform::set_up();
    try {
        const auto parsed = parse_arguments(argc, argv);
        if (const int* exit_code = std::get_if<int>(&parsed)) return *exit_code;
        const auto& arguments = std::get<Arguments>(parsed);
        const Assets assets{arguments.assets.value_or(find_assets())};
        std::visit([&](const auto& command) { run(command, assets); }, arguments.command);
        return EXIT_SUCCESS;
    } catch (const std::bad_alloc&) {
        platform::report(std::runtime_error{"there is not enough memory"});
        return EXIT_FAILURE;
    } catch (const std::exception& error) {
        platform::report(error);
        return EXIT_FAILURE;
    }
}
