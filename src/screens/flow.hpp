// Every way from one screen to another. The first row that matches is taken.
#pragma once

#include "fsm/table.hpp"
#include "screens/states.hpp"

namespace pushdown::screens {

using Machine = fsm::Machine<Game, 4, Title, StageSelect, Play, Pause, Options, Rebind, Results,
                             Ending, Dojo, Quit>;

/// Where the command line can start the game, the closing of the window, and the inspector's way
/// out of the pause menu.
using Request = Next<Clear<Title>, Clear<Play>, Push<Dojo>, Clear<Quit>, Pop>;

constexpr auto chose(Choice choice) {
    return [choice](const Game& game) { return game.choice == choice; };
}

inline bool wants_pause(const Game& game) {
    return game.pressed(Menu::pause) || game.input.interrupted;
}

inline std::optional<std::size_t> stage_played(const Game& game) {
    return stage_number(game.round->attempt.name());
}

inline bool won_game(const Game& game) {
    return game.choice == Choice::play && stage_played(game) == stage_names.size() - 1;
}

inline bool has_next_stage(const Game& game) {
    return game.choice == Choice::play && stage_played(game);
}

inline Play stage(std::size_t number) {
    return {std::string{stage_names.at(number)}};
}
inline Play first_uncleared(const Game& game) {
    return stage(game.next_stage());
}
inline Play selected(const StageSelect& screen) {
    return stage(screen.cursor.at);
}
inline Play following(const Game& game) {
    return stage(*stage_played(game) + 1);
}
inline Play again(const Game& game) {
    return {game.round->attempt.name()};
}

// clang-format off
inline constexpr fsm::Table flow{
    //       From         To                 When                    With
    fsm::row<Title,       Play>             (chose(Choice::play),    first_uncleared),
    fsm::row<Title,       Push<StageSelect>>(chose(Choice::stages)),
    fsm::row<Title,       Push<Dojo>>       (chose(Choice::dojo)),
    fsm::row<Title,       Push<Options>>    (chose(Choice::options)),
    fsm::row<Title,       Quit>             (chose(Choice::quit)),
    fsm::row<StageSelect, Clear<Play>>      (chose(Choice::play),    selected),
    fsm::row<Play,        Title>            (&Play::failed),
    fsm::row<Play,        Results>          (&Play::finished),
    fsm::row<Play,        Push<Pause>>      (wants_pause),
    fsm::row<Pause,       Push<Options>>    (chose(Choice::options)),
    fsm::row<Pause,       Clear<Play>>      (chose(Choice::retry),   again),
    fsm::row<Pause,       Clear<Title>>     (chose(Choice::title)),
    fsm::row<Options,     Push<Rebind>>     (chose(Choice::controls)),
    fsm::row<Results,     Ending>           (won_game),
    fsm::row<Results,     Play>             (has_next_stage,         following),
    fsm::row<Results,     Play>             (chose(Choice::retry),   again),
    fsm::row<Results,     Title>            (chose(Choice::title)),
    fsm::row<Ending,      Title>            (chose(Choice::title)),
    fsm::row<fsm::Any,    Pop>              (chose(Choice::back)),
};
// clang-format on

}  // namespace pushdown::screens
