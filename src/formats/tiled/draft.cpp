#include "formats/tiled/draft.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace pushdown::tiled {

Draft::Draft(const Path& file, const AssetFolders& folders)
    : documents_(folders.for_map(file)), root_(documents_.open(file, "map")) {
    use(file, root_);
}

Element Draft::open(Element from, const char* attribute, std::string_view root) {
    const Path file = from.path(attribute);
    use(file, from);
    return documents_.open(file, root);
}

Draft::Picture Draft::picture(Element image) {
    const std::pair key{image.path("source"), image.colour("trans")};
    if (const auto known = pictures_.find(key); known != pictures_.end()) return known->second;

    const auto& [file, transparent] = key;
    use(file, image);
    const Picture picture{map.scenery.pictures.size(), read_image_size(file)};
    pixels_ += static_cast<std::size_t>(picture.size.x) * picture.size.y;
    if (pixels_ > limits::map_image_pixels)
        throw image.error(too_many("pixels in a map's images", limits::map_image_pixels));
    map.scenery.pictures.push_back({file, transparent});
    return pictures_[key] = picture;
}

void Draft::add_fixture(Element element, Placement placed,
                        std::optional<Scenery::Props::Prop> look) {
    if (fixtures.size() >= limits::objects)
        throw element.error(too_many("fixtures", limits::objects));
    fixtures.push_back(element);
    placements.push_back(std::move(placed));
    map.scenery.fixture_looks.push_back(std::move(look));
}

void Draft::warn(Element place, const std::string& cause) {
    if (warned_.size() < limits::warnings && warned_.insert(lower_case(cause)).second)
        map.warnings.emplace_back(place.error(cause).what());
}

void Draft::warn_of_misplaced(Element layer) {
    warn(layer, fmt::format("the layer {} does not collide where it is drawn; give it a "
                            "Parallax Factor of 1 and an Offset of whole tiles",
                            quote(layer.text("name"))));
}

void Draft::count_object_parts(Element object, std::size_t count) {
    object_parts_ += count;
    if (object_parts_ > limits::object_parts)
        throw object.error(too_many("points and properties of objects", limits::object_parts));
}

void Draft::use(const Path& file, Element from) {
    if (used_.insert(file).second) map.files.push_back(file);
    if (used_.size() > limits::map_files) throw from.error(too_many("files", limits::map_files));
}

}  // namespace pushdown::tiled
