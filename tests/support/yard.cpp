#include "support/yard.hpp"

namespace pushdown {

ObjectId Yard::add(Placement placed) {
    placed.form.id = ObjectId{++last_id_};
    added_.push_back(std::move(placed));
    std::vector<Placement> all = added_;
    all.push_back({"start", level.start});
    all.insert(all.end(), level.creatures.begin(), level.creatures.end());
    for (const Thing& thing : level.things)
        all.push_back({std::string{thing.kind->name}, thing.feet});
    const Abilities abilities = level.abilities;
    level = {level.grid, all, level.referents};
    level.abilities = abilities;
    world = begin(level, tuning);
    return ObjectId{last_id_};
}

ObjectId Yard::add(std::string kind, Box box, Properties properties) {
    return add({std::move(kind),
                {box.centre().x, box.bottom},
                "",
                std::move(properties),
                {.size = {box.right - box.left, box.bottom - box.top}, .bounds = box}});
}

ObjectId Yard::add(std::string kind, Vec2 feet, Properties properties) {
    return add({std::move(kind), feet, "", std::move(properties)});
}

ObjectId Yard::add_lift(Box box, Vec2 way, Properties properties) {
    properties.emplace("path", path({box.centre(), box.centre() + way}));
    return add("lift", box, std::move(properties));
}

ObjectId Yard::path(std::vector<Vec2> points, bool is_closed) {
    const ObjectId id{++last_id_};
    level.referents[id] = {.id = id, .points = std::move(points), .is_closed = is_closed};
    return id;
}

Yard& Yard::die() {
    world.hero.health = 1;
    world.hero.invulnerable.stop();
    damage().hold_until({}, "respawn"_sound);
    return *this;
}

Yard obstacle_course() {
    Yard yard{"##########......##########",   //
              "..........................",   //
              "...H==..........f.........",   //
              "...H......................",   //
              "...H..................+...",   //
              "...H..../#\\...............",  //
              "S^.H.@./###\\..w...p..C..w.",  //
              "####%%###########...######",   //
              "#################.^.######"};
    yard.add_lift({96, 64, 128, 80}, {40, -50}, {{"speed", 47.0}});
    yard.add_lift({272, 112, 320, 120}, {0, -90}, {{"one_way", true}, {"waits", true}});
    yard.add("lift", Box{180, 60, 212, 76},
             {{"path", yard.path({{196, 68}, {250, 100}, {260, 30}}, true)}, {"speed", 70.0}});
    const ObjectId wall =
        yard.add_lift({400, 64, 416, 112}, {-40, 0}, {{"spiked", true}, {"once", true}});
    const ObjectId called = yard.add_lift({0, 48, 32, 56}, {0, 30}, {{"speed", 120.0}});
    const ObjectId door = yard.add("door", Box{320, 16, 336, 112});
    const ObjectId hatch = yard.add("door", Box{160, 0, 256, 16});
    const ObjectId belt = yard.add("conveyor", Box{192, 104, 256, 112}, {{"speed", -80.0}});
    yard.add("switch", Vec2{104, 112}, {{"target", door}, {"seconds", 1.0}});
    yard.add("switch", Vec2{152, 80}, {{"target", hatch}});
    yard.add("switch", Vec2{72, 112}, {{"target", called}, {"seconds", 0.5}});
    yard.add("switch", Vec2{40, 112}, {{"target", belt}, {"seconds", 0.5}});
    yard.add("switch", Box{340, 16, 360, 112}, {{"target", wall}});
    yard.add("crumble", Box{32, 72, 48, 80});
    yard.add("crusher", Box{64, 48, 88, 64}, {{"delay", 0.3}});
    yard.add("crusher", Box{352, 16, 384, 48});
    return yard;
}

}  // namespace pushdown
