// A map while it is being read: what the readers of its parts share.
#pragma once

#include <set>

#include "formats/map.hpp"
#include "formats/tiled/element.hpp"

namespace pushdown::tiled {

class Draft {
public:
    /// A picture's place in Scenery::pictures, and its size.
    struct Picture {
        std::size_t index;
        Point size;
    };

    /// A place where the hero appears.
    struct Return {
        Element element;
        std::string kind;
        Vec2 feet;
    };

    Draft(const Path& file, const AssetFolders& folders);

    Map map;
    Grid grid;
    std::vector<Placement> placements;
    std::vector<Element> fixtures;  ///< Where each is in the file, by FixtureId.
    std::vector<Return> returns;
    std::vector<Form> forms;                 ///< Of every object that has an id.
    std::map<ObjectId, Element> references;  ///< With the first property that refers to each.

    Element root() const { return root_; }

    /// The root of the tileset or template file that an attribute names.
    Element open(Element from, const char* attribute, std::string_view root);

    Picture picture(Element image);

    /// `look` is the tile that it is drawn as, if it has one, from its top left.
    void add_fixture(Element element, Placement placed, std::optional<Scenery::Props::Prop> look);

    /// Says each thing once, in the first place where it is found.
    void warn(Element place, const std::string& cause);
    void warn_of_misplaced(Element layer);

    /// A template can give the same to many objects, so the size of the files is no limit.
    void count_object_parts(Element object, std::size_t count);

private:
    void use(const Path& file, Element from);

    Documents documents_;
    Element root_;
    std::set<Path> used_;
    std::map<std::pair<Path, std::optional<Pixel>>, Picture> pictures_;
    std::size_t pixels_ = 0;
    std::size_t object_parts_ = 0;
    std::set<std::string> warned_;
};

}  // namespace pushdown::tiled
