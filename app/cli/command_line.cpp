#include "cli/command_line.hpp"

#include <span>

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <linepick/editor/export/export_formats.hpp>
#include <linepick/platform/disk.hpp>
#include <linepick/plot/machine/machine.hpp>
#include <linepick/raster/image.hpp>

#include "cli/commands.hpp"
#include "window/main_loop.hpp"

namespace linepick::cli {
namespace {

constexpr int bad_input = 2;

constexpr const char* examples = R"(Examples:
  linepick plot.svg                          open the editor
  linepick info plot.svg --json
  linepick convert plot.svg plot.png --size 1000
  linepick edit plot.svg out.svg select=120,80 move=5,0 thickness=0.8mm
  linepick edit plot.svg plot.gcode merge=0.05mm order --machine grbl-servo
  linepick pick plot.svg --at 12.5,40 --at=-3,4 --tolerance 0.5
  linepick walk maze.txt --by 0,-500 --by 180,0
  linepick clearance plan.svg --from 10,10 --to 900,40
  linepick route tomb.dd2vtt --from 43,11 --to 35,11 --diameter 1 --json
  linepick check part.dxf --gap 0.2 --fix mended.dxf

Numbers are in the drawing's unit.
Exit status: 0 done, 1 check found something or there is no route, 2 bad input or usage.)";

int open_window(const ParsedArguments& arguments) {
  if (!arguments.file.empty() && !file_exists(arguments.file)) {
    throw Error(arguments.file +
                ": there is no such file, and no such command; see linepick --help");
  }
  run_editor(arguments.file, parse_read_options(arguments));
  return 0;
}

void add_options_of(const CLI::App& command, CommandSynopsis& synopsis) {
  for (const CLI::Option* option : command.get_options()) {
    const std::string name = option->get_name();
    if (option->get_positional()) {
      const std::string word = name + (option->get_expected_max() > 1 ? "..." : "");
      synopsis.operands += option->get_required() ? ' ' + word : " [" + word + ']';
    } else if (name != "--help") {
      // CLI11 appends a validator's description to the type's name, after a colon.
      const std::string type = option->get_expected_min() > 0 ? option->get_type_name() : "";
      synopsis.options.push_back({name, type.substr(0, type.find(':')), option->get_description()});
    }
  }
  // CLI11 keeps a group of options as a subcommand with no name.
  for (const CLI::App* group : command.get_subcommands({})) {
    if (group->get_name().empty()) add_options_of(*group, synopsis);
  }
}

CommandSynopsis synopsis_of(const CLI::App& command) {
  CommandSynopsis synopsis{command.get_name(), command.get_description()};
  add_options_of(command, synopsis);
  return synopsis;
}

class Parser {
 public:
  Parser() {
    app_.footer(examples);
    app_.set_version_flag("--version", "linepick " LINEPICK_VERSION);
    app_.require_subcommand(0, 1);
    app_.add_option("FILE", arguments_.file, "The drawing to edit; without one, a built-in sample");
    add_reading_options(app_);

    add_json(add_command("info", "Count a drawing's lines, and say what was left out", info));

    add_output(add_command("convert", "Write a drawing in any format", convert));

    CLI::App& editing = add_command("edit", "Run the editor's commands on a drawing", edit);
    add_output(editing);
    editing.add_option("STEP", arguments_.steps, "A command's id, or id=ARG,ARG");
    editing
        .add_option("--tolerance", arguments_.tolerance,
                    "How far from the ink a selecting point may be (default 5)")
        ->type_name("T");
    editing.footer(list_of_steps);

    CLI::App& picking = add_command("pick", "Find the line at each point", pick);
    add_points(picking, "--at", "X,Y", "--points");
    picking.add_option("--tolerance", arguments_.tolerance, "How far from the ink (default 5)")
        ->type_name("T");
    picking.add_flag("--within-ends", arguments_.within_ends,
                     "Only lines that the point is beside");
    picking.add_flag("--all", arguments_.all, "A row for every candidate, best first");

    CLI::App& walking = add_command("walk", "Move a round token among the lines", walk);
    add_start(walking);
    add_token_size(walking);
    add_points(walking, "--by", "DX,DY", "--moves");

    CLI::App& measuring =
        add_command("clearance", "Find the widest token that gets through", clearance);
    add_start(measuring);
    add_goal(measuring);
    add_json(measuring);

    CLI::App& routing = add_command("route", "Find the shortest way for a round token", route);
    add_start(routing);
    add_token_size(routing);
    add_goal(routing);
    add_json(routing);

    CLI::App& checking = add_command("check", "List gaps, duplicates, open ends and more", check);
    checking.add_option("--gap", arguments_.gap, "The widest gap to look for (default 0.1 mm)")
        ->type_name("G");
    checking
        .add_option("--fix", arguments_.out,
                    "Write a mended copy, with its lines joined into paths")
        ->type_name("OUT");
    add_lines_only(checking);
    checking.add_flag(
        "--strict", arguments_.strict,
        "Open ends, overlaps of different pens and paths off the page also give status 1");
    add_json(checking);
  }

  std::vector<CommandSynopsis> synopses() const {
    std::vector<CommandSynopsis> all{synopsis_of(app_)};
    all.front().name.clear();
    for (const CLI::App* command : app_.get_subcommands({})) all.push_back(synopsis_of(*command));
    return all;
  }

  int run(int argc, char** argv) {
    // One option may take several points only if FILE has been given, or it would swallow that too.
    const bool has_file = file_follows_subcommand({argv, argv + argc});
    for (CLI::Option* option : point_options_) option->allow_extra_args(has_file);
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : bad_input;
    }
    const int status = command_(arguments_);
    if (std::fflush(stdout) != 0) throw Error("cannot write to standard output");
    return status;
  }

 private:
  using Subcommand = int (*)(const ParsedArguments&);

  bool file_follows_subcommand(std::span<char* const> words) const {
    const auto is_subcommand = [this](const char* word) {
      return !app_.get_subcommands([&](const CLI::App* one) { return one->check_name(word); })
                  .empty();
    };
    const auto subcommand = std::ranges::find_if(words, is_subcommand);
    return words.end() - subcommand > 1 && *subcommand[1] != '-';
  }

  void add_reading_options(CLI::App& command) {
    command
        .add_option("--unit", arguments_.unit,
                    "What the file's numbers are really in: px, pt, mm, cm, m, in, ft or none")
        ->type_name("U");
    command
        .add_option("--flatten", arguments_.flatten, "The farthest a curve may be from its chords")
        ->type_name("D");
    command
        .add_option("--dpi", arguments_.dpi,
                    "How many of an SVG's px make an inch (default: as its maker counts, or 96)")
        ->type_name("N");
  }

  CLI::App& add_command(const char* name, const char* description, Subcommand command) {
    CLI::App& added = *app_.add_subcommand(name, description);
    added.footer("");
    added.add_option("FILE", arguments_.file, "The drawing to read")->required();
    add_reading_options(added);
    added.add_option("--pitch", arguments_.pitch, "How wide a maze's cells are (default 180 mm)")
        ->type_name("P");
    added.callback([this, command] { command_ = command; });
    return added;
  }

  void add_output(CLI::App& command) {
    const FormatList all = export_formats_where([](const Format& /*format*/) { return true; });
    command.add_option("OUT", arguments_.out, "Ends in " + list_in_words(all, &Format::extension))
        ->required();
    command
        .add_option(
            "--size", arguments_.size,
            "A PNG's longer side (default 2000), or 10px/mm, or a scale on paper: 1:50@300dpi")
        ->type_name("SIZE");
    command.add_flag("--grid", arguments_.grid, "A PNG also gets the grid");
    command.add_flag("--backdrop", arguments_.backdrop,
                     "A PNG also gets the picture that was placed for tracing");
    add_lines_only(command);
    command
        .add_option("--square", arguments_.square, "How wide a map's squares are in the drawing")
        ->type_name("S");
    command.add_option("--pixels-per-square", arguments_.pixels_per_square, "Of a map's picture")
        ->type_name("N")
        ->check(CLI::Range(1, largest_picture_side));
    command
        .add_option(
            "--machine", arguments_.machine,
            fmt::format("A JSON profile, or one of {}", fmt::join(plot::machine_names({}), ", ")))
        ->type_name("NAME|FILE");
    command.add_option("--layer", arguments_.layer, "Only this layer, with its sublayers")
        ->type_name("NAME");
    command.add_flag("--each-layer", arguments_.each_layer,
                     "One file a layer, named after OUT and the layer");
    command
        .add_option("--dxf-version", arguments_.dxf_version,
                    "r12 for old controllers (default r2007)")
        ->type_name("V");
  }

  void add_lines_only(CLI::App& command) {
    command.add_flag("--lines-only", arguments_.lines_only,
                     "Write a fresh file of the lines, with no fills, text or pictures");
  }

  void add_start(CLI::App& command) {
    command.add_option("--from", arguments_.from, "The start (default: the drawing's)")
        ->type_name("X,Y");
  }

  void add_goal(CLI::App& command) {
    command.add_option("--to", arguments_.to, "The goal (default: the drawing's)")
        ->type_name("X,Y");
  }

  void add_json(CLI::App& command) { command.add_flag("--json", arguments_.json, "Print JSON"); }

  void add_token_size(CLI::App& command) {
    CLI::Option* const radius =
        command.add_option("--radius", arguments_.radius, "The token's (default: the drawing's)")
            ->type_name("R");
    command.add_option("--diameter", arguments_.diameter, "The same, from side to side")
        ->type_name("D")
        ->excludes(radius);
  }

  // Adds two options, of which exactly one must be used: `one` takes a point and may be repeated,
  // and `file` names a file of points. `form` is how the help shows a point.
  void add_points(CLI::App& command, const char* one, const char* form, const char* file) {
    CLI::Option_group& either = *command.add_option_group("Input");
    either.footer("");
    point_options_.push_back(
        either.add_option(one, arguments_.points, "May be given many times")->type_name(form));
    either.add_option(file, arguments_.points_file, "One to a line; - is standard input")
        ->type_name("FILE");
    either.require_option(1);
  }

  CLI::App app_{"An editor for drawings made of lines.", "linepick"};
  std::vector<CLI::Option*> point_options_;
  ParsedArguments arguments_;
  Subcommand command_ = open_window;
};

}  // namespace

std::vector<CommandSynopsis> synopses() {
  return Parser().synopses();
}

int run(int argc, char** argv) {
  try {
    return Parser().run(argc, argv);
  } catch (const std::bad_alloc&) {
    fmt::print(stderr, "linepick: there is not enough memory\n");
  } catch (const std::exception& error) {
    fmt::print(stderr, "linepick: {}\n", error.what());
  }
  return bad_input;
}

}  // namespace linepick::cli
