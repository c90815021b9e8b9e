// The File menu: opening, saving and exporting, and the unit and page. A *map* is one for a
// tabletop game, which is ruled in squares.
#include <fmt/core.h>

#include <linepick/edit/setup/laying_out.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/commands/parameters.hpp>
#include <linepick/editor/workspace/layer_names.hpp>
#include <linepick/io/maze/maze.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::menu_definitions {
namespace {

void start_on_a4(const Call& call) {
  call.editor.opener.start(Drawing({.unit = Unit::mm, .page = Page{{0, 0}, {297, 210}}}),
                           "Untitled");
}

void start_on_a_maze(const Call& call, int size, int seed) {
  call.editor.opener.start(generate_maze(size, size, static_cast<std::uint32_t>(seed)), "Maze");
}

void offer_recovery(const Call& call) {
  if (!call.editor.recovery.offer())
    call.workspace.notice.say("No unsaved work has been left behind");
}

void convert_unit(const Call& call, Unit unit) {
  const Unit before = call.workspace.properties().unit;
  if (before == Unit::none)
    throw Error("this drawing has no unit to convert from: set one with Unit and Page or --unit");
  change_unit_and_page(call.workspace, scaling_for_unit(call.workspace.drawing(), unit,
                                                        scale_between(before, unit)));
}

void use_page(const Call& call, const std::optional<Page>& page) {
  if (page && std::min(page->size.x, page->size.y) <= 0)
    throw Error("a page must have a width and a height");
  change_unit_and_page(call.workspace, {.unit = call.workspace.properties().unit, .page = page});
}

void set_page(const Call& call, double x, double y, double width, double height) {
  use_page(call, Page{{x, y}, {width, height}});
}

// Returns one of the page's four numbers, or the view's if there is no page.
template <Point Page::* Pair, double Point::* Axis>
double page_measure(Editor& editor) {
  const Box view = editor.workspace.camera.view();
  return editor.workspace.properties().page.value_or(Page{view.min, view.size()}).*Pair.*Axis;
}

void fit_page(const Call& call) {
  const Box ink = content_bounds(call.workspace.drawing());
  if (ink.empty()) throw Error("there are no lines to fit it to");
  use_page(call, Page{ink.min, ink.size()});
}

// Scales and moves the lines to fit within the margins of the paper. Both sizes are in mm.
void lay_out_on(const Call& call, Point paper, double margin) {
  Workspace& workspace = call.workspace;
  const Drawing& drawing = workspace.drawing();
  const auto hidden_layer = layer_of_hidden_shapes(workspace.source().get(), drawing);
  LayoutResult laid = lay_out(drawing, {paper, margin, !workspace.needs_only_lines}, hidden_layer);
  std::string words =
      fmt::format("The lines measure {} x {}, at {}% of their size", format_number(laid.size.x, 5),
                  format_length(laid.size.y, Unit::mm, 5), format_number(100 * laid.scale));
  if (std::ranges::any_of(drawing.paint_order(), [&](SegmentId id) {
        return !drawing.layer_of(id).visible && drawing[id].layer != hidden_layer;
      }))
    words += ". Hidden layers count too";
  const UnitAndPage wanted{Unit::mm, scale_between(drawing.properties().unit, Unit::mm)};
  if (change_unit_and_page(workspace, wanted, std::move(laid.edit))) workspace.notice.say(words);
}

ParameterOf<std::string> png_size_parameter() {
  const auto read = [](std::string_view text, const Workspace& workspace) -> Argument {
    parse_png_size(text, workspace.properties().unit);  // only to check it
    return std::string(text);
  };
  const auto examples = [](const Workspace& workspace) {
    return example_png_sizes(workspace.drawing());
  };
  return ParameterOf<std::string>{{"SIZE", "Size", read, "2000 px"}}.offering(examples);
}

// Gives 1 for yes and 0 for no, since an `Argument` cannot hold a bool.
ParameterOf<int> grid_parameter() {
  const auto read = [](std::string_view text, const Workspace& /*workspace*/) -> Argument {
    const std::string answer = to_lower(trim(text));
    if (answer == "yes" || answer == "y") return 1;
    if (answer == "no" || answer == "n" || answer.empty()) return 0;
    throw Error(excerpt(text) + " is not yes or no");
  };
  return ParameterOf<int>{{"GRID", "Grid", read, "no"}}.offering({"no", "yes"});
}

std::string describe_png(const Workspace& workspace, const PngOptions& png) {
  const Point pixels = image_request_for(workspace.drawing(), png).camera.viewport;
  constexpr double mm_per_inch = 25.4;
  std::string words = fmt::format("{} x {} pixels", pixels.x, pixels.y);
  if (const auto dpi = png.size.dpi)
    words += fmt::format(", or {} x {} mm on paper", format_number(pixels.x / *dpi * mm_per_inch),
                         format_number(pixels.y / *dpi * mm_per_inch));
  if (workspace.drawing().setup().underlay && !png.with_underlay)
    words += ". Only Export PNG with Traced Picture has the picture";
  return words;
}

// "automatic", or any start of that word, is read as 0.
ParameterOf<int> pixels_per_square_parameter() {
  auto pixels = takes::whole_number("PIXELS", "Its pixels", 1, largest_picture_side, "automatic");
  pixels.read = [number = pixels.read](std::string_view text,
                                       const Workspace& workspace) -> Argument {
    const std::string typed = to_lower(trim(text));
    return std::string_view("automatic").starts_with(typed) ? 0 : number(text, workspace);
  };
  return std::move(pixels).offering({"automatic", "70", "100", "140", "200"});
}

std::string usual_square(Editor& editor) {
  return format_length(usual_square_of(editor.workspace.drawing()),
                       editor.workspace.properties().unit, 12);
}

Command png_export_row(std::string_view id, std::string_view label, bool with_underlay,
                       std::string_view help) {
  const auto png_options = [=](const Workspace& workspace, const std::string& size, int grid) {
    return PngOptions{parse_png_size(size, workspace.properties().unit), with_underlay, grid != 0};
  };
  const auto outcome = [=](const Workspace& workspace, const Arguments& arguments) {
    return describe_png(workspace, png_options(workspace, std::get<std::string>(arguments[0]),
                                               std::get<int>(arguments[1])));
  };
  const auto ask = [=](const Call& call, const std::string& size, int grid) {
    outcome(call.workspace, {size, grid});  // throws if the picture would be too large
    call.editor.exporter.export_png(png_options(call.workspace, size, grid));
  };
  return {id,
          label,
          {},
          Needs::nothing,
          {ask, png_size_parameter(), grid_parameter()},
          help,
          {.is_step = false, .outcome = outcome}};
}

Command map_export_row() {
  const auto outcome = [](const Workspace& workspace, const Arguments& arguments) {
    return describe_map(workspace.drawing(),
                        {std::get<double>(arguments[0]), std::get<int>(arguments[1])});
  };
  const auto ask = [=](const Call& call, double square, int pixels) {
    outcome(call.workspace, {square, pixels});  // throws if the picture would be too large
    call.editor.exporter.export_map({square, pixels});
  };
  return {"export-map",
          "Export Tabletop Map",
          {},
          Needs::nothing,
          {ask, takes::size("SQUARE", "A square").prefilled_with(usual_square),
           pixels_per_square_parameter()},
          "Writes the walls and doors as Universal VTT, over the drawing's picture or else one of "
          "its lines.",
          {.is_step = false, .outcome = outcome}};
}

// The help texts that list formats.
struct FormatHelp {
  std::string open = fmt::format(
      "Opens an {}.",
      list_in_words(formats_where([](const Format& format) { return format.read != nullptr; }),
                    &Format::name));
  std::string save = fmt::format(
      "Writes the drawing to its file. In {}, only what was changed changes.",
      list_in_words(formats_where([](const Format& format) { return format.patch != nullptr; }),
                    &Format::with_article));
  std::string save_as =
      fmt::format("Writes the drawing under another name, as {}.",
                  list_in_words(export_formats_of_kind({FormatKind::drawing}), &Format::after_as));
  std::string export_lines = fmt::format(
      "Writes as much of the drawing as the format can hold, as {}. The drawing keeps its own "
      "file.",
      list_in_words(export_formats_of_kind({FormatKind::drawing, FormatKind::picture}),
                    &Format::after_as));
};

}  // namespace

// clang-format off
Menu file_menu() {
  static const FormatHelp help;  // static, since a row keeps only a view of its text
  const CommandTraits fitting{.in_menu = false};
  return {"File", {{
    {"new", "New", {ctrl('n')}, Needs::nothing, start_on_a4,
     "Starts an empty drawing on A4.", window_only()},
    {"new-maze", "New Maze", {}, Needs::nothing,
     {start_on_a_maze, takes::whole_number("SIZE", "Size", 2, max_maze_side, "16"),
      takes::whole_number("SEED", "Seed", INT32_MIN, INT32_MAX, "1")},
     "Starts a maze of so many cells a side. The same seed gives the same maze.", window_only()},
    {"open", "Open...", {ctrl('o')}, Needs::nothing,
     [](const Call& call) { call.editor.opener.choose_and_open(); },
     help.open, window_only()},
    {"recover", "Recover Unsaved Work...", {}, Needs::nothing, offer_recovery,
     "Offers back the work of a run that ended without saving.", window_only()},
  }, {
    {"save", "Save", {ctrl('s')}, Needs::nothing,
     [](const Call& call) { call.editor.saver.save(); },
     help.save, window_only()},
    {"save-as", "Save As...", {ctrl_shift('s')}, Needs::nothing,
     [](const Call& call) { call.editor.saver.save_as(); },
     help.save_as, window_only()},
    {"export", "Export...", {ctrl_shift('e')}, Needs::nothing,
     [](const Call& call) { call.editor.exporter.export_lines(); },
     help.export_lines, window_only()},
    png_export_row("export-png", "Export PNG", /*with_underlay=*/false,
               "Writes a picture of the page, or else of all that is visible. Its size is the longer side, pixels a unit, or a scale on paper."),
    png_export_row("export-png-with-backdrop", "Export PNG with Traced Picture", /*with_underlay=*/true,
               "Does the same, and adds the picture that was placed for tracing."),
    map_export_row(),
    toggle("desktop-dialogs", "Use the Desktop's File Dialogs", {}, &Settings::desktop_dialogs,
           "Whether files are chosen with zenity or kdialog, and not with linepick's own dialog.",
           {.is_step = false, .in_menu = false}),
  }, {
    {"unit-and-page", "Unit and Page...", {ctrl_shift('d')}, Needs::nothing,
     showing_dialog(Form::unit_and_page),
     "Changes the unit, keeping either the numbers or the true size, and the page.", window_only()},
    {"layout", "Lay Out on Paper", {}, Needs::nothing, {lay_out_on, takes::paper(), takes::margin()},
     "Fits all layers inside the margins, in proportion and centred, in mm. Their thickness stays."},
    {"convert-unit", "Convert to Unit", {}, Needs::nothing, {convert_unit, takes::unit()},
     "Changes the unit and the numbers, so that the true size stays.",
     {.in_menu = false}},
    {"page", "Set Page", {}, Needs::nothing,
     {set_page, takes::length("X", "Least x").prefilled_with(page_measure<&Page::corner, &Point::x>),
      takes::length("Y", "Least y").prefilled_with(page_measure<&Page::corner, &Point::y>),
      takes::size("W", "Width").prefilled_with(page_measure<&Page::size, &Point::x>),
      takes::size("H", "Height").prefilled_with(page_measure<&Page::size, &Point::y>)},
     "Sets the page's corner and size.", unlisted()},
    {"fit-page", "Fit Page to Lines", {}, Needs::nothing, fit_page,
     "Puts the page just round the visible ink.", fitting},
    {"remove-page", "Remove Page", {}, Needs::nothing,
     [](const Call& call) { use_page(call, std::nullopt); },
     "Leaves the drawing with no page.", fitting},
  }, {
    {"quit", "Quit", {ctrl('q')}, Needs::nothing,
     [](const Call& call) { call.editor.opener.quit(); },
     "Closes the window, and asks first about unsaved work.", window_only()},
  }}};
}
// clang-format on

}  // namespace linepick::menu_definitions
