// Times mitred joins against round ones, and dashes too fine to see against solid lines.
#include <linepick/edit/styling/dashing.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>

#include "comparison.hpp"
#include "render/canvas/canvas_renderer.hpp"
#include "render/offscreen.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

enum class Variant { mitred, finely_dashed };

// Each path has one width, as in a real file.
Drawing drawing_of(Scene scene, const Style& like) {
  for (Segment& line : scene.segments) {
    const double width = scene.segments[line.path - 1].style.width;
    line.style = like;
    line.style.width = width;
  }
  return scene.drawing();
}

// `work` is given the workspace of each drawing in turn.
template <class Work>
void compare(benchmark::State& state, Variant variant, Work work) {
  const Scene scene(Kind::flow, million);
  const Style mitred{.cap = Cap::butt, .join = Join::miter};
  Workspace ours;
  Workspace peers;
  ours.camera.viewport = peers.camera.viewport = {1280, 800};
  ours.open(Document(drawing_of(scene, mitred)));
  peers.open(Document(drawing_of(scene, variant == Variant::mitred ? Style{} : mitred)));
  if (variant == Variant::finely_dashed) {
    ours.submit(set_dashes(ours.drawing(), ours.drawing().paint_order(),
                           {.lengths = {scene.spacing / 500, scene.spacing / 1000}}, 0));
  }
  const auto on = [&](Workspace& workspace) {
    workspace.camera.centre = scene.segments.front().a;
    work(workspace);  // the driver compiles the shaders on first use
    return [&] { return seconds_for([&] { work(workspace); }); };
  };
  Comparison(state, on(ours), on(peers)).report_cost(state);
}

void compare_mitred_picks(benchmark::State& state) {
  Scene scene(Kind::flow, million);
  const std::vector<Point> points = scene.queries(50'000);
  compare(state, Variant::mitred, [&](Workspace& workspace) {
    for (const Point point : points)
      benchmark::DoNotOptimize(pick(workspace.document().index(), point, {scene.spacing / 2}));
  });
}

// `zoom` is in pixels to the unit, and 0 shows everything.
void pictures(benchmark::State& state, Variant variant, double zoom) {
  const OffscreenContext context;
  CanvasRenderer renderer;
  double shift = 0;
  compare(state, variant, [&](Workspace& workspace) {
    zoom > 0 ? void(workspace.camera.zoom = zoom)
             : workspace.camera.fit({{0, 0}, {sheet, sheet}}, 0);
    workspace.camera.centre.x +=
        std::fmod(++shift, 7) * workspace.camera.pixel();  // so nothing is kept
    renderer.update(workspace, Deadline::max());
    glFinish();
  });
}

}  // namespace

void enter_stroke_comparisons() {
  using benchmark::State;
  using enum Variant;
  enter("mitred/pick", 15, compare_mitred_picks);
  enter("mitred/build", 15, [](State& state) {
    compare(state, mitred, [](Workspace& workspace) {
      benchmark::DoNotOptimize(SpatialIndex(workspace.drawing().view()));
    });
  });
  enter("mitred/picture", 7, [](State& state) { pictures(state, mitred, 0); });
  enter("mitred/picture-close-up", 25, [](State& state) { pictures(state, mitred, 8); });
  enter("mitred/move-all", 7, [](State& state) {
    compare(state, mitred, [](Workspace& workspace) {
      workspace.selection.set_all();
      transform_selection(workspace, Transform::translation({3, 4}), "Move");
    });
  });
  enter("fine-dashes/picture", 7, [](State& state) { pictures(state, finely_dashed, 0); });
  enter("fine-dashes/picture-close-up", 25,
        [](State& state) { pictures(state, finely_dashed, 8); });
}

}  // namespace linepick::bench
