#include "formats/saves.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/save_format.hpp"

namespace pushdown {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_bytes = std::size_t{1} << 20U;

/// Renames the file to a name that is free, and gives that name.
std::optional<std::string> move_aside(const Path& file) {
    for (int number = 1;; ++number) {
        const auto name = fmt::format("{}.kept-{}.json", to_text(file.stem()), number);
        const Path aside = file.parent_path() / name;
        std::error_code error;
        if (fs::exists(fs::symlink_status(aside, error))) continue;
        fs::rename(file, aside, error);
        return error ? std::nullopt : std::optional{name};
    }
}

}  // namespace

Saves::Saves(Path folder) : folder_(std::move(folder)) {
    if (folder_.empty()) return;
    settings = load(settings_file_, decode_settings);
    progress = load(progress_file_, decode_progress);
}

void Saves::save() {
    store(settings_file_, settings);
    store(progress_file_, progress);
}

std::vector<std::string> Saves::take_notices() {
    return std::exchange(notices_, {});
}

template <class Value>
Value Saves::load(File<Value>& file, Value (*decode)(std::string_view)) {
    const Path path = folder_ / file.name;
    const auto guard = [&](std::string_view fault) {
        file.guarded = true;
        notices_.push_back(fmt::format("{} {}. It is left as it is, so changes will not be saved.",
                                       file.name, fault));
    };
    std::error_code error;
    if (fs::symlink_status(path, error).type() == fs::file_type::not_found) return {};
    try {
        file.content = decode(read_file(path, most_bytes));
    } catch (const FileError&) {
        guard("cannot be read");
    } catch (const BadSave& fault) {
        if (const auto aside = move_aside(path)) {
            notices_.push_back(fmt::format("{} {}. It is kept as {}, and a new one is started.",
                                           file.name, fault.what(), *aside));
        } else {
            guard(fault.what());
        }
    }
    return file.content;
}

template <class Value>
void Saves::store(File<Value>& file, const Value& value) {
    if (file.guarded || value == file.content) return;
    if (write(file.name, encode(value))) {
        file.content = value;
    } else if (!std::exchange(told_of_failure_, true)) {
        notices_.emplace_back(
            "Cannot save: the folder is missing, read-only or full. You can still play.");
    }
}

bool Saves::write(const std::string& name, std::string_view text) const {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) return false;
    try {
        write_file(folder_ / name, text);
        return true;
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace pushdown
