// Times Crop and Kerf, each as the whole command with its undo step and the update of the index.
#include <clipper.hpp>

#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/drawing_builder.hpp>

#include "comparison.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

double seconds_to_run(Editor& editor, std::string_view id, const Arguments& arguments) {
  const auto before = editor.workspace.version();
  const double seconds = seconds_for([&] { run_with(command_with_id(id), editor, arguments); });
  if (editor.workspace.version() == before)
    throw std::runtime_error(editor.workspace.notice.message() + '\n');
  return seconds;
}

// The peer is opening the same lines as SVG. Both boundaries keep about half of the sheet.
void cropping(benchmark::State& state, Kind kind, bool to_a_circle) {
  const Drawing drawing = Scene(kind, million).drawing();
  const std::string text = write_text(drawing, write_svg);
  const auto our_turn = [&] {
    Editor editor;
    editor.workspace.open(Document(drawing));
    if (!to_a_circle)
      return seconds_to_run(editor, "crop", {0.15 * sheet, 0.15 * sheet, 0.7 * sheet, 0.7 * sheet});
    run_with(command_with_id("circle"), editor, {sheet / 2, sheet / 2, 0.4 * sheet});
    return seconds_to_run(editor, "crop-to-path", {});
  };
  const auto peers_turn = [&] {
    std::optional<Document> opened;
    return seconds_for([&] { opened.emplace(read_svg(text).drawing); });
  };
  Comparison(state, our_turn, peers_turn).report_cost(state);
}

constexpr int corners = 100'000;
constexpr double kerf = 0.15;
using Outline = std::vector<Point>;

// Square holes of 2 mm.
std::vector<Outline> plate() {
  constexpr int side = 158;
  std::vector<Outline> outlines{{{-2, -2}, {4 * side, -2}, {4 * side, 4 * side}, {-2, 4 * side}}};
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Point corner{4.0 * column, 4.0 * row};
      outlines.push_back(
          {corner, corner + Point{0, 2}, corner + Point{2, 2}, corner + Point{2, 0}});
    }
  }
  return outlines;
}

std::vector<Outline> ring_of(const std::function<double(int)>& radius_at) {
  Outline outline;
  for (int corner = 0; corner < corners; ++corner)
    outline.push_back(direction_at(360.0 * corner / corners) * radius_at(corner));
  return {outline};
}

// Its teeth are 1 mm wide.
std::vector<Outline> gear() {
  return ring_of([](int corner) { return corner % 4 < 2 ? 8000 : 8001; });
}

// Like a traced bitmap, it has dents finer than the kerf, so its offset crosses itself all along.
std::vector<Outline> rough() {
  std::mt19937 engine(1);
  return ring_of(
      [&](int /*corner*/) { return std::uniform_real_distribution(1000.0, 1000.2)(engine); });
}

double area_of(const Drawing& drawing) {
  double twice = 0;
  for (const SegmentId id : drawing.paint_order()) twice += cross(drawing[id].a, drawing[id].b);
  return twice / 2;
}

// The peer is ClipperOffset alone, on whole nanometres, told which outlines are holes.
void kerfing(benchmark::State& state, const std::vector<Outline>& outlines) {
  constexpr double in_a_mm = 1e6;
  DrawingBuilder builder;
  builder.properties.unit = Unit::mm;
  builder.style.width = 0;
  ClipperLib::Paths paths;
  for (const Outline& outline : outlines) {
    builder.move_to(outline.front());
    for (const Point point : std::span(outline).subspan(1)) builder.line_to(point);
    builder.close();
    ClipperLib::Path& path = paths.emplace_back();
    for (const Point point : outline)
      path.emplace_back(std::llround(point.x * in_a_mm), std::llround(point.y * in_a_mm));
  }
  const Drawing drawing = std::move(builder).finish();

  double our_area = 0;
  const auto our_turn = [&] {
    Editor editor;
    editor.workspace.open(Document(drawing));
    const double seconds = seconds_to_run(editor, "kerf", {kerf, Join::miter});
    our_area = area_of(editor.workspace.drawing());
    return seconds;
  };
  const auto peers_turn = [&] {
    ClipperLib::Paths grown;
    const double seconds = seconds_for([&] {
      ClipperLib::ClipperOffset offset(4);
      offset.AddPaths(paths, ClipperLib::jtMiter, ClipperLib::etClosedPolygon);
      offset.Execute(grown, kerf / 2 * in_a_mm);
    });
    double area = 0;
    for (const ClipperLib::Path& path : grown) area += ClipperLib::Area(path) / in_a_mm / in_a_mm;
    // The two cut off an overlong mitre at different places.
    const double gained = area - area_of(drawing);
    if (std::abs(our_area - area) > 0.1 * gained)
      throw std::runtime_error("the kerf's area differs\n");
    return seconds;
  };
  Comparison(state, our_turn, peers_turn).report_cost(state);
}

}  // namespace

void enter_shaping_comparisons() {
  using benchmark::State;
  enter("crop/scatter/rectangle", 3, [](State& state) { cropping(state, Kind::scatter, false); });
  enter("crop/scatter/circle", 3, [](State& state) { cropping(state, Kind::scatter, true); });
  enter("crop/flow/rectangle", 3, [](State& state) { cropping(state, Kind::flow, false); });
  enter("kerf/plate", 5, [](State& state) { kerfing(state, plate()); });
  enter("kerf/gear", 5, [](State& state) { kerfing(state, gear()); });
  enter("kerf/rough", 5, [](State& state) { kerfing(state, rough()); });
}

}  // namespace linepick::bench
