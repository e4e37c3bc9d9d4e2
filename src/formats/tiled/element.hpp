// The one model of Tiled's files, be they XML or JSON: a tree of elements, named as in the XML,
// with typed attributes and errors that know their file and line.
#pragma once

#include <compare>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "formats/asset_folders.hpp"
#include "formats/image.hpp"

namespace pugi {
struct xml_node_struct;
}

namespace pushdown::tiled {

struct Document;

/// Names a file that is not there.
struct MissingFile : FileError {
    explicit MissingFile(const FileError& error) : FileError(error) {}
};

/// An element of an open document, or no element, which has no children and no attributes.
class Element {
public:
    Element() = default;
    Element(const Document* document, pugi::xml_node_struct* node)
        : document_(document), node_(node) {}

    auto operator<=>(const Element&) const = default;
    explicit operator bool() const { return node_ != nullptr; }
    std::string_view name() const;
    std::string_view content() const;
    Element child(const char* name) const;
    std::vector<Element> children() const;
    std::vector<Element> children(const char* name) const;

    bool has(const char* attribute) const;
    std::string_view text(const char* attribute) const;
    bool flag(const char* attribute, bool otherwise = false) const;
    std::optional<Pixel> colour(const char* attribute) const;
    double real(const char* attribute, double least, double most, double otherwise) const;
    double coordinate(const char* attribute) const;

    /// Without `otherwise`, the attribute is required.
    int whole(const char* attribute, int least, int most, std::optional<int> otherwise = {}) const;

    /// The file that the attribute names. Throws a MissingFile if there is none.
    Path path(const char* attribute) const;

    /// The class, trimmed, under either of the names that Tiled has saved it by.
    std::string_view type() const;

    /// The custom property of this lower-case name.
    Element property(std::string_view name) const;

    /// A property's text, of one line or of many.
    std::string_view any_value() const;

    /// The same, held to the length that the game can show.
    std::string value() const;

    /// `offset` is a place in content(), for a fault inside a long text.
    FileError error(std::string_view cause, std::size_t offset = 0) const;
    FileError must_be(const char* attribute, std::string_view wanted) const;

private:
    const Document* document_ = nullptr;
    pugi::xml_node_struct* node_ = nullptr;
};

/// Opens each file once, and holds all of them together to the limits.
class Documents {
public:
    explicit Documents(AssetFolders folders = {});
    ~Documents();

    /// Gives the root element, which must be of this name.
    Element open(const Path& file, std::string_view root);

private:
    AssetFolders folders_;
    std::map<Path, std::unique_ptr<Document>> open_;
    std::size_t bytes_ = 0;
    std::size_t marks_ = 0;
};

}  // namespace pushdown::tiled
