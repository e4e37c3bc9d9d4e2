// A folder with a small tileset in it, and the pieces of Tiled's XML to make maps from.
#pragma once

#include <fmt/format.h>

#include "formats/map.hpp"
#include "formats/refusal.hpp"
#include "support/temp_folder.hpp"

namespace pushdown {

struct MapFolder {
    /// Eight tiles: gid 1 is scenery, then solid, platform, spikes, breakable, a sign and scenery.
    static constexpr std::string_view tileset = R"(<tileset tilewidth="16" tileheight="16">
        <image source="tiles.png"/>
        <tile id="1" type="solid"/><tile id="2" class=" Platform "/>
        <tile id="3" type="SPIKES"/><tile id="4" class="breakable"/>
        <tile id="5" type="sign"><properties><property name="text" value="Tile"/></properties></tile>
        </tileset>)";

    static constexpr std::string_view start =
        R"(<objectgroup><object type="start" x="8" y="16"><point/></object></objectgroup>)";

    TempFolder folder;

    MapFolder() {
        picture("art/tiles.png", 64, 32);
        folder.write("art/tiles.tsx", tileset);
    }

    void picture(const Path& name, int width, int height) const {
        const std::vector<Pixel> pixels(static_cast<std::size_t>(width) * height);
        write_png(folder.write(name, ""), {width, height, pixels});
    }

    /// A map of 3 x 2 tiles. Its body starts on line 2.
    static std::string tmx(std::string_view body, std::string_view attributes = "") {
        return fmt::format(
            R"(<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16" {}>)"
            R"(<tileset firstgid="1" source="art/tiles.tsx"/>{}{}</map>)",
            attributes, '\n', body);
    }

    static std::string layer(std::string_view data, std::string_view attributes = "",
                             std::string_view format = R"(encoding="csv")") {
        return fmt::format(
            R"(<layer name="Ground" width="3" height="2" {}><data {}>{}</data></layer>)",
            attributes, format, data);
    }

    static std::string objects(std::string_view list, std::string_view attributes = "") {
        return fmt::format("<objectgroup {}>{}</objectgroup>", attributes, list);
    }

    Map read_text(std::string_view text) const { return read_map(folder.write("roof.tmx", text)); }

    Map read(std::string_view body, std::string_view attributes = "") const {
        return read_text(tmx(body, attributes));
    }

    /// The same, with a start.
    Map playable(std::string body, std::string_view attributes = "") const {
        return read(body.append(start), attributes);
    }
};

/// The collision as text, with a slash after each row.
inline std::string collision(const Map& map) {
    const Grid& grid = map.level.grid;
    std::string text;
    for (int row = 0; row < grid.rows(); ++row, text += '/')
        for (int column = 0; column < grid.columns(); ++column)
            text += std::string_view(".-^%#").at(static_cast<std::size_t>(grid.at({column, row})));
    return text;
}

inline TileRef cell(const Map& map, std::size_t index) {
    for (const auto& placed : std::get<Scenery::Tiles>(map.scenery.layers.at(0).content).placed)
        if (std::cmp_equal(placed.index, index)) return placed.tile;
    return {};
}

inline const Scenery::TileArt& art(const Map& map, std::size_t index) {
    return map.scenery.tiles.at(cell(map, index).tile());
}

/// Without those about the start, which most of these maps give no ground.
inline std::vector<std::string> warnings(const Map& map) {
    std::vector<std::string> others = map.warnings;
    std::erase_if(others, [](const std::string& warning) {
        return warning.find("below the start") != std::string::npos ||
               warning.find(R"("start" is missing)") != std::string::npos;
    });
    return others;
}

inline bool warns_once(const Map& map, std::string_view words) {
    return warnings(map).size() == 1 && warnings(map)[0].find(words) != std::string::npos;
}

inline std::string property(std::string_view name, std::string_view value,
                            std::string_view type = "string") {
    return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
}

inline std::string properties(std::string_view list) {
    return fmt::format("<properties>{}</properties>", list);
}

}  // namespace pushdown
