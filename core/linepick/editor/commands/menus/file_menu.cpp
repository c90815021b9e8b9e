#include <fmt/core.h>

#include <linepick/edit/setup/laying_out.hpp>
#include <linepick/editor/cautions.hpp>
#include <linepick/editor/commands/exports.hpp>
#include <linepick/editor/commands/menus/menus.hpp>
#include <linepick/editor/commands/paper.hpp>
#include <linepick/editor/layer_names.hpp>
#include <linepick/editor/workspace_edits.hpp>
#include <linepick/io/maze/maze.hpp>

namespace linepick::rows {
namespace {

void start_on_a4(const Call& call) {
  call.editor.files.start(Drawing({.unit = Unit::mm, .page = Page{{0, 0}, {297, 210}}}),
                          "Untitled");
}

void start_on_a_maze(const Call& call, int size, int seed) {
  call.editor.files.start(generate_maze(size, size, static_cast<std::uint32_t>(seed)), "Maze");
}

void offer_recovery(const Call& call) {
  if (!call.editor.recovery.offer()) call.space.notice.say("No unsaved work has been left behind");
}

void convert_unit(const Call& call, Unit unit) {
  const Unit before = call.space.properties().unit;
  if (before == Unit::none)
    throw Error("this drawing has no unit to convert from: set one with Unit and Page or --unit");
  change_unit_and_page(call.space,
                       in_unit(call.space.drawing(), unit, scale_between(before, unit)));
}

void use_page(const Call& call, const std::optional<Page>& page) {
  if (page && std::min(page->size.x, page->size.y) <= 0)
    throw Error("a page must have a width and a height");
  change_unit_and_page(call.space, {.unit = call.space.properties().unit, .page = page});
}

void set_page(const Call& call, double x, double y, double width, double height) {
  use_page(call, Page{{x, y}, {width, height}});
}

// The page's, or with none the view's.
template <Point Page::* Pair, double Point::* Axis>
double present(Editor& editor) {
  const Box view = editor.space.camera.view();
  return editor.space.properties().page.value_or(Page{view.min, view.size()}).*Pair.*Axis;
}

void fit_page(const Call& call) {
  const Box ink = box_for_a_page(call.space.drawing());
  if (ink.empty()) throw Error("there are no lines to fit it to");
  use_page(call, Page{ink.min, ink.size()});
}

void lay_out_on(const Call& call, Point paper, double margin) {
  Workspace& space = call.space;
  const Drawing& drawing = space.drawing();
  const auto unseen = layer_of_hidden_shapes(space.source().get(), drawing);
  LaidOut laid = lay_out(drawing, {paper, margin}, unseen);
  std::string words =
      fmt::format("The lines measure {} x {}, at {}% of their size", format_number(laid.size.x, 5),
                  format_length(laid.size.y, Unit::mm, 5), format_number(100 * laid.scale));
  const std::size_t unseen_lines = unseen ? drawing.layer_range(*unseen).size() : 0;
  if (drawing.size() - unseen_lines > space.document().index().size())
    words += ". Hidden layers count too";
  const UnitAndPage wanted{Unit::mm, scale_between(drawing.properties().unit, Unit::mm)};
  if (change_unit_and_page(space, wanted, std::move(laid.edit))) space.notice.say(words);
}

}  // namespace

// clang-format off
Menu file_menu() {
  const Traits window{.is_step = false};
  const Traits unlisted{.in_menu = false};
  const Traits fitting{.in_menu = false, .caution = caution_about_fitting_the_page};
  return {"File", {{
    {"new", "New", {ctrl('n')}, Needs::nothing, start_on_a4,
     "Starts an empty drawing on A4.", window},
    {"new-maze", "New Maze", {}, Needs::nothing,
     {start_on_a_maze, takes::whole_number("SIZE", "Size", 2, largest_maze, "16"),
      takes::whole_number("SEED", "Seed", INT32_MIN, INT32_MAX, "1")},
     "Starts a maze of so many cells a side. The same seed gives the same maze.", window},
    {"open", "Open...", {ctrl('o')}, Needs::nothing,
     [](const Call& call) { call.editor.files.choose_and_open(); },
     "Opens an SVG, DXF, CSV, maze or tabletop map.", window},
    {"recover", "Recover Unsaved Work...", {}, Needs::nothing, offer_recovery,
     "Offers back the work of a run that ended without saving.", window},
  }, {
    {"save", "Save", {ctrl('s')}, Needs::nothing,
     [](const Call& call) { call.editor.files.save(); },
     "Writes the drawing to its file. In an SVG, a DXF or a map, only what was changed changes.", window},
    {"save-as", "Save As...", {ctrl_shift('s')}, Needs::nothing,
     [](const Call& call) { call.editor.files.save_as(); },
     "Writes the drawing under another name, as SVG, DXF, CSV or a maze.", window},
    {"export", "Export...", {ctrl_shift('e')}, Needs::nothing,
     [](const Call& call) { call.editor.files.export_lines(); },
     "Writes the lines alone, as SVG, DXF, CSV, a maze or a PNG. The drawing keeps its own file.", window},
    png_export("export-png", "Export PNG", false,
               "Writes a picture of the page, or else of all the lines. Its size is the longer side, pixels a unit, or a scale on paper."),
    png_export("export-png-with-backdrop", "Export PNG with Backdrop", true,
               "The same, with the file's text, fills, pictures and dimensions."),
    map_export(),
    toggle("desktop-dialogs", "Use the Desktop's File Dialogs", {}, &Settings::desktop_dialogs,
           "Whether files are chosen with zenity or kdialog, and not with linepick's own dialog.",
           {.is_step = false, .in_menu = false}),
  }, {
    {"unit-and-page", "Unit and Page...", {ctrl_shift('d')}, Needs::nothing,
     showing(Form::unit_and_page),
     "Changes the unit, keeping either the numbers or the true size, and the page.", window},
    {"layout", "Lay Out on Paper", {}, Needs::nothing, {lay_out_on, takes::paper(), takes::margin()},
     "Fits all layers inside the margins, in proportion and centred, in mm. Their thickness stays.",
     {.caution = caution_about_laying_out}},
    {"convert-unit", "Convert to Unit", {}, Needs::nothing, {convert_unit, takes::unit()},
     "Changes the unit and the numbers, so that the true size stays.",
     {.in_menu = false, .caution = caution_about_converting}},
    {"page", "Set Page", {}, Needs::nothing,
     {set_page, takes::length("X", "Least x").showing(present<&Page::corner, &Point::x>),
      takes::length("Y", "Least y").showing(present<&Page::corner, &Point::y>),
      takes::size("W", "Width").showing(present<&Page::size, &Point::x>),
      takes::size("H", "Height").showing(present<&Page::size, &Point::y>)},
     "Sets the page's corner and size.", unlisted},
    {"fit-page", "Fit Page to Lines", {}, Needs::nothing, fit_page,
     "Puts the page just round the visible ink.", fitting},
    {"remove-page", "Remove Page", {}, Needs::nothing,
     [](const Call& call) { use_page(call, std::nullopt); },
     "Leaves the drawing with no page.", fitting},
  }, {
    {"quit", "Quit", {ctrl('q')}, Needs::nothing,
     [](const Call& call) { call.editor.files.quit(); },
     "Closes the window, and asks first about unsaved work.", window},
  }}};
}
// clang-format on

}  // namespace linepick::rows
