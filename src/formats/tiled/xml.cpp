#include "formats/tiled/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::tiled {

struct Document {
    Path file;
    std::string text;
    pugi::xml_document xml;
};

using Node = pugi::xml_node;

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
    std::vector<Element> named = children();
    std::erase_if(named, [&](const Element& child) { return child.name() != name; });
    return named;
}

bool Element::has(const char* attribute) const {
    return !Node(node_).attribute(attribute).empty();
}

std::string_view Element::text(const char* attribute) const {
    return trimmed(Node(node_).attribute(attribute).value());
}

bool Element::flag(const char* attribute, bool otherwise) const {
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
    const auto number = to_real(text(attribute));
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
    Path file = (document_->file.parent_path() / to_path(text(attribute))).lexically_normal();
    if (std::error_code unknown; !is_regular_file(file, unknown))
        throw error(fmt::format("the {} {} is missing: there is no file {}",
                                name() == "object" ? "template" : name(), quote(text(attribute)),
                                to_text(file)));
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

std::string Element::value() const {
    const std::string_view written = has("value") ? text("value") : trimmed(content());
    if (written.size() > limits::text_bytes)
        throw error(too_many(fmt::format("bytes in {}", quote(text("name"))), limits::text_bytes));
    return std::string(written);
}

FileError Element::error(std::string_view cause, std::size_t offset) const {
    const auto start = static_cast<std::size_t>(Node(node_).offset_debug());
    return {document_->file, line_at(document_->text, start) + line_at(content(), offset) - 1,
            cause};
}

FileError Element::must_be(const char* attribute, std::string_view wanted) const {
    if (!has(attribute)) return error(fmt::format("<{}> needs {}: {}", name(), attribute, wanted));
    return error(fmt::format("the {}'s {} must be {}, not {}", name(), attribute, wanted,
                             quote(text(attribute))));
}

Documents::Documents() = default;
Documents::~Documents() = default;

Element Documents::open(const Path& file, std::string_view root) {
    std::unique_ptr<Document>& document = open_[file];
    if (!document) {
        document = std::make_unique<Document>();
        document->file = file;
        const std::string& text = document->text =
            text_of(read_file(file, limits::map_bytes), file);
        if (trimmed(text).starts_with('{'))
            throw FileError(file, fmt::format("this is JSON; in Tiled, use Save As and choose the "
                                              "XML kind of {} file (.tmx, .tsx or .tx)",
                                              root));

        bytes_ += text.size();
        marks_ += std::ranges::count_if(text, [](char mark) { return mark == '<' || mark == '='; });
        if (bytes_ > limits::map_bytes)
            throw FileError(file, too_many("bytes in a map's files", limits::map_bytes));
        if (marks_ > limits::xml_marks)
            throw FileError(file, too_many("XML tags and attributes", limits::xml_marks));

        const auto result = document->xml.load_buffer(text.data(), text.size());
        if (!result)
            throw FileError(file, line_at(text, static_cast<std::size_t>(result.offset)),
                            fmt::format("this is not valid XML: {}", result.description()));
    }

    const Element top(document.get(), document->xml.document_element().internal_object());
    if (top.name() != root)
        throw top.error(
            fmt::format("this is not a Tiled {}: it holds {}", root, quote(top.name())));
    return top;
}

}  // namespace pushdown::tiled
