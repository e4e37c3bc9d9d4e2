#ifndef __EMSCRIPTEN__  // See page_arguments.cpp.
#include "app/arguments.hpp"

#include <CLI/CLI.hpp>

#include "formats/text.hpp"
#include "game/buttons.hpp"

namespace pushdown {
namespace {

template <class Place>
CLI::Option* add_path(CLI::App& app, const std::string& name, Place& place,
                      const std::string& help) {
    const auto store = [&place](const std::string& text) { place = to_path(text); };
    return app.add_option_function<std::string>(name, store, help)->type_name("FILE");
}

CLI::Option* add_level(CLI::App& app, std::optional<std::string>& level) {
    return app.add_option("--level", level, "A stage from stages.toml, practice, or a Tiled map")
        ->type_name("NAME|FILE");
}

std::string above_zero(const std::string& text) {
    return std::strtod(text.c_str(), nullptr) > 0 ? "" : "expected a number above 0, not " + text;
}

}  // namespace

std::variant<Arguments, int> parse_arguments(int count, const char* const* words) {
    Arguments arguments;
    CLI::App app{
        "Pushdown: a 2D action game on pushdown state machines. With no command, it plays.",
        "pushdown"};
    app.set_version_flag("--version", PUSHDOWN_VERSION);
    app.require_subcommand(0, 1)->fallthrough();
    add_path(app, "--assets", arguments.assets, "Lay a folder of your own over the built-in assets")
        ->type_name("FOLDER");

    PlayCommand play;
    add_level(app, play.level);
    auto* record = add_path(app, "--record", play.record,
                            "Record the last attempt here, and the others beside it");
    auto* replay = add_path(app, "--replay", play.replay,
                            "Play a recording, a script or a link, then hand over control")
                       ->type_name("FILE|LINK");
    auto* ghost = add_path(app, "--ghost", play.ghost, "Race a recording, a script or a link")
                      ->type_name("FILE|LINK");
    auto* resume = add_path(app, "--resume", play.resume,
                            "Note the present moment here on leaving, and start from it if noted");
    auto* dojo =
        app.add_flag("--dojo", play.dojo, "Start in the dojo: one chart written five ways");
    dojo->excludes(replay)->excludes(ghost)->excludes("--level");

    SimCommand sim;
    auto* simulating = app.add_subcommand(
        "sim", "Play a script with no window, and print a line of JSON for each tick");
    simulating->footer("A script's line is a number of ticks, then the buttons held: " +
                       listed(button_names));
    add_level(*simulating, sim.level);
    add_path(*simulating, "--input", sim.input, "The script, recording or link")->required();
    simulating->add_flag("--last", sim.last_only, "Print only the last line");
    simulating->add_flag("--full-hash", sim.full_hash,
                         "Hash every bit of the world, to compare two builds of one source");
    add_path(*simulating, "--screenshot", sim.screenshot, "Save the last frame")->type_name("PNG");

    CheckCommand check;
    auto* checking = app.add_subcommand(
        "check",
        "Check a level, sprite sheet, tuning file, list of stages, recording or folder of assets");
    add_path(*checking, "file", check.file, "The file, or a built-in level's name")->required();
    add_path(*checking, "--picture", check.picture, "Draw a level's scenery and fixtures whole")
        ->type_name("PNG");

    SolveCommand solve;
    std::optional<std::string> to_solve;
    auto* solving =
        app.add_subcommand("solve", "Find a way through a level, and print it as a recording");
    add_level(*solving, to_solve)->required();
    add_path(*solving, "--out", solve.out, "Write the recording here");
    solving->add_flag("--unhurt", solve.unhurt, "Take no damage");
    solving->add_flag("--all", solve.all, "Take every parcel");
    solving->add_option("--seconds", solve.seconds, "Give up after this long")
        ->type_name("N")
        ->check(above_zero)
        ->capture_default_str();
    solving->add_option("--seed", solve.seed, "Another seed finds another way")
        ->check(CLI::Range(0.0, 1e19).description(""))
        ->type_name("N")
        ->capture_default_str();
    add_path(*solving, "--picture", solve.picture,
             "Draw the route, and where the hero could get to")
        ->type_name("PNG");

    NewLevelCommand new_level;
    auto* making = app.add_subcommand(
        "new-level", "Write a small Tiled map to start from, with its tiles and a Tiled project");
    add_path(*making, "file", new_level.file, "The map to write")->required();

    ChartCommand chart;
    std::string format = "mermaid";
    auto* charting = app.add_subcommand("chart", "Print a state machine's diagram");
    charting->add_option("name", chart.machine,
                         "body, arms, screens or a creature; with none, lists them");
    charting->add_option("--format", format)
        ->transform(CLI::IsMember({"mermaid", "dot"}, CLI::ignore_case));

    for (auto* command : {simulating, checking, solving, making, charting})
        command->excludes(record)->excludes(replay)->excludes(ghost)->excludes(resume)->excludes(
            dojo);
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    }

    if (!sim.level) sim.level = play.level;
    if (format == "dot") chart.format = DiagramFormat::dot;
    arguments.command = play;
    if (simulating->parsed()) arguments.command = sim;
    if (checking->parsed()) arguments.command = check;
    solve.level = to_solve.value_or("");
    if (solving->parsed()) arguments.command = solve;
    if (making->parsed()) arguments.command = new_level;
    if (charting->parsed()) arguments.command = chart;
    return arguments;
}

}  // namespace pushdown
#endif
