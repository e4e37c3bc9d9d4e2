// Tiled's JSON, read into the tree that its XML would give. What the tree means is not known here.
#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "formats/limits.hpp"
#include "formats/map.hpp"
#include "formats/text.hpp"
#include "formats/tiled/document.hpp"

namespace pushdown::tiled {
namespace {

using namespace std::string_view_literals;

/// pugixml tells of a lack of memory by giving nothing.
auto allocated(auto result) {
    if (!result) throw std::bad_alloc{};
    return result;
}

void set_attribute(Node node, const char* name, const char* value) {
    allocated(node.append_attribute(name).set_value(value));
}

Node child_or_new(Node node, const char* name) {
    const Node found = node.child(name);
    return !found.empty() ? found : allocated(node.append_child(name));
}

void move_attribute(Node from, const char* name, Node to, const char* new_name) {
    if (!from.attribute(name).empty()) set_attribute(to, new_name, from.attribute(name).value());
    from.remove_attribute(name);
}

void reshape_layer(Node layer) {
    const std::string type = layer.attribute("type").value();
    if (!type.empty() && type != "tilelayer") allocated(layer.set_name(type.c_str()));
    layer.remove_attribute("type");
    if (std::string_view{layer.name()} != "layer") return;

    const Node data = child_or_new(layer, "data");
    for (const char* name : {"encoding", "compression"}) move_attribute(layer, name, data, name);
    if (!data.attribute("encoding")) set_attribute(data, "encoding", "csv");
}

/// Before version 1.2, the properties of tiles stood apart from the tiles.
void reshape_tileset(Node tileset) {
    std::map<std::string_view, Node> tiles;
    for (const Node tile : tileset.children("tile")) tiles[tile.attribute("id").value()] = tile;
    for (const Node properties : tileset.child("tileproperties").children()) {
        Node& tile = tiles[properties.attribute("id").value()];
        if (!tile) {
            tile = allocated(tileset.append_child("tile"));
            set_attribute(tile, "id", properties.attribute("id").value());
        }
        allocated(tile.append_copy(properties));
    }
}

const char* kind_of_file(Node root) {
    if (!root.attribute("type").empty()) return root.attribute("type").value();
    // Older files, and those that a script wrote, do not say.
    if (!root.attribute("orientation").empty()) return "map";
    if (!root.attribute("tilewidth").empty()) return "tileset";
    return root.child("object").empty() ? "other JSON" : "template";
}

/// Puts right what JSON says differently, once all of an object is known.
void reshape(Node node) {
    if (node.parent().type() == pugi::node_document) allocated(node.set_name(kind_of_file(node)));
    const std::string_view name = node.name();
    if (name == "object") return;  // Most of a crowded map, and never in need of it.
    if (name == "layer") reshape_layer(node);
    if (!node.child("tileproperties").empty()) reshape_tileset(node);
    if (!node.attribute("image").empty()) {
        const Node image = child_or_new(node, "image");
        move_attribute(node, "image", image, "source");
        move_attribute(node, "transparentcolor", image, "trans");
    }
}

/// Reads text for the parser, but keeps its place where others can see it and move it.
struct Cursor : std::iterator_traits<std::istreambuf_iterator<char>> {
    const char** at;

    char operator*() const { return **at; }
    Cursor& operator++() { return ++*at, *this; }
    bool operator==(const Cursor& other) const { return *at == *other.at; }
};

/// Takes the parser's events. In general a value is an attribute, and an object is an element.
class TreeBuilder {
public:
    TreeBuilder(Document& document, std::size_t& marks)
        : document_(document), marks_(marks), at_(document.text.data()) {}

    void build() {
        const char* end = at_ + document_.text.size();
        nlohmann::json::sax_parse(Cursor{{}, &at_}, Cursor{{}, &end}, this);
    }

    bool key(std::string& key) {
        key_.swap(key);
        return true;
    }

    static bool null() { return true; }
    static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
    bool string(const std::string& text) { return value(text.c_str(), "string"); }
    bool number_integer(std::int64_t number) { return value(fmt::format_int{number}.c_str()); }
    bool number_float(double number, const std::string& /*written*/) {
        return value(fmt::format("{}", number).c_str());
    }

    bool boolean(bool is_true) {
        const bool is_shape = key_ == "point"sv || key_ == "ellipse"sv || key_ == "capsule"sv;
        if (!is_shape || open_.back().name != "object")
            return value(is_true ? "true" : "false", "bool");
        if (is_true) add(open_.back().node, key_.c_str());
        return true;
    }

    bool number_unsigned(std::uint64_t number) { return value(fmt::format_int{number}.c_str()); }

    bool start_object(std::size_t /*size*/) {
        if (open_.empty()) return enter(add(document_.tree, "root"));
        const auto [parent, item, within, is_keyed] = open_.back();
        if (item != nullptr)
            return enter(is_keyed ? with_id(add(parent, item)) : add(parent, item));

        // Before version 1.2, these were objects with a key for each item, not lists.
        if (key_ == "tiles"sv && within != "properties") {
            enter(parent, "tile");
            open_.back().is_keyed = true;
            return true;
        }
        if (within == "tileproperties") return enter(with_id(add(parent, "properties")));
        if (within == "properties") return enter(add(add_property(parent, "class"), "properties"));
        return enter(add(parent, within == "property" ? "properties" : key_.c_str()));
    }

    bool end_object() {
        const auto [node, item, name, is_keyed] = open_.back();
        open_.pop_back();
        if (item == nullptr) reshape(node);
        return true;
    }

    bool start_array(std::size_t /*size*/) {
        const auto [parent, item, name, is_keyed] = open_.back();
        if (item != nullptr) return enter(parent, "item");
        if (key_ == "data"sv && holds_tiles(parent)) {
            take_tile_numbers(data_of(parent));
            return enter(parent, "item");
        }
        for (const List& list : lists)
            if (key_ == list.key)
                return enter(list.holder != nullptr ? add(parent, list.holder) : parent, list.item);
        return enter(parent, "item");
    }

    bool end_array() {
        open_.pop_back();
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t read, const std::string& token,
                                  const nlohmann::json::exception& /*error*/) {
        fail(token.empty() || read > document_.text.size() - skipped_
                 ? "this is not valid JSON: it ends too soon"
                 : fmt::format("this is not valid JSON, at {}",
                               quote(token.substr(token.size() - std::min(token.size(), shown)))));
    }

private:
    /// An object or a list that has not ended yet.
    struct Open {
        Node node;
        const char* item;  ///< For a list, what its items are called.
        std::string_view name;
        bool is_keyed = false;
    };

    struct List {
        std::string_view key;
        const char* item;
        const char* holder;  ///< The element around the items, where XML has one.
    };

    static constexpr std::array<List, 9> lists{{{"layers", "layer"},
                                                {"tilesets", "tileset"},
                                                {"tiles", "tile"},
                                                {"objects", "object"},
                                                {"chunks", "chunk", "data"},
                                                {"properties", "property", "properties"},
                                                {"animation", "frame", "animation"},
                                                {"polygon", "point", "polygon"},
                                                {"polyline", "point", "polyline"}}};
    static constexpr std::size_t shown = 20;

    std::size_t place() const { return static_cast<std::size_t>(at_ - document_.text.data()); }

    [[noreturn]] void fail(std::string_view cause) {
        throw FileError(document_.file, line_at(document_.text, place() - 1), cause);
    }

    void count() {
        if (++marks_ > limits::map_marks) fail(too_many("JSON values", limits::map_marks));
    }

    Node add(Node parent, const char* name) {
        count();
        return allocated(parent.append_child(name));
    }

    Node with_id(Node node) const {
        set_attribute(node, "id", key_.c_str());
        return node;
    }

    Node add_property(Node properties, const char* type) {
        const Node property = add(properties, "property");
        set_attribute(property, "name", key_.c_str());
        set_attribute(property, "type", type);
        return property;
    }

    static bool holds_tiles(Node node) {
        const std::string_view name = node.name();
        return name == "layer" || name == "chunk";
    }

    Node data_of(Node node) {
        return std::string_view{node.name()} == "chunk" ? node : add(node, "data");
    }

    /// A list of tile numbers is CSV in brackets. The parser, which is slow with numbers, has just
    /// read the first bracket, and is moved on to the second.
    void take_tile_numbers(Node data) {
        const std::size_t start = place();
        const std::size_t end = std::min(document_.text.find(']', start), document_.text.size());
        document_.starts.emplace_back(data, start);
        allocated(data.text().set(document_.text.substr(start, end - start).c_str()));
        at_ += end - start;
        skipped_ += end - start;
    }

    bool enter(Node node, const char* item = nullptr) {
        if (open_.size() == limits::map_json_depth)
            fail(too_many("JSON lists and objects inside each other", limits::map_json_depth));
        open_.push_back({node, item, node.name()});
        if (item == nullptr) document_.starts.emplace_back(node, place());
        return true;
    }

    bool value(const char* text, const char* type = "float") {
        auto [node, item, name, is_keyed] = open_.back();
        if (item != nullptr)
            return true;  // Tiled has no other list of plain values that the game reads.
        count();
        if (name == "properties") {
            set_attribute(add_property(node, type), "value", text);
        } else if (key_ == "data"sv && holds_tiles(node)) {
            allocated(data_of(node).text().set(text));
        } else if (key_ == "text"sv && name == "text") {
            allocated(node.text().set(text));
        } else {
            set_attribute(node, key_.c_str(), text);
        }
        return true;
    }

    Document& document_;
    std::size_t& marks_;
    const char* at_;
    std::size_t skipped_ = 0;
    std::vector<Open> open_;
    std::string key_;
};

}  // namespace

void parse_json(Document& document, std::size_t& marks) {
    TreeBuilder{document, marks}.build();
}

}  // namespace pushdown::tiled

namespace pushdown {

bool is_from_tiled(const Path& file) {
    if (is_stream(file)) return false;  // Looking would use it up.
    const std::string start = read_start(file, 64 * limits::kibibyte);
    if (const auto first = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
        first != std::string::npos && start[first] == '<')
        return true;

    // The start of a file is not valid JSON, but its keys are seen before that is found out.
    bool found = false;
    const auto look = [&](int depth, nlohmann::json::parse_event_t event, nlohmann::json& key) {
        if (depth == 1 && event == nlohmann::json::parse_event_t::key)
            found |= key == "layers" || key == "tilesets" || key == "tilewidth" ||
                     key == "tiledversion" || key == "orientation" || key == "object";
        return depth == 0;
    };
    std::ignore = nlohmann::json::parse(std::string_view{start}, look, false);
    return found;
}

}  // namespace pushdown
