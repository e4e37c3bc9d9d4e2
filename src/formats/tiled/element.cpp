#include "formats/tiled/element.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "formats/tiled/document.hpp"

namespace pushdown::tiled {

std::string_view Element::name() const {
    return Node(node_).name();
}

std::string_view Element::content() const {
    return Node(node_).text().get();
}

Element Element::child(const char* name) const {
    return {document_, Node(node_).child(name).internal_object()};
}

std::vector<Element> Element::children() const {
    std::vector<Element> all;
    for (const Node node : Node(node_).children())
        all.emplace_back(document_, node.internal_object());
    return all;
}

std::vector<Element> Element::children(const char* name) const {
    std::vector<Element> named;
    for (const Node node : Node(node_).children(name))
        named.emplace_back(document_, node.internal_object());
    return named;
}

bool Element::has(const char* attribute) const {
    return !Node(node_).attribute(attribute).empty();
}

std::string_view Element::text(const char* attribute) const {
    return trimmed(Node(node_).attribute(attribute).value());
}

bool Element::flag(const char* attribute, bool otherwise) const {
    if (const std::string_view word = text(attribute); word == "true" || word == "false")
        return word == "true";
    return whole(attribute, 0, 1, otherwise ? 1 : 0) == 1;
}

std::optional<Pixel> Element::colour(const char* attribute) const {
    std::string_view digits = text(attribute);
    if (digits.empty()) return std::nullopt;
    if (digits.starts_with('#')) digits.remove_prefix(1);
    const auto pixel = to_whole<Pixel>(digits, 16);
    if (!pixel || (digits.size() != 6 && digits.size() != 8))
        throw must_be(attribute, "a colour, as #RRGGBB or #AARRGGBB");
    return digits.size() == 6 ? *pixel | 0xff000000U : *pixel;
}

double Element::real(const char* attribute, double least, double most, double otherwise) const {
    if (!has(attribute)) return otherwise;
    const auto whole = to_whole<int>(text(attribute));  // Most are, and this is much quicker.
    const auto number = whole ? std::optional<double>{*whole} : to_real(text(attribute));
    if (number && *number >= least && *number <= most) return *number;
    throw must_be(attribute, fmt::format("a number from {} to {}", least, most));
}

double Element::coordinate(const char* attribute) const {
    return real(attribute, -limits::coordinate, limits::coordinate, 0);
}

int Element::whole(const char* attribute, int least, int most, std::optional<int> otherwise) const {
    const auto number = has(attribute) ? to_whole<int>(text(attribute)) : otherwise;
    if (number && *number >= least && *number <= most) return *number;
    throw must_be(attribute, fmt::format("a whole number from {} to {}", least, most));
}

Path Element::path(const char* attribute) const {
    if (text(attribute).empty()) throw must_be(attribute, "a file");
    const AssetFolders& folders = *document_->folders;
    Path file = folders.locate(
        (document_->file.parent_path() / written_path(text(attribute))).lexically_normal());
    if (std::error_code unknown; !is_regular_file(file, unknown))
        throw MissingFile(
            error(fmt::format("the {} {} is missing: {}", name() == "object" ? "template" : name(),
                              quote(text(attribute)),
                              folders.dropped.empty() ? "there is no file " + to_text(file)
                                                      : "drop it together with the map")));
    return file;
}

std::string_view Element::type() const {
    return text(text("type").empty() ? "class" : "type");
}

Element Element::property(std::string_view name) const {
    for (const Element& each : child("properties").children("property"))
        if (lower_case(each.text("name")) == name) return each;
    return {};
}

std::string_view Element::any_value() const {
    return has("value") ? text("value") : trimmed(content());
}

std::string Element::value() const {
    const std::string_view written = any_value();
    if (written.size() > limits::text_bytes)
        throw error(too_many(fmt::format("bytes in {}", quote(text("name"))), limits::text_bytes));
    return std::string(written);
}

FileError Element::error(std::string_view cause, std::size_t offset) const {
    return {document_->file, document_->line_of(Node(node_)) + line_at(content(), offset) - 1,
            cause};
}

FileError Element::must_be(const char* attribute, std::string_view wanted) const {
    if (!has(attribute))
        return error(fmt::format("the {} needs {}: {}", name(), attribute, wanted));
    return error(fmt::format("the {}'s {} must be {}, not {}", name(), attribute, wanted,
                             quote(text(attribute))));
}

}  // namespace pushdown::tiled
