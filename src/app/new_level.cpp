// pushdown new-level
#include <SDL.h>
#include <fmt/format.h>

#include "app/commands.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "formats/tiled_project.hpp"

namespace pushdown {
namespace {

/// The user may have changed it, and other maps of theirs may use it.
void write_unless_there(const Path& file, std::string_view content) {
    if (!has_content(file)) write_file(file, content);
}

Path this_program() {
    const std::unique_ptr<char, void (*)(void*)> base{SDL_GetBasePath(), SDL_free};
    return to_path(base ? base.get() : "") / "pushdown";
}

}  // namespace

void run(const NewLevelCommand& command, const Assets& assets) {
    Path file = command.file;
    if (!file.has_extension()) file += ".tmx";
    if (extension_of(file) != ".tmx")
        throw FileError{file, "a new level is a .tmx file; Tiled's Save As makes the other forms"};
    if (has_content(file)) throw FileError{file, "the file exists, and is left as it is"};
    require_writable(file);

    // The map takes copies of its tiles with it, so that it outlives this copy of the game.
    const Path pattern = assets.find("levels/new.tmx");
    const Path folder = file.parent_path();
    const std::string_view tiles = copied_tiles_name;
    const std::vector<Path> used = read_map(pattern, assets).files;
    std::filesystem::create_directory(folder / tiles);
    for (const Path& each : std::span{used}.subspan(1))
        write_unless_there(folder / tiles / each.filename(), read_file(each, limits::image_bytes));
    write_unless_there(folder / tiled_project_name, tiled_project(to_text(this_program())));

    std::string text = read_file(pattern, limits::map_bytes);
    constexpr std::string_view shipped = "../tiles";
    for (auto at = text.find(shipped); at != std::string::npos; at = text.find(shipped, at))
        text.replace(at, shipped.size(), tiles);
    write_file(file, text);
    fmt::print(
        "Wrote {0}. Open {1} in Tiled to edit it, and play it with F5 there, or with:\n"
        "  pushdown --level \"{0}\"\n",
        to_text(file), to_text(folder / tiled_project_name));
}

}  // namespace pushdown
