// Times work on 100,000 curves, against the same work on their chords as straight lines.
#include <linepick/edit/paths/arc_fitting.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/io/io.hpp>
#include <linepick/query/check/check.hpp>
#include <linepick/query/picking/true_lines.hpp>

#include "comparison.hpp"
#include "render/canvas/canvas_renderer.hpp"
#include "render/offscreen.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

constexpr std::size_t curve_count = 100'000;
constexpr double usual_sag = convert(0.01, Unit::mm, Unit::px);

void open(benchmark::State& state) {
  const std::string text = curves_as_svg(curve_count);
  const auto reading = [&](const ReadOptions& options) {
    return [&text, options] {
      return seconds_for([&] { Document(read_memory(text, "svg", options).drawing); });
    };
  };
  Comparison(state, reading({}), reading({.flatten = usual_sag})).report_cost(state);
}

// `work` is given the workspace of each drawing in turn.
template <class Work>
void compare(benchmark::State& state, Work work) {
  Drawing drawing = read_memory(curves_as_svg(curve_count), "svg").drawing;
  state.counters["chords"] = static_cast<double>(drawing.size());
  Workspace curves;
  Workspace chords;
  curves.camera.viewport = chords.camera.viewport = {1280, 800};
  curves.open(Document(drawing));
  Edit straightening = straighten(drawing, drawing.paint_order());
  drawing.exchange(straightening);
  straightening = {};
  chords.open(Document(std::move(drawing)));
  const auto on = [&](Workspace& workspace) {
    return [&] { return seconds_for([&] { work(workspace); }); };
  };
  Comparison(state, on(curves), on(chords)).report_cost(state);
}

void pick(benchmark::State& state) {
  Scene scene(Kind::scatter, curve_count);
  const std::vector<Point> points = scene.queries(50'000);
  compare(state, [&](Workspace& workspace) {
    for (const Point point : points)
      benchmark::DoNotOptimize(pick_line(workspace.document(), point, {scene.spacing / 2}));
  });
}

// `zoom` is in pixels to the px, and 0 shows everything.
void picture(benchmark::State& state, double zoom) {
  const OffscreenContext context;
  CanvasRenderer renderer;
  double shift = 0;
  compare(state, [&](Workspace& workspace) {
    if (zoom > 0) workspace.camera.zoom = zoom;
    workspace.camera.pan({++shift, 0});  // so that nothing can be kept
    renderer.update(workspace, Deadline::max());
    glFinish();
  });
}

void move_everything(Workspace& workspace) {
  workspace.selection.set_all();
  transform_selection(workspace, Transform::translation({3, 4}), "Move");
  workspace.selection.summary();
}

}  // namespace

void enter_curve_comparisons() {
  using benchmark::State;
  enter("curves/open", 3, open);
  enter("curves/pick", 5, pick);
  enter("curves/picture", 3, [](State& state) { picture(state, 0); });
  enter("curves/picture-close-up", 15, [](State& state) { picture(state, 10); });
  enter("curves/move-all", 3, [](State& state) { compare(state, move_everything); });
  enter("curves/save", 3, [](State& state) {
    compare(state, [](Workspace& workspace) { write_memory(workspace.drawing(), "svg"); });
  });
  enter("curves/check", 1, [](State& state) {
    compare(state, [](Workspace& workspace) {
      check(workspace.document(), default_gap(workspace.drawing()));
    });
  });
}

}  // namespace linepick::bench
