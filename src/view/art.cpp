#include "view/art.hpp"

#include "game/charts.hpp"
#include "game/world.hpp"
#include "view/fixtures.hpp"
#include "view/mender.hpp"

namespace pushdown {
namespace {

/// A state may have one animation, or one for each state that it can be pushed over.
void need_states(Mender& mender, const Sheet& sheet, const fsm::Chart& chart) {
    mender.need(snake_case(chart.states.front().name));
    for (const fsm::Edge& edge : chart.edges) {
        if (edge.op == fsm::Op::pop || edge.to == "Gone") continue;
        const std::string tag = snake_case(edge.to);
        if (edge.op != fsm::Op::push || !sheet.has(tag + "_" + snake_case(edge.from)))
            mender.need(tag);
    }
    if (std::ranges::count(chart.states, "PickUp", &fsm::Node::name) > 0)
        mender.need_slice("mouth");
}

void mend_halves(Mender& legs, Mender& torso, const HeroSheets& sheets) {
    need_states(legs, sheets.body, *body_type.chart);
    legs.need("duck_move");
    legs.need_slice("waist");
    torso.follow(legs);
    need_states(torso, *sheets.torso, *arms_type.chart);
    torso.need_slice("waist");
    torso.need_slice("neck");
}

void read_hero(Art& art, const AssetFolders& folders) {
    const std::vector<std::string> names = HeroSheets::names(folders);
    Sheet& body = art.hero.body;
    Mender legs{art, body, folders, names.front(), "stand"};
    if (names.size() == 1) {
        need_states(legs, body, *body_type.chart);
        body.tags.emplace("duck_move", body.animation("duck"));
        return;
    }
    Mender torso{art, art.hero.torso.emplace(), folders, names.back(), "ready"};
    mend_halves(legs, torso, art.hero);
}

// A pose that is missing here is missing from the hero's sheets too, which say so.
HeroSheets read_rival(const Art& art, const AssetFolders& folders) {
    HeroSheets rival;
    const std::size_t missing = art.missing.size();
    Mender legs{art, rival.body, folders, "rival_legs", "stand"};
    Mender torso{art, rival.torso.emplace(), folders, "rival_torso", "ready"};
    mend_halves(legs, torso, rival);
    art.missing.resize(missing);
    return rival;
}

Sheet read_creature(const Art& art, const AssetFolders& folders, const Species& species) {
    const fsm::Chart& chart = *species.machine->chart;
    const std::string first_state = snake_case(chart.states.front().name);
    const Path file = folders.sheet(species.name);
    const Species& stand_in = *all_species().front();
    const bool drawn = &species == &stand_in || exists(file);
    if (!drawn) art.missing.emplace_back(FileError{file, "there is no such sheet"}.what());
    Sheet sheet = drawn ? Sheet{} : art.creature(stand_in);
    Mender mender =
        drawn ? Mender{art, sheet, folders, species.name, first_state} : Mender{sheet, first_state};
    need_states(mender, sheet, chart);
    return sheet;
}

void need_ending(Mender ending) {
    ending.need({"sky", "sun", "far_clouds", "near_clouds", "pad", "ship", "basket", "basket_full",
                 "burst", "parcel"});
}

void need_hall(Mender dojo) {
    dojo.need("hall");
}

/// For a sheet that is first wanted by a screen that is already open, and so has no way back.
const Sheet& read_late(const Art& art, const AssetFolders& folders, std::optional<Sheet>& sheet,
                       std::string_view name, void (*need)(Mender)) {
    if (sheet) return *sheet;
    try {
        need({art, sheet.emplace(), folders, name});
    } catch (const FileError& error) {
        art.missing.emplace_back(error.what());
        need({sheet.emplace(art.things), "stand_in"});
    }
    return *sheet;
}

bool is_in(const Level& level, const Species& species) {
    return std::ranges::count(level.creatures, species.name, &Placement::kind) > 0;
}

std::vector<Path> built_in_sheets(const AssetFolders& folders,
                                  std::initializer_list<std::string_view> names) {
    std::vector<Path> files;
    for (const std::string_view name : names)
        files.push_back(AssetFolders{folders.built_in}.sheet(name));
    return files;
}

bool are_here(const std::vector<Path>& files) {
    return std::ranges::none_of(
        files, [](const Path& file) { return platform::delay_of(file).has_value(); });
}

void need_glyphs(Mender glyphs) {
    glyphs.need({"key", "pad_other", "left_stick", "right_stick"});
    for (const std::string look : {"gold", "red", "blue", "green", "accept", "back", "pause"})
        glyphs.need("touch_" + look);
    for (const std::string kind : {"key_", "dpad_", "touch_"})
        for (const char* way : {"left", "right", "up", "down"}) glyphs.need(kind + way);
    for (const std::string family : {"xbox_", "playstation_", "nintendo_"})
        for (const char* place :
             {"south", "east", "west", "north", "start", "back", "left_shoulder", "right_shoulder",
              "left_trigger", "right_trigger"})
            glyphs.need(family + place);
}

}  // namespace

Art::Art(const AssetFolders& folders) : folders_(folders) {
    read_hero(*this, folders);
    Mender things_sheet{*this, things, folders, "things", "stand_in"};
    for (const std::string_view tag : SpriteName::all()) things_sheet.need(tag);
    Mender fixtures_sheet{*this, fixtures, folders, "fixtures", "lift"};
    need_fixture_tags(fixtures_sheet);
    Mender effects_sheet{*this, effects, folders, "effects", "hit"};
    for (const std::string_view tag : EffectName::all()) effects_sheet.need(tag);
    Mender{*this, hud, folders, "hud"}.need(
        {"heart", "heart_empty", "parcel", "parcel_empty", "clock", "bounce", "lock", "tick",
         "cursor", "arrow_left", "arrow_right", "panel", "panel_lit", "boss_bar"});
    need_glyphs({*this, glyphs, folders, "glyphs"});
    Mender{*this, font, folders, "font"}.need("ascii");
    Mender{*this, small_font, folders, "font_small"}.need("ascii");
    Mender{*this, logo, folders, "logo"}.need("logo");
    if (!folders.own.empty()) read_all();
    for (const Species* species : all_species())  // One with no sheet at all is told of at once.
        if (species->nature != Nature::courier && !exists(folders.sheet(species->name)))
            creature(*species);
}

void Art::read_all() {
    if (std::exchange(keeps_all_, true)) return;
    need_hall({*this, dojo_.emplace(), folders_, "dojo"});
    if (are_here(ending_files())) need_ending({*this, ending_.emplace(), folders_, "ending"});
    for (const Species* species : all_species())
        if (are_here(files_of(*species))) read_sheets_of(*species);
}

void Art::read_sheets_of(const Species& species) const {
    if (species.nature == Nature::courier) {
        rival();
    } else {
        creature(species);
    }
}

std::vector<Path> Art::files_of(const Species& species) const {
    if (species.nature != Nature::courier) return built_in_sheets(folders_, {species.name});
    return built_in_sheets(folders_, {"rival_legs", "rival_torso"});
}

void Art::read_cast(const Level& level) const {
    for (const Species* species : all_species())
        if (is_in(level, *species)) read_sheets_of(*species);
}

void Art::keep_cast(const Level& level) const {
    if (keeps_all_) return;
    std::erase_if(creatures_, [&](const auto& each) { return !is_in(level, *each.first); });
    ending_.reset();
    dojo_.reset();
}

std::vector<Path> Art::cast_files(const Level& level) const {
    std::vector<Path> files;
    for (const Species* species : all_species())
        if (is_in(level, *species))
            std::ranges::move(files_of(*species), std::back_inserter(files));
    return files;
}

std::vector<Path> Art::ending_files() const {
    return built_in_sheets(folders_, {"ending", "rival_legs", "rival_torso"});
}

const Sheet& Art::creature(const Species& species) const {
    if (!creatures_.contains(&species))
        creatures_.emplace(&species, read_creature(*this, folders_, species));
    return creatures_.at(&species);
}

const HeroSheets& Art::rival() const {
    if (!rival_) rival_ = read_rival(*this, folders_);
    return *rival_;
}

const Sheet& Art::ending() const {
    return read_late(*this, folders_, ending_, "ending", need_ending);
}

const Sheet& Art::dojo() const {
    return read_late(*this, folders_, dojo_, "dojo", need_hall);
}

std::chrono::milliseconds time_of(Ticks ticks) {
    return std::chrono::milliseconds{ticks.count * 1000LL / ticks_per_second};
}

Paint facing(Facing way) {
    return {.flip = {.horizontal = way == Facing::left}};
}

Paint pointing(Vec2 way) {
    return {.flip = {.horizontal = way.x < 0, .vertical = way.y < 0, .diagonal = way.y != 0}};
}

void draw_frame(Canvas& canvas, const Sheet& sheet, const Frame& frame, Point at, Anchor anchor,
                const Paint& paint) {
    Point cell = frame.cell;
    Rect area{frame.offset.x, frame.offset.y, frame.source.width, frame.source.height};
    if (paint.flip.diagonal) {
        cell = {cell.y, cell.x};
        area = {area.y, area.x, area.height, area.width};
    }
    if (paint.flip.horizontal) area.x = cell.x - area.x - area.width;
    if (paint.flip.vertical) area.y = cell.y - area.y - area.height;
    if (anchor != Anchor::top_left)
        at = at - Point{cell.x / 2, anchor == Anchor::feet ? cell.y : cell.y / 2};
    canvas.draw(sheet.image, frame.source, {at.x + area.x, at.y + area.y, area.width, area.height},
                paint);
}

void draw_box(Canvas& canvas, const Sheet& sheet, std::string_view tag, Rect area, int border) {
    const Rect source = sheet.frame(tag).source;
    border = std::min({border, source.width / 2, source.height / 2});
    const auto ninth = [&](Rect whole, int column, int row) {
        const std::array xs{0, border, whole.width - border, whole.width};
        const std::array ys{0, border, whole.height - border, whole.height};
        return Rect{whole.x + xs[column], whole.y + ys[row], xs[column + 1] - xs[column],
                    ys[row + 1] - ys[row]};
    };
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            canvas.draw(sheet.image, ninth(source, column, row), ninth(area, column, row));
}

}  // namespace pushdown
