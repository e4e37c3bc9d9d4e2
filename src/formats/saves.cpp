#include "formats/saves.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/text.hpp"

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

/// Some buttons have no pad control by default, and that is no news.
std::optional<std::string> unbound_notice(const Bindings& bindings) {
    const Layout<PadControl> usual = default_pad();
    std::vector<std::string_view> labels;
    for (const Button button : all_buttons)
        if (bindings.keys[button].empty() ||
            (bindings.pad[button].empty() && !usual[button].empty()))
            labels.push_back(label(button));
    if (labels.empty()) return std::nullopt;
    return fmt::format("A key or pad button is not set for: {}. See Controls, in the options.",
                       listed(labels));
}

}  // namespace

Saves::Saves(Path folder, ParcelsOf parcels_of)
    : folder_(std::move(folder)), parcels_of_(std::move(parcels_of)) {
    if (folder_.empty()) return;
    const FolderLock lock{folder_};
    settings = settings_file_.saved = load(settings_file_).value_or(Settings{});
    progress = progress_file_.saved = load(progress_file_).value_or(Progress{});
    if (parcels_of_) progress.identify_parcels(parcels_of_);
    if (const auto notice = unbound_notice(settings.bindings)) notices_.push_back(*notice);
}

void Saves::save() {
    store(settings_file_, settings);
    store(progress_file_, progress);
}

std::vector<std::string> Saves::take_notices() {
    return std::exchange(notices_, {});
}

Settings Saves::reconcile(const Settings& theirs, const Settings& saved, const Settings& mine) {
    return with_changes(theirs, saved, mine);
}

Progress Saves::reconcile(Progress theirs, const Progress&, Progress& mine) const {
    if (parcels_of_) theirs.identify_parcels(parcels_of_);
    theirs.merge(mine);  // This way round, so that a time on a newly edited stage stands.
    return mine = theirs;
}

template <class Value>
std::optional<Value> Saves::load(File<Value>& file) {
    const Path path = folder_ / file.name;
    const auto guard = [&](std::string_view fault) {
        file.guarded = true;
        notices_.push_back(fmt::format("{} {}. It is left as it is, so changes will not be saved.",
                                       file.name, fault));
    };
    std::error_code error;
    if (fs::symlink_status(path, error).type() == fs::file_type::not_found) return std::nullopt;
    try {
        return file.decode(read_file(path, most_bytes));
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
    return std::nullopt;
}

template <class Value>
void Saves::store(File<Value>& file, Value& value) try {
    if (file.guarded || value == file.saved) return;
    fs::create_directories(folder_);
    const FolderLock lock{folder_};
    const Value theirs = load(file).value_or(file.saved);
    if (file.guarded) return;
    write_file(folder_ / file.name, encode(reconcile(theirs, file.saved, value)));
    file.saved = value;
} catch (const std::runtime_error&) {
    if (!std::exchange(told_of_failure_, true))
        notices_.emplace_back(
            "Cannot save: the folder is missing, read-only or full. You can still play.");
}

}  // namespace pushdown
