// Stands at each sign of the shipped levels, and does just what it says.
#include <map>

#include "game/creatures/traits.hpp"
#include "support/scene.hpp"
#include "verify/shipped.hpp"
#include "view/camera.hpp"

namespace pushdown::signs_test {
namespace {

/// A hero who starts at a sign.
struct Reader : Scene {
    Reader(const Level& stage, Vec2 post) : Scene{"@"}, sign(post) {
        level = stage;
        level.start = post;
        world = begin(level, tuning);
        wait();
    }

    Vec2 sign;

    /// From the sign, in tiles.
    double along() const { return (feet().x - sign.x) / tile_size; }
    double below() const { return (feet().y - sign.y) / tile_size; }
    bool unhurt() const { return hearts_lost() == 0; }
    bool did(SoundName kind) const { return count(kind) > 0; }

    int killed(std::string_view species) const {
        return static_cast<int>(
            std::ranges::count_if(world.creatures, [&](const CreatureData& each) {
                return each.species().name == species && !each.alive();
            }));
    }

    const CreatureData& nearest(std::string_view species) const {
        return *std::ranges::min_element(world.creatures, {}, [&](const CreatureData& each) {
            const Vec2 way = each.home - sign;
            return std::pair{each.species().name != species, magnitude(way.x) + magnitude(way.y)};
        });
    }

    bool wounded(std::string_view species) const { return nearest(species).wounded_at.has_value(); }

    /// Unlike hold_until, gives up quietly.
    void up_to(int ticks, Buttons buttons, const std::function<bool()>& done) {
        while (ticks-- > 0 && !done()) hold(buttons);
    }

    void go(Buttons buttons, double tiles) {
        hold_until(buttons, [&] { return magnitude(along()) >= tiles; });
    }

    void land(Buttons buttons = {}) {
        up_to(3 * ticks_per_second, buttons, [&] { return grounded(); });
    }

    void drop_down() {
        hold_until({right}, [&] { return !grounded(); });
        land();
    }

    void fire(Buttons buttons, int shots) {
        while (shots-- > 0) hold(buttons | Buttons{shoot}).hold(buttons, 11);
    }

    void fire_charged(Buttons buttons) {
        hold_until(buttons | Buttons{shoot}, "charged"_sound).hold(buttons, ticks_per_second);
    }

    /// Jumps, presses Down after `delay` ticks, and lets the dive end.
    void dive_kick(Buttons way, int delay) {
        hold(way | Buttons{jump}, delay).hold(way | Buttons{down});
        up_to(ticks_per_second, {}, [&] { return body() != "Dive"; });
    }

    /// Whether a move works with a tenth of a second's choice of when to press, as a person needs.
    bool manages(const std::function<bool(Reader&, int delay)>& move) const {
        int in_a_row = 0;
        for (int delay = 1; delay < ticks_per_second && in_a_row < 6; ++delay) {
            Reader again = *this;
            in_a_row = move(again, delay) && again.unhurt() ? in_a_row + 1 : 0;
        }
        return in_a_row == 6;
    }

    bool can_kick(Buttons way, SoundName result) const {
        return manages([&](Reader& hero, int delay) {
            hero.dive_kick(way, delay);
            return hero.did(result);
        });
    }

    /// Walks down to the Warden, and waits near it for the prompt.
    void meet_warden() {
        drop_down();
        const CreatureData& warden = nearest("boss");
        hold_until({left}, [&] { return feet().x - warden.mover.feet.x < 6 * tile_size; });
        hold_until({}, [&] { return traits_of(warden).prompt == "{down}"; });
    }
};

using Following = std::map<std::string_view, void (*)(Reader&)>;

// clang-format off
const Following rooftops{
    {"Run with {left} and {right}", [](Reader& hero) {
        hero.go({right}, 5);
        hero.hold_until({left}, [&] { return hero.along() <= 0; });
    }},
    {"Hold {jump} to jump high", [](Reader& hero) {
        hero.hold({Button::jump, right}, 25).hold_until({}, "Stand");
        CHECK(hero.below() == -2);
    }},
    {"Hold {down} to duck and crawl", [](Reader& hero) { hero.go({down, right}, 8); }},
    {"Press {shoot} to shoot", [](Reader& hero) {
        hero.fire({}, 3);
        CHECK(hero.killed("walker") == 1);
    }},
    {"Hold {shoot}, then let go: big shot! Hold {up} to aim upward.", [](Reader& hero) {
        hero.fire_charged({});
        CHECK(hero.killed("walker") >= 2);
        CHECK(hero.hold({up, shoot}).world.shots.back().velocity.y < 0);
    }},
    {"Jump, then press {down} to dive-kick through the cracked floor", [](Reader& hero) {
        CHECK(hero.can_kick({}, "smash"_sound));
    }},
    {"Jump at the flyer, then press {down}: a dive-kick bounces off it", [](Reader& hero) {
        CHECK(hero.can_kick({right}, "kick"_sound));
    }},
    {"On planks, {down} + {jump} drops through", [](Reader& hero) {
        hero.hold({down}, 5).hold({down, Button::jump}).wait(ticks_per_second);
        CHECK(hero.below() > 3);
    }},
    {"Dive-kick onto a spring to fly even higher", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.dive_kick({right}, delay);
            return again.did("spring"_sound) && again.rise({}) > 8 * tile_size;
        }));
    }},
    {"Drop down, duck under the turret's fire, and shoot back", [](Reader& hero) {
        hero.drop_down();
        hero.hold_until({down}, "enemy_shot"_sound).hold({down}, 2 * ticks_per_second);
        hero.fire({down}, 8);
        CHECK(hero.killed("turret") == 1);
    }},
};

const Following foundry{
    {"Hold {down} to duck under fire, and press {shoot} to fire back.", [](Reader& hero) {
        hero.hold_until({down, right}, "enemy_shot"_sound).hold({down}, 2 * ticks_per_second);
        hero.fire({down}, 8);
        CHECK(hero.killed("turret") == 1);
    }},
    {"Drop down, crawl in, and shoot ahead.", [](Reader& hero) {
        hero.drop_down();
        hero.fire({down, right}, 25);
        CHECK(hero.along() > 15);
        CHECK(hero.killed("walker") == 2);
    }},
    {"Get under a flyer, then hold {up} and press {shoot} to fire upward.", [](Reader& hero) {
        hero.go({right}, 5.3);
        hero.fire({up}, 3);
        CHECK(hero.killed("flyer") == 1);
    }},
    {"Shields stop shots. Kick it, or get behind it.", [](Reader& hero) {
        hero.drop_down();
        hero.fire({}, 3);
        CHECK(hero.did("deflect"_sound));
        CHECK_FALSE(hero.wounded("shield_bearer"));
        hero.go({right}, 4);
        CHECK(hero.can_kick({right}, "kick"_sound));
        CHECK(hero.manages([](Reader& again, int delay) {
            again.hold({right}, delay).hold({right, Button::jump}, 30);
            again.land({right});
            again.hold({left}).wait(2);
            again.fire({}, 2);
            return again.wounded("shield_bearer");
        }));
    }},
    {"Wait here, and watch the hunter catch its dinner.", [](Reader& hero) {
        hero.hold_until({}, [&] { return hero.nearest("hunter").carries_meat; });
    }},
    {"Step down, duck, and shoot the rabbit. Its meat heals, if you beat the bird to it.", [](Reader& hero) {
        hero.world.hero.health -= 1;
        hero.drop_down();
        while (hero.world.tick.seconds() < 3 && !hero.did("poof"_sound)) hero.fire({down}, 1);
        CHECK_FALSE(hero.nearest("prey").alive());
        hero.hold_until({right}, "heal"_sound);
    }},
    {"Drop down and duck. Hold {shoot}, then let go: one shot for the whole row.", [](Reader& hero) {
        hero.drop_down();
        hero.fire_charged({down});
        CHECK(hero.killed("turret") == 4);
    }},
};

const Following core{
    {"Jump, then {down}: a dive-kick smashes cracked blocks.", [](Reader& hero) {
        CHECK(hero.can_kick({}, "smash"_sound));
    }},
    {"Walls crack too.", [](Reader& hero) { CHECK(hero.can_kick({right}, "smash"_sound)); }},
    {"Look before you smash.", [](Reader& hero) {
        Camera camera;
        camera.cut({hero.world, hero.level, hero.tuning});
        const Box screen = Box{0, 0, screen_size.x, screen_size.y} + camera.corner();
        CHECK(hero.level.grid.any_cell({hero.sign.x, hero.sign.y, screen.right, screen.bottom - tile_size / 2.0},
                       [&](Cell cell) { return hero.level.grid.at(cell) == Tile::spikes; }));
    }},
    {"One block, one bounce.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.dive_kick({left}, delay);
            return again.did("smash"_sound) && again.world.score.chain == 1;
        }));
    }},
    {"No shield faces up.", [](Reader& hero) {
        hero.dive_kick({right}, 8);
        hero.land();
        hero.hold_until({left}, [&] { return !hero.grounded(); });  // Into the hole.
        hero.land();
        const Mover& bearer = hero.nearest("shield_bearer").mover;
        hero.hold_until({right}, [&] { return bearer.feet.x - hero.feet().x < 4 * tile_size; });
        CHECK(hero.can_kick({right}, "kick"_sound));
    }},
    {"Dig down to go up: dive-kick onto the buried springs.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.dive_kick({left}, delay);
            again.wait(10).hold({down});
            again.up_to(ticks_per_second, {}, [&] { return again.did("spring"_sound); });
            again.land({left});
            return again.below() == -5;
        }));
    }},
    {"Dive-kick down three floors, then stop: a cracked wall hides a parcel.", [](Reader& hero) {
        for (const double floor : {4, 8, 12}) {
            const auto through = [&] { return hero.below() > floor - 3; };
            for (int kicks = 0; kicks < 8 && !through(); ++kicks) {
                hero.dive_kick({right}, 8);
                hero.land({right});
            }
            REQUIRE(hero.below() == floor);
        }
        CHECK(hero.manages([](Reader& again, int delay) {
            again.hold({left}, delay);
            for (int kicks = 0; kicks < 3 && !again.did("parcel"_sound); ++kicks) {
                again.dive_kick({left}, 8);
                again.land({left});
                again.hold({left}, 30);
            }
            return again.did("parcel"_sound);
        }));
    }},
};

const Following boss{
    {"Dive-kick the Warden when {down} shows over its head.", [](Reader& hero) {
        hero.meet_warden();
        CHECK(hero.can_kick({left}, "stagger"_sound));
    }},
    {"A kick drops its core out. Land, hold {down} and press {shoot} to hit it.", [](Reader& hero) {
        hero.meet_warden();
        CHECK(hero.manages([](Reader& again, int delay) {
            again.dive_kick({left}, delay);
            again.land();
            again.fire({down}, 4);
            return again.wounded("boss");
        }));
    }},
};

const Following spillway{
    {"Run, then press {down} to slide through cracked blocks.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("slide").hold({right}, delay).hold({right, down}, 90);
            return again.did("smash"_sound) && again.along() > 9;
        }));
    }},
    {"Slide downhill to gather speed.", [](Reader& hero) {
        hero.give("slide").hold({right}, 15).hold({right, down}, 40);
        CHECK(hero.world.hero.mover.velocity.x > hero.real("slide.speed"));
    }},
    {"Press {jump} early in a slide to leap further.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("slide").hold({right}, delay).hold({right, down}, 4).hold({right, jump}, 50);
            return again.grounded() && again.below() == 0 && again.along() > 13;
        }));
    }},
    {"A crawl is slower than this belt. Slide!", [](Reader& hero) {
        Reader crawler = hero;
        crawler.hold({left, down}, 3 * ticks_per_second);
        CHECK(crawler.along() > -5);
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("slide").hold({left}, delay).hold({left, down}, 50);
            return again.along() < -6.5;
        }));
    }},
};

const Following scaffolds{
    {"Hold {up} to climb a ladder, or to catch one in the air.", [](Reader& hero) {
        Reader jumper = hero;
        jumper.hold({right, jump, up}, 30);
        CHECK(jumper.body() == "Climb");
        hero.hold({right}, 22).hold({up}, 2 * ticks_per_second);
        CHECK(hero.below() == -7);
    }},
    {"Jump at a wall and hold toward it. Press {jump} to kick across.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("wall_jump").hold({right, jump}, 10);
            for (int kick = 0; kick < 4 && !again.grounded(); ++kick) {
                const Button way = kick % 2 == 0 ? right : left;
                again.up_to(40, {way, jump}, [&] { return again.body() == "WallSlide"; });
                again.hold({way}, delay).hold({way, jump});
            }
            return again.below() <= -8;
        }));
    }},
    {"Hold toward a wall to slide down it. Cross over before the spikes.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("wall_jump").hold({right}, 20).hold({left}, 40 + delay);
            again.land({right});
            return again.below() == 16;
        }));
    }},
};

const Following practice{
    {"Run at the gap, and press {down} just before it to slide through", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("slide").hold({right}, delay).hold({right, down}, 2 * ticks_per_second);
            return again.along() > 9;
        }));
    }},
    {"Jump at a wall and hold toward it. Press {jump} to kick off, and again at the other wall.", [](Reader& hero) {
        CHECK(hero.manages([](Reader& again, int delay) {
            again.give("wall_jump").hold({right, jump}, 10);
            for (int kick = 0; kick < 8 && !again.grounded(); ++kick) {
                const Button way = kick % 2 == 0 ? right : left;
                again.up_to(40, {way, jump}, [&] { return again.body() == "WallSlide"; });
                again.hold({way}, delay).hold({way, jump});
            }
            return again.below() <= -9;
        }));
    }},
    {"Run, jump at the edge, then press {dash} in the air", [](Reader& hero) {
        hero.give("dash");
        hero.go({right}, 3.5);
        const auto crosses = [](Reader& again, int delay, Buttons then) {
            again.hold({right, jump}, delay).hold(then);
            again.land({right});
            return again.below() == 0 && again.along() > 11;
        };
        CHECK(hero.manages([&](Reader& again, int delay) { return crosses(again, delay, {right, dash}); }));
        CHECK(!hero.manages([&](Reader& again, int delay) { return crosses(again, delay, {right}); }));
    }},
    {"Walk on, and press {slash} as a shot comes close, to knock it back", [](Reader& hero) {
        hero.give("slash").wait(3 * ticks_per_second);
        CHECK(hero.world.shots.empty());
        CHECK(hero.world.score.hits_taken == 0);
        hero.hold_until({right}, "wind_up"_sound).hold({right}, 15);
        hero.hold_until({}, "enemy_shot"_sound);
        hero.hold_until({}, [&] { return hero.world.shots.at(0).centre.x < hero.feet().x + 4 * tile_size; });
        CHECK(hero.manages([](Reader& again, int delay) {
            again.wait(delay).hold({slash});
            again.up_to(ticks_per_second, {}, [&] { return again.wounded("turret"); });
            return again.wounded("turret");
        }));
    }},
    {"Pause to see the chart that you have grown", [](Reader& hero) {
        CHECK(abilities_on_offer(hero.level) == Abilities::parse("slide, wall_jump, dash, slash"));
    }},
};
// clang-format on

void follow_signs(std::string_view stage, const Following& following) {
    const Level level = load_map(shipped_assets(), stage).level;
    std::size_t followed = 0;
    for (const Thing& thing : level.things) {
        if (!thing.is(things::sign)) continue;
        INFO(stage, ": ", thing.text);
        CHECK_MESSAGE(thing.text.find("stack") == std::string::npos, "that display may be off");
        REQUIRE_MESSAGE(following.contains(thing.text), "say here how to follow this sign");
        ++followed;
        SUBCASE(thing.text.c_str()) {
            Reader hero{level, thing.feet};
            following.at(thing.text)(hero);
            CHECK(hero.unhurt());
        }
    }
    CHECK(followed == following.size());
}

TEST_CASE("doing what a sign says, from where it stands, works and costs no heart") {
    follow_signs("rooftops", rooftops);
    follow_signs("foundry", foundry);
    follow_signs("core", core);
    follow_signs("boss", boss);
    follow_signs("spillway", spillway);
    follow_signs("scaffolds", scaffolds);
    follow_signs("practice", practice);
}

}  // namespace
}  // namespace pushdown::signs_test
