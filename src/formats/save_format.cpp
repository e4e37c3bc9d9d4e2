#include "formats/save_format.hpp"

#include <fmt/format.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "formats/text.hpp"

namespace pushdown {
namespace {

using Json = nlohmann::json;

constexpr int settings_version = 1;
constexpr int progress_version = 2;
constexpr int no_limit = std::numeric_limits<int>::max();

constexpr std::array switches{
    std::pair{"fullscreen", &Settings::fullscreen},
    std::pair{"shake", &Settings::shake},
    std::pair{"flashes", &Settings::flashes},
    std::pair{"rumble", &Settings::rumble},
    std::pair{"stack_display", &Settings::stack_display},
};
constexpr std::array volumes{std::pair{"music_volume", &Settings::music},
                             std::pair{"sound_volume", &Settings::sound}};

/// A value in the file, with the name to blame if it is wrong.
struct Field {
    const Json* json;
    std::string_view name;

    void require(bool right) const {
        if (!right) throw BadSave(fmt::format("has a wrong value for \"{}\"", name));
    }

    const Json& object() const {
        require(json->is_object());
        return *json;
    }

    std::optional<Field> member(std::string_view key) const {
        const auto found = object().find(key);
        return found == json->end() ? std::nullopt : std::optional{Field{&*found, key}};
    }

    std::vector<Field> list() const {
        require(json->is_array());
        std::vector<Field> items;
        for (const Json& item : *json) items.push_back({&item, name});
        return items;
    }

    bool flag() const {
        require(json->is_boolean());
        return json->get<bool>();
    }

    int number(int least, int most) const {
        require(json->is_number());
        const auto value = json->get<double>();
        require(value >= least && value <= most && value == static_cast<int>(value));
        return static_cast<int>(value);
    }
};

Json parse(std::string_view text, int newest) {
    if (text.empty()) throw BadSave("is empty");
    Json json = Json::parse(text, nullptr, false);
    if (!json.contains("version")) throw BadSave("is cut off or damaged");
    if (Field{&json["version"], "version"}.number(1, no_limit) > newest)
        throw BadSave("is from a newer version of the game");
    return json;
}

std::string print(Json json, int version) {
    json["version"] = version;
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

// Keys are stored as numbers because SDL's names for them differ between systems.
Json write(Key key) {
    return static_cast<int>(key);
}

void read(Field field, Key& key) {
    key = static_cast<Key>(field.number(0, static_cast<int>(Key::last)));
}

Json write(PadControl control) {
    return name(control);
}

void read(Field field, PadControl& control) {
    field.require(field.json->is_string());
    const auto named = pad_control_named(field.json->get<std::string>());
    field.require(named.has_value());
    control = *named;
}

void read(Field field, GhostChoice& choice) {
    field.require(field.json->is_string());
    const std::string name = lower_case(field.json->get<std::string>());
    const std::ptrdiff_t place =
        std::ranges::find(ghost_choice_names, name, lower_case) - ghost_choice_names.begin();
    field.require(place < std::ssize(ghost_choice_names));
    choice = static_cast<GhostChoice>(place);
}

template <class Control>
Json write(const Layout<Control>& layout) {
    Json json;
    for (const Button button : all_buttons) {
        Json& list = json[name(button)] = Json::array();
        for (const Control control : layout[button]) list.push_back(write(control));
    }
    return json;
}

/// A button that the file does not list keeps those of its defaults that no listed button has.
template <class Control>
void read(Field field, Layout<Control>& layout) {
    std::set<Control> taken;
    for (const Button button : all_buttons) {
        const auto listed = field.member(name(button));
        if (!listed) continue;
        std::vector<Control> controls;
        for (const Field item : listed->list()) read(item, controls.emplace_back());
        field.require(controls.size() <= most_per_button);
        for (const Control control : controls) {
            field.require(bindable(control) && taken.insert(control).second);
            for (auto& others : layout.controls) std::erase(others, control);
        }
        layout[button] = controls;
    }
}

StageRecord read_record(Field stage) {
    StageRecord record;
    if (const auto field = stage.member("cleared")) record.cleared = field->flag();
    if (const auto field = stage.member("parcels"))
        for (const Field item : field->list())
            record.parcel_places.insert(item.number(0, no_limit));
    if (const auto field = stage.member("parcel_ids"))
        for (const Field item : field->list())
            record.parcels.insert(static_cast<ObjectId>(item.number(0, no_limit)));
    if (const auto field = stage.member("best_ticks"))
        record.best_time = Ticks{field->number(0, no_limit)};
    if (const auto field = stage.member("fewest_hits"))
        record.fewest_hits = field->number(0, no_limit);
    if (const auto field = stage.member("course")) {
        field->require(field->json->is_string());
        const auto digits = to_whole<std::uint64_t>(field->json->get<std::string>(), 16);
        field->require(digits.has_value());
        record.course = Fingerprint{*digits};
    }
    return record;
}

}  // namespace

std::string encode(const Settings& settings) {
    Json json;
    json["keys"] = write(settings.bindings.keys);
    json["pad"] = write(settings.bindings.pad);
    for (const auto& [key, member] : volumes) json[key] = (settings.*member).level;
    for (const auto& [key, member] : switches) json[key] = settings.*member;
    json["ghost"] = lower_case(name(settings.ghost));
    json["speed_percent"] = percent(settings.speed);
    json["damage"] = settings.rules.damage == Damage::on;
    return print(std::move(json), settings_version);
}

Settings decode_settings(std::string_view text) {
    const Json json = parse(text, settings_version);
    const Field root{&json, "settings"};
    Settings settings;
    if (const auto field = root.member("keys")) read(*field, settings.bindings.keys);
    if (const auto field = root.member("pad")) read(*field, settings.bindings.pad);
    for (const auto& [key, member] : volumes)
        if (const auto field = root.member(key))
            settings.*member = Volume{field->number(0, Volume::most)};
    for (const auto& [key, member] : switches)
        if (const auto field = root.member(key)) settings.*member = field->flag();
    if (const auto field = root.member("ghost")) read(*field, settings.ghost);
    if (const auto field = root.member("speed_percent")) {
        settings.speed = static_cast<GameSpeed>(field->number(0, percent(GameSpeed::full)));
        field->require(std::ranges::count(all_speeds, settings.speed) == 1);
    }
    if (const auto field = root.member("damage"))
        settings.rules.damage = field->flag() ? Damage::on : Damage::off;
    return settings;
}

// As JSON, so that a new option needs no line here.
Settings with_changes(const Settings& theirs, const Settings& before, const Settings& after) {
    Json json = parse(encode(theirs), settings_version);
    const Json old = parse(encode(before), settings_version);
    const Json changed = parse(encode(after), settings_version);
    for (const auto& option : changed.items()) {
        const std::string& name = option.key();
        if (option.value() == old[name]) continue;
        if (option.value().is_object()) {
            for (const auto& binding : option.value().items())
                if (binding.value() != old[name][binding.key()])
                    json[name][binding.key()] = binding.value();
            try {
                decode_settings(json.dump());
                continue;
            } catch (const BadSave&) {  // NOLINT(bugprone-empty-catch)
                // The two gave one key to different buttons, so the later layout is taken whole.
            }
        }
        json[name] = option.value();
    }
    return decode_settings(json.dump());
}

std::string encode(const Progress& progress) {
    Json json;
    json["stages"] = Json::object();
    for (const auto& [stage, record] : progress.stages) {
        Json& entry = json["stages"][stage];
        entry["cleared"] = record.cleared;
        entry["parcel_ids"] = record.parcels;
        if (!record.parcel_places.empty()) entry["parcels"] = record.parcel_places;
        if (record.best_time) entry["best_ticks"] = record.best_time->count;
        if (record.fewest_hits) entry["fewest_hits"] = *record.fewest_hits;
        if (record.course)
            entry["course"] = fmt::format("{:016x}", static_cast<std::uint64_t>(*record.course));
    }
    return print(std::move(json), progress_version);
}

Progress decode_progress(std::string_view text) {
    const Json json = parse(text, progress_version);
    Progress progress;
    if (const auto stages = Field{&json, "progress"}.member("stages"))
        for (const auto& stage : stages->object().items())
            progress.stages[stage.key()] = read_record({&stage.value(), "stages"});
    return progress;
}

}  // namespace pushdown
