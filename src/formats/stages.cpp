#include "formats/stages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace pushdown {
namespace {

/// A table's values, by key in lower case.
using TomlKeys = std::map<std::string, const toml::node*, std::less<>>;

class StageReader {
public:
    StageReader(const Path& file, StageList beneath)
        : file_(file),
          bytes_(read_file(file, limits::stage_list_bytes)),
          text_(text_of(bytes_, file)),
          list_(std::move(beneath)),
          adds_(!list_.stages.empty()),
          act_(adds_ ? list_.stages.back().act + 1 : 1) {}

    StageList read() && {
        const toml::table root = parse_toml(text_, file_);
        const TomlKeys keys = keys_of(root, {"stage", "title_music", "ending_music"},
                                      "outside a [[stage]], the keys are");
        list_.title_music = tune(keys, "title_music").value_or(list_.title_music);
        list_.ending_music = tune(keys, "ending_music").value_or(list_.ending_music);
        if (const auto found = keys.find("stage"); found != keys.end()) {
            if (const toml::array* entries = found->second->as_array()) {
                for (const toml::node& entry : *entries) read_entry(entry);
            } else {
                read_entry(*found->second);
            }
        }
        if (list_.stages.empty()) throw FileError{file_, "there is no [[stage]]"};
        return std::move(list_);
    }

private:
    [[noreturn]] void fail(const toml::node& value, std::string_view cause) const {
        throw FileError{file_, value.source().begin.line, cause};
    }

    [[noreturn]] void refuse(const toml::node& value, std::string_view rule) const {
        fail(value, fmt::format("{}: {}", rule, quote(trimmed(line_of(text_, value.source())))));
    }

    TomlKeys keys_of(const toml::table& table, std::initializer_list<std::string_view> known,
                     std::string_view those_are) const {
        TomlKeys keys;
        for (const auto& [key, value] : table) {
            const std::string lower = lower_case(key.str());
            if (std::ranges::count(known, lower) == 0)
                fail(value, fmt::format("unknown key {}; {} {}", quote(key.str()), those_are,
                                        listed(known)));
            if (!keys.emplace(lower, &value).second)
                fail(value, quote(key.str()) + " is also written in other letter case");
        }
        return keys;
    }

    std::optional<std::string> text(const TomlKeys& keys, std::string_view key) const {
        const auto found = keys.find(key);
        if (found == keys.end()) return std::nullopt;
        const auto value = found->second->value<std::string_view>();
        if (!value) refuse(*found->second, fmt::format("{} must be text in quotes", key));
        if (value->size() > limits::text_bytes)
            fail(*found->second, too_many(fmt::format("bytes in {}", key), limits::text_bytes));
        return std::string{trimmed(*value)};
    }

    std::optional<std::string> path(const TomlKeys& keys, std::string_view key) const {
        std::optional<std::string> value = text(keys, key);
        if (!value) return value;
        if (std::ranges::any_of(*value, [](unsigned char letter) { return letter < ' '; }))
            refuse(*keys.find(key)->second, "write / between folders, not \\");
        std::ranges::replace(*value, '\\', '/');
        return value;
    }

    /// "music/song.ogg" and "song.ogg" are "song".
    std::optional<std::string> tune(const TomlKeys& keys, std::string_view key) const {
        std::optional<std::string> name = path(keys, key);
        if (name && name->starts_with("music/")) name->erase(0, name->find('/') + 1);
        if (name && name->ends_with(".ogg")) name->erase(name->rfind('.'));
        return name;
    }

    /// It goes into the names of recordings' files, and must not be taken for a map's.
    std::string name_in(const TomlKeys& keys, const toml::node& entry) {
        std::string name = lower_case(text(keys, "name").value_or(""));
        if (name.empty()) fail(entry, "this stage has no name");
        const toml::node& value = *keys.at("name");
        constexpr std::string_view marks = R"(./\:*?"<>|#)";
        if (std::ranges::any_of(name, [&](char letter) {
                return static_cast<unsigned char>(letter) < ' ' ||
                       marks.find(letter) < marks.size();
            }))
            refuse(value, fmt::format("a name cannot hold any of {}", marks));
        if (name.size() > limits::stage_name_bytes)
            fail(value, too_many("bytes in name", limits::stage_name_bytes));
        if (name == practice_name) fail(value, quote(name) + " is the name of a built-in level");
        if (!named_.insert(name).second) fail(value, quote(name) + " is listed twice");
        return name;
    }

    int act_of(const toml::node& value) const {
        const auto act = value.is_number() ? value.value<int>()
                                           : to_whole<int>(trimmed(value.value_or(std::string{})));
        if (!act || *act < 1 || *act > limits::acts)
            refuse(value, fmt::format("act must be a whole number from 1 to {}", limits::acts));
        return *act;
    }

    void read_entry(const toml::node& entry) {
        if (!entry.is_table()) refuse(entry, "each stage starts with a line [[stage]]");
        const TomlKeys keys = keys_of(*entry.as_table(), {"name", "map", "music", "caption", "act"},
                                      "a stage's keys are");
        const std::string name = name_in(keys, entry);
        std::vector<Stage>& stages = list_.stages;
        const auto old = std::ranges::find(stages, name, &Stage::name);
        const bool is_new = old == stages.end();
        Stage stage =
            is_new ? Stage{name, to_path("levels/" + name + ".tmx"), {}, "", act_, adds_} : *old;
        if (const auto map = path(keys, "map")) stage.map = to_path(*map);
        if (const auto music = tune(keys, "music")) stage.music = music;
        stage.caption = text(keys, "caption").value_or(stage.caption);
        if (keys.contains("act")) stage.act = act_of(*keys.at("act"));
        stage.file = file_;
        stage.line = entry.source().begin.line;

        if (!is_new && old->act == stage.act) {
            *old = std::move(stage);
            return;
        }
        if (is_new) {
            act_ = stage.act;
        } else {
            stages.erase(old);
        }
        if (stages.size() == limits::stages) fail(entry, too_many("stages", limits::stages));
        stages.insert(std::ranges::upper_bound(stages, stage.act, {}, &Stage::act), stage);
    }

    const Path& file_;
    std::string bytes_;
    std::string_view text_;
    StageList list_;
    bool adds_;
    int act_;  ///< For a new stage that gives none.
    std::set<std::string> named_;
};

}  // namespace

StageList read_stage_list(const Path& file, StageList beneath) {
    return StageReader{file, std::move(beneath)}.read();
}

bool is_stage_list(const Path& file) {
    if (lower_case(to_text(file.filename())) == stage_list_name) return true;
    const std::string bytes = read_file(file, limits::stage_list_bytes);
    const toml::table root = parse_toml(text_of(bytes, file), file);
    bool has_stages = false;
    for (const auto& [key, value] : root) has_stages |= lower_case(key.str()) == "stage";
    return has_stages;
}

}  // namespace pushdown
