// What the program can be asked to do. Each throws what went wrong.
#pragma once

#include <variant>

#include "attempt/stage.hpp"

namespace pushdown {

struct PlayCommand {
    std::optional<std::string> level;
    std::optional<Path> record;
    std::optional<Path> replay;  ///< These two may be links.
    std::optional<Path> ghost;
    bool dojo = false;
    std::optional<Path> resume;
};

struct SimCommand {
    std::optional<std::string> level;
    Path input;
    bool last_only = false;
    bool full_hash = false;
    std::optional<Path> screenshot;
};

struct CheckCommand {
    Path file;
    std::optional<Path> picture;
};

struct SolveCommand {
    std::string level;
    std::optional<Path> out;
    bool unhurt = false;
    bool all = false;
    double seconds = 30;
    std::uint64_t seed = 0;
    std::optional<Path> picture;
};

enum class DiagramFormat : std::uint8_t { mermaid, dot };

struct NewLevelCommand {
    Path file;
};

struct ChartCommand {
    std::optional<std::string> machine;  ///< None asks for the list of them.
    DiagramFormat format = DiagramFormat::mermaid;
};

void run(const PlayCommand& command, const Assets& assets);
void run(const SimCommand& command, const Assets& assets);
void run(const CheckCommand& command, const Assets& assets);
void run(const SolveCommand& command, const Assets& assets);
void run(const NewLevelCommand& command, const Assets& assets);
void run(const ChartCommand& command, const Assets& assets);

}  // namespace pushdown
