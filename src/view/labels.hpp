// The words that belong to places in the world: signs, prompts, remarks and creatures' stacks.
// All are placed by one FreeSpace and drawn last, so none can hide another or be hidden.
#pragma once

#include "view/free_space.hpp"
#include "view/stakes.hpp"
#include "view/text.hpp"

namespace pushdown {

struct Label {
    enum class Kind : std::uint8_t { sign, prompt, remark, stack, ghost };

    Kind kind;
    std::vector<std::string> lines;  ///< From the top.
    Point subject;                   ///< Where what it speaks of is, on the screen.
    Rect area;
};

/// Gathers one frame's labels. The earlier that one is added, the nearer it gets to its subject.
class Labeller {
public:
    Labeller(const Painter& painter, const Viewpoint& view, const FreeSpace& space)
        : painter_(painter), view_(view), space_(space) {}

    /// A boss's words, or the buttons to press.
    void add_prompts();

    /// The words of the sign that the hero is near.
    void add_sign();

    void add_checkpoint_remark();

    /// Why the meat that the hero is near cannot be taken.
    void add_meat_remark();

    /// Not for a creature that is behind something in `covered`.
    void add_creature_stacks(std::span<const Rect> covered);

    /// Not for one that is in its first state, or a row of blocks would be a row of words.
    void add_fixture_stacks(std::span<const Rect> covered);

    void add_ghost_stack(const HeroData& ghost, Point feet);

    std::vector<Label> labels() && { return std::move(labels_); }

private:
    /// Whether there was room.
    bool add_near(Label label, Rect wanted);
    void add_over(Label label, int height);

    Painter painter_;
    Viewpoint view_;
    FreeSpace space_;
    std::vector<Label> labels_;
};

void draw_labels(const Painter& painter, std::span<const Label> labels);

}  // namespace pushdown
