#include "formats/tiled/objects.hpp"

#include <fmt/format.h>

#include <utility>

#include "formats/limits.hpp"
#include "formats/tiled/properties.hpp"
#include "game/buttons.hpp"

namespace pushdown::tiled {
namespace {

/// The first word in braces that is not a button's name.
std::optional<std::string_view> unknown_button(std::string_view text) {
    for (take_until(text, "{"); text.find('}') != std::string_view::npos; take_until(text, "{")) {
        const std::string_view word = take_until(text, "}");
        if (std::ranges::count(button_names, word) == 0) return word;
    }
    return std::nullopt;
}

}  // namespace

/// Gives the cell that it breaks with, if any.
std::optional<Cell> Objects::collide(const Object& object, Element group,
                                     const Scenery::Layer& layer, Marking of_layer) {
    const bool is_note = object.shape == Object::Shape::text;
    const Marking marking = either(marking_of(object), is_note ? Marking{} : of_layer);
    if (!marking && !object.type().empty()) {
        draft_.warn(object.own,
                    fmt::format("unknown object class {}; the classes are {}, {}",
                                quote(object.type()), listed(kinds_), listed(collision_classes)));
        return std::nullopt;
    }
    if (marking ? marking == Tile::air : !tilesets_.facts(object.tile).has_shapes)
        return std::nullopt;
    const auto breaks_with = collision_.add_object(object, marking, layer.offset);
    if (layer.parallax != Vec2{1, 1}) draft_.warn_of_misplaced(group);
    return breaks_with;
}

Scenery::Props Objects::read(Element element, const Scenery::Layer& layer, Marking of_layer) {
    const bool top_down = element.text("draworder") != "index";
    std::multimap<double, Scenery::Props::Prop> props;  // Equals keep the file's order.
    for (const Element each : element.children("object")) {
        if (++count_ > limits::objects) throw each.error(too_many("objects", limits::objects));
        const Object object{each, draft_, tilesets_};
        if (each.has("id")) draft_.forms.push_back(object.form(layer.offset));
        const std::string kind = lower_case(object.type());
        if (fixture_kind(kind) != nullptr) {
            place_fixture(object, kind, layer.offset);
            continue;
        }
        if (std::ranges::find(kinds_, kind) != kinds_.end()) {
            place(object, kind, layer.offset);
            continue;
        }

        const std::optional<Cell> breaks_with = collide(object, element, layer, of_layer);
        if (auto drawn = prop(object)) {
            drawn->breaks_with = breaks_with;
            props.emplace(top_down ? object.position.y : 0, std::move(*drawn));
        }
    }

    Scenery::Props sorted;
    for (auto& [y, prop] : props) sorted.props.push_back(std::move(prop));
    return sorted;
}

void Objects::place(const Object& object, const std::string& kind, Vec2 offset) {
    const Box box = object.bounds() + offset;
    const Vec2 feet{box.centre().x, box.bottom};
    const Vec2 size = draft_.grid.size();
    const bool is_start = kind == "start";

    if (feet.x < 0 || feet.x > size.x || feet.y > size.y) {
        const Vec2 shown = feet + draft_.map.origin;
        const std::string cause =
            fmt::format("the {} at ({}, {}) is outside the map", quote(kind), shown.x, shown.y);
        if (is_start) throw object.own.error(cause);
        draft_.warn(object.own, cause + ", and is left out");
        return;
    }
    if (is_start && std::exchange(has_start_, true))
        throw object.own.error("this is a second \"start\"; a level has only one");
    if (is_start || kind == "checkpoint") draft_.returns.push_back({object.own, kind, feet});
    const Placement& placed = draft_.placements.emplace_back(
        Placement{kind, feet, kind == "sign" ? object.property("text").value() : "",
                  read_properties(object, property_kinds(kind), draft_), object.form(offset)});
    if (const auto word = unknown_button(placed.text))
        draft_.warn(object.own, fmt::format("no button is called {}, so the sign shows it as it is "
                                            "written; the buttons are {}",
                                            quote(*word), listed(button_names)));
    try {
        for (const ThingKind* thing : all_thing_kinds())
            if (thing->name == kind && thing->check != nullptr)
                thing->check({thing, feet, placed.text, placed.properties, placed.form});
    } catch (const std::invalid_argument& error) {
        throw object.own.error(error.what());
    }
}

/// It may be outside the map, as a rising floor is at first.
void Objects::place_fixture(const Object& object, const std::string& kind, Vec2 offset) {
    const Box box = object.bounds();
    if (std::fmod(object.rotation, 90) != 0 || !object.form({}).points.empty())
        draft_.warn(object.own, fmt::format("a {} is an upright rectangle; this one plays as the "
                                            "rectangle around it",
                                            quote(kind)));
    auto look = object.shape == Object::Shape::tile ? prop(object) : std::nullopt;
    if (look) look->place = Transform{{-box.left, -box.top}} * look->place;
    draft_.add_fixture(object.own,
                       {kind, Vec2{box.centre().x, box.bottom} + offset, "",
                        read_properties(object, property_kinds(kind), draft_), object.form(offset)},
                       look);
}

std::optional<Scenery::Props::Prop> Objects::prop(const Object& object) {
    const bool is_text = object.shape == Object::Shape::text;
    if (!is_text && object.shape != Object::Shape::tile) return std::nullopt;
    if (!object.holder("visible").flag("visible", true)) return std::nullopt;
    Scenery::Props::Prop drawn{object.tile, object.size, object.place,
                               object.holder("opacity").real("opacity", 0, 1, 1)};
    if (is_text) drawn.content = words(object.shape_element());
    return drawn;
}

Scenery::Words Objects::words(Element text) {
    for (const char* style : {"bold", "italic", "underline", "strikeout"})
        if (text.flag(style))
            draft_.warn(text,
                        fmt::format("text is drawn in the game's font, without {}", quote(style)));
    if (text.content().size() > limits::text_bytes)
        draft_.warn(text,
                    fmt::format("only the first {} bytes of a text are drawn", limits::text_bytes));

    const auto share = [&](const char* attribute, std::string_view far_side) {
        if (text.text(attribute) == "center") return 0.5;
        return text.text(attribute) == far_side ? 1.0 : 0.0;
    };
    const Scenery::Words plain;
    return {std::string{text.content().substr(0, limits::text_bytes)},
            text.colour("color").value_or(plain.colour),
            text.whole("pixelsize", 0, limits::image_side, plain.pixel_size),
            text.flag("wrap"),
            {share("halign", "right"), share("valign", "bottom")}};
}

}  // namespace pushdown::tiled
