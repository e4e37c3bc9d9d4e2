#include <SDL.h>

#include "app/arguments.hpp"
#include "platform/platform.hpp"

int main(int argc, char** argv) {
    using namespace pushdown;
    platform::set_up();
    try {
        const auto parsed = parse_arguments(argc, argv);
        if (const int* exit_code = std::get_if<int>(&parsed)) return *exit_code;
        const auto& arguments = std::get<Arguments>(parsed);
        const Assets assets{platform::built_in_assets(), arguments.assets.value_or(Path{})};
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
