#include <linepick/editor/commands/exports.hpp>

#include <fmt/core.h>

#include <linepick/editor/editor.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::rows {
namespace {

ParameterOf<std::string> png_size() {
  const auto read = [](std::string_view text, const Workspace& space) -> Argument {
    parse_png_size(text, space.properties().unit);
    return std::string(text);
  };
  const auto examples = [](const Workspace& space) { return example_png_sizes(space.drawing()); };
  return {{"SIZE", "Size", read, "2000 px", nullptr, examples}};
}

ParameterOf<int> with_grid() {
  const auto read = [](std::string_view text, const Workspace& /*space*/) -> Argument {
    const std::string answer = to_lower(trim(text));
    if (answer == "yes" || answer == "y") return 1;
    if (answer == "no" || answer == "n" || answer.empty()) return 0;
    throw Error(excerpt(text) + " is not yes or no");
  };
  const auto answers = [](const Workspace& /*space*/) {
    return std::vector<std::string>{"no", "yes"};
  };
  return {{"GRID", "Grid", read, "no", nullptr, answers}};
}

std::string about_png(const Workspace& space, const PngOptions& choices) {
  const Box backdrop = choices.with_backdrop ? space.backdrop_bounds : Box{};
  const Point pixels =
      image_request_for(space.drawing(), nullptr, choices).framing(backdrop).viewport;
  std::string words = fmt::format("{} x {} pixels", pixels.x, pixels.y);
  if (const auto dpi = choices.size.dpi)
    words += fmt::format(", or {} x {} mm on paper", format_number(pixels.x / *dpi * 25.4),
                         format_number(pixels.y / *dpi * 25.4));
  if (space.drawing().setup().underlay && !choices.with_backdrop)
    words += ". Only Export PNG with Backdrop has the picture";
  return words;
}

// 0 is for whatever suits the square.
ParameterOf<int> pixels_a_square() {
  auto pixels = takes::whole_number("PIXELS", "Its pixels", 1, largest_picture_side, "automatic");
  pixels.read = [number = pixels.read](std::string_view text, const Workspace& space) -> Argument {
    const std::string typed = to_lower(trim(text));
    return std::string_view("automatic").starts_with(typed) ? 0 : number(text, space);
  };
  pixels.choices = [](const Workspace& /*space*/) {
    return std::vector<std::string>{"automatic", "70", "100", "140", "200"};
  };
  return pixels;
}

std::string usual_square(Editor& editor) {
  return format_length(usual_square_of(editor.space.drawing()), editor.space.properties().unit, 12);
}

}  // namespace

Command png_export(std::string_view id, std::string_view label, bool with_backdrop,
                   std::string_view help) {
  const auto choices = [=](const Workspace& space, const std::string& size, int grid) {
    return PngOptions{parse_png_size(size, space.properties().unit), with_backdrop, grid != 0};
  };
  const auto outcome = [=](const Workspace& space, const Arguments& given) {
    return about_png(space,
                     choices(space, std::get<std::string>(given[0]), std::get<int>(given[1])));
  };
  const auto ask = [=](const Call& call, const std::string& size, int grid) {
    outcome(call.space, {size, grid});  // which refuses too many pixels
    call.editor.files.export_png(choices(call.space, size, grid));
  };
  return {id,
          label,
          {},
          Needs::nothing,
          {ask, png_size(), with_grid()},
          help,
          {.is_step = false, .outcome = outcome}};
}

Command map_export() {
  const auto outcome = [](const Workspace& space, const Arguments& given) {
    return MapExport(space.drawing(), {std::get<double>(given[0]), std::get<int>(given[1])})
        .summary();
  };
  const auto ask = [=](const Call& call, double square, int pixels) {
    outcome(call.space, {square, pixels});
    call.editor.files.export_map({square, pixels});
  };
  return {"export-map",
          "Export Tabletop Map",
          {},
          Needs::nothing,
          {ask, takes::size("SQUARE", "A square").showing(usual_square), pixels_a_square()},
          "Writes the walls and doors as Universal VTT, over the drawing's picture or else one of "
          "its lines.",
          {.is_step = false, .outcome = outcome}};
}

}  // namespace linepick::rows
