#include "formats/tiled/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::tiled {

std::size_t Document::line_of(Node node) const {
    if (starts.empty()) return line_at(text, static_cast<std::size_t>(node.offset_debug()));
    for (; !node.empty(); node = node.parent()) {
        const auto start = std::ranges::find(starts.rbegin(), starts.rend(), node,
                                             [](const auto& each) { return each.first; });
        if (start != starts.rend()) return line_at(text, start->second);
    }
    return 1;
}

void parse_xml(Document& document, std::size_t& marks) {
    const std::string& text = document.text;
    marks += std::ranges::count_if(text, [](char mark) { return mark == '<' || mark == '='; });
    if (marks > limits::map_marks)
        throw FileError(document.file, too_many("XML tags and attributes", limits::map_marks));

    const auto result = document.tree.load_buffer(text.data(), text.size());
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc{};
    if (!result)
        throw FileError(document.file, line_at(text, static_cast<std::size_t>(result.offset)),
                        fmt::format("this is not valid XML: {}", result.description()));
}

Documents::Documents(AssetFolders folders) : folders_(std::move(folders)) {}
Documents::~Documents() = default;

Element Documents::open(const Path& file, std::string_view root) {
    std::unique_ptr<Document>& document = open_[file];
    if (!document) {
        document = std::make_unique<Document>();
        document->file = file;
        document->folders = &folders_;
        document->text = read_file(file, limits::map_bytes);
        document->text.erase(0, text_of(document->text, file).data() - document->text.data());
        bytes_ += document->text.size();
        if (bytes_ > limits::map_bytes)
            throw FileError(file, too_many("bytes in a map's files", limits::map_bytes));
        (trimmed(document->text).starts_with('{') ? parse_json : parse_xml)(*document, marks_);
    }

    const Element top(document.get(), document->tree.document_element().internal_object());
    if (top.name() != root)
        throw top.error(
            fmt::format("this is not a Tiled {}: it holds {}", root, quote(top.name())));
    return top;
}

}  // namespace pushdown::tiled
