#include "support/scene.hpp"

#include <numeric>
#include <random>

#include "game/dials.hpp"
#include "support/yard.hpp"
#include "verify/shipped.hpp"
#include "view/level_view.hpp"

namespace pushdown::tuning_test {
namespace {

/// Some play, and all that a player could notice of it: not timers that nothing reads.
struct Trial {
    PlayableMap map;
    std::vector<Buttons> buttons;

    using Notes = std::vector<double>;

    Notes felt(const Tuning& tuning) const {
        Notes notes;
        World world = begin(map.level, tuning);
        for (const Buttons held : buttons) {
            step(world, map.level, tuning, held);
            double sum = world.hero.mover.feet.x + world.hero.mover.feet.y + world.hero.health;
            for (const CreatureData& creature : world.creatures)
                sum += creature.mover.feet.x + creature.mover.feet.y + creature.health;
            for (const Shot& shot : world.shots) sum += shot.centre.x + shot.centre.y;
            if (const auto rumble = rumble_of({world, map.level, tuning}))
                sum += rumble->strength + rumble->length.count;
            notes.push_back(sum + static_cast<double>(world.journal.cues.size()));
        }
        return notes;
    }

    Notes seen(const Tuning& tuning) const {
        static const Art art{shipped_assets()};
        Notes notes;
        Canvas canvas;
        World world = begin(map.level, tuning);
        const Subject subject{world, map.level, tuning};
        LevelView view{art, map.scenery, subject};
        for (const Buttons held : buttons) {
            step(world, map.level, tuning, held);
            view.follow(subject);
            if (world.tick.count % 4 != 0) continue;
            view.draw({canvas, art, default_prompts()}, subject);
            notes.push_back(static_cast<double>(std::accumulate(
                canvas.image().pixels.begin(), canvas.image().pixels.end(), std::uint64_t{})));
        }
        return notes;
    }
};

std::vector<Buttons> random_buttons(unsigned seed, std::size_t ticks) {
    std::mt19937 random{seed};
    std::vector<Buttons> buttons;
    while (buttons.size() < ticks) {
        const Buttons held = Buttons::from_bits(random());
        buttons.insert(buttons.end(), 1 + random() % 40, held);
    }
    return buttons;
}

/// Shooting from a ladder, fixtures with no numbers of their own, a crushing, and a rally.
void add_terrain_trials(std::vector<Trial>& all) {
    const Scene ladder{".H.", ".H.", ".H.", ".H.", "@H.", "###"};
    all.push_back({{.level = ladder.level}, random_buttons(0, 6000)});

    Yard yard{"......", "......", "......", "......", ".@....", "######"};
    yard.add("conveyor", Box{0, 76, 96, 80});
    yard.add_lift({0, 0, 96, 16}, {0, 60}, {});
    yard.place("turret", {5, 4});
    all.push_back({{.level = yard.level}, std::vector<Buttons>(600)});
    all.push_back({{.level = obstacle_course().level}, random_buttons(0, 20000)});

    Trial& rally = all.emplace_back(Trial{load_map(shipped_assets(), "rival")});
    rally.buttons = shipped_replay("rival").script().buttons;
    for (std::size_t tick = 0; tick < rally.buttons.size(); tick += 12)
        rally.buttons[tick].add(shoot);
}

/// Each stage's recording, a clumsy player in a busy room and with each species, and a tight kick.
std::vector<Trial> trials() {
    std::vector<Trial> all;
    all.reserve(shipped_assets().stages.size() + all_species().size() + 15);
    for (const Stage& stage : shipped_assets().stages)
        all.push_back(
            {load_map(shipped_assets(), stage.name), shipped_replay(stage.name).script().buttons});
    for (unsigned seed = 0; seed < 8; ++seed) {
        Trial& clumsy = all.emplace_back();
        clumsy.map.level = level_from({"...f.....#...........................",  //
                                       ".....................................",  //
                                       "....##...........##..................",  //
                                       ".....................................",  //
                                       "S.+..@...p..h..v....p.s..w.^.......t.",  //
                                       "#######.#############################"});
        clumsy.map.level.abilities = Abilities::parse(seed < 4 ? "" : "all");
        clumsy.buttons = random_buttons(seed, 6000);
    }
    for (const Species* species : all_species()) {
        Scene room{"@.........", "##########"};
        all.push_back({{.level = room.place(std::string{species->name}, {6, 0}).level},
                       random_buttons(0, 1200)});
    }
    Scene gym{"#..........#", "#..........#", "#..........#", "#.@........#", "############"};
    all.push_back({{.level = gym.give("all").level}, random_buttons(0, 30000)});
    Scene tunnel{"..####", "@.....", "######"};
    Trial& crawl =
        all.emplace_back(Trial{{.level = tunnel.level}, std::vector<Buttons>(60, {down, right})});
    crawl.buttons.resize(70, {up, shoot});
    Trial& crowded = all.emplace_back();
    crowded.map.level = level_from({"...f", "....", "@..t", "####"});
    crowded.map.level.start = {34, 42};
    crowded.buttons.assign(30, {down});
    add_terrain_trials(all);
    return all;
}

TEST_CASE("every value in tuning.toml has an effect" * doctest::test_suite("ci")) {
    const std::vector<Trial> all = trials();
    Tuning tuning = shipped_tuning();
    const auto differs = [&](auto sense, std::map<const Trial*, Trial::Notes>& as_shipped) {
        return std::ranges::any_of(all, [&](const Trial& trial) {
            if (!as_shipped.contains(&trial)) {
                as_shipped[&trial] = (trial.*sense)(shipped_tuning());
                REQUIRE((trial.*sense)(shipped_tuning()) == as_shipped[&trial]);
            }
            return (trial.*sense)(tuning) != as_shipped[&trial];
        });
    };
    std::map<const Trial*, Trial::Notes> felt;
    std::map<const Trial*, Trial::Notes> seen;
    const auto noticed = [&] { return differs(&Trial::felt, felt) || differs(&Trial::seen, seen); };
    for (const Dial& dial : dials(tuning)) {
        dial.set(dial.get() > dial.unit->least ? dial.unit->least : dial.unit->most);
        CHECK_MESSAGE(noticed(), dial.section, ".", dial.key, " changes nothing");
        tuning = shipped_tuning();
    }
}

}  // namespace
}  // namespace pushdown::tuning_test
