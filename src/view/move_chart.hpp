// One of the hero's machines as a player sees it: the moves, and what leads from one to another.
#pragma once

#include "game/abilities.hpp"
#include "game/any_machine.hpp"
#include "view/chart_layout.hpp"
#include "view/text.hpp"

namespace pushdown {

/// The states that the player's own doing can reach, with the parents that they leave by. What only
/// the world brings about, such as damage, is left out. Two states have one link between them.
struct Moves {
    Moves(const MachineType& machine, Abilities abilities);

    struct Link {
        std::string_view from;
        std::string_view to;
        bool both_ways = false;

        bool operator==(const Link&) const = default;
    };

    struct Node {
        std::string_view name;
        std::string_view parent;
        std::string_view ability;
        bool is_parent = false;
    };

    std::vector<Node> nodes;  ///< Each after its parent.
    std::vector<Link> links;

    bool has(std::string_view name) const;
    const Node& node(std::string_view name) const;
};

class MoveChart {
public:
    /// It keeps a place for each of the abilities, so that nothing moves as they are gained.
    MoveChart(const Painter& painter, const MachineType& machine, Abilities abilities, Point room);

    struct Look {
        Abilities owned;  ///< The other states are empty places.
        std::string_view present;
        Pixel lit = colour::gold;
        std::string_view gained;  ///< An ability, whose states and links grow in.
        Ticks since_gained;

        bool operator==(const Look&) const = default;
    };

    static constexpr Ticks growing_time{64};

    /// The topmost state of a machine's stack that the chart has.
    std::string_view present(const auto& machine) const {
        for (std::size_t level = machine.size(); level-- > 0;)
            if (moves_.has(machine.name(level))) return machine.name(level);
        return {};
    }

    void draw(const Painter& painter, Point top_left, const Look& look) const;

    const ChartLayout& layout() const { return layout_; }
    Point size() const { return {layout_.size.x * pitch_, layout_.size.y * pitch_}; }

private:
    struct Drawing;

    void arrange(const Painter& painter, Point room);

    Moves moves_;
    ChartLayout layout_;
    Font font_ = Font::normal;
    int pitch_ = 4;
};

}  // namespace pushdown
