// A file that has been parsed. Only the parsers and Element look inside.
#pragma once

#include <pugixml.hpp>

#include "formats/tiled/element.hpp"

namespace pushdown::tiled {

using Node = pugi::xml_node;

struct Document {
    Path file;
    const AssetFolders* folders = nullptr;
    std::string text;
    pugi::xml_document tree;

    /// Where in the text each of JSON's objects and lists of tiles begins.
    std::vector<std::pair<Node, std::size_t>> starts;

    std::size_t line_of(Node node) const;
};

// Each makes the tree from the text, and adds its elements and attributes to `marks`.
void parse_xml(Document& document, std::size_t& marks);
void parse_json(Document& document, std::size_t& marks);

}  // namespace pushdown::tiled
