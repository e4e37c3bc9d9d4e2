// The command line.
#pragma once

#include "app/commands.hpp"
#include "platform/host.hpp"

namespace pushdown {

struct Arguments {
    std::conditional_t<platform::in_browser, std::variant<PlayCommand, SimCommand>,
                       std::variant<PlayCommand, SimCommand, CheckCommand, SolveCommand,
                                    NewLevelCommand, ChartCommand>>
        command;
    std::optional<Path> assets;
};

/// Gives an exit code instead, after printing help, the version or a mistake.
std::variant<Arguments, int> parse_arguments(int count, const char* const* words);

}  // namespace pushdown
