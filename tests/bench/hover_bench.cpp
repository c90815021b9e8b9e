// Times the Select tool's hover among 100,000 overlapping fills, against that among as many lines,
// and among the same shapes' 400,000 edges with no fills.
#include <fmt/core.h>

#include <linepick/editor/editor.hpp>
#include <linepick/io/io.hpp>

#include "comparison.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

constexpr std::size_t hovered_count = 100'000;

// Each line becomes the diagonal of an opaque diamond.
Drawing diamonds_on(const Scene& scene, const char* stroke) {
  std::string svg = fmt::format("<svg xmlns='http://www.w3.org/2000/svg' stroke='{}'>", stroke);
  for (const Segment& line : scene.segments) {
    const Point side = perpendicular(line.b - line.a) / 2;
    svg += "<polygon fill='teal' points='";
    for (const Point corner :
         {line.a, midpoint(line.a, line.b) + side, line.b, midpoint(line.a, line.b) - side})
      svg += fmt::format("{},{} ", corner.x, corner.y);
    svg += "'/>";
  }
  return read_memory(svg + "</svg>", "svg", {.objects = true}).drawing;
}

// `zoom` is in pixels to the px, and 0 shows everything.
void hover_among_fills(benchmark::State& state, const char* stroke, double zoom, bool over_edges) {
  Scene scene(Kind::scatter, hovered_count);
  const std::vector<Point> places = scene.queries(20'000);
  Editor fills;
  Editor lines;
  const auto hovering = [&](Editor& editor, Drawing drawing) {
    Camera& camera = editor.workspace.camera;
    camera.viewport = {1280, 800};
    editor.workspace.open(Document(std::move(drawing)));
    if (zoom > 0) camera.zoom = zoom;
    return [&editor, &camera, &places] {
      std::size_t hits = 0;
      const double seconds = seconds_for([&] {
        for (const Point place : places) {
          camera.centre = place;
          editor.input.handle(PointerMove{{camera.to_screen(place)}});
          if (!editor.workspace.feedback.hover().empty()) ++hits;
        }
      });
      if (hits < places.size() / 10) throw std::runtime_error("the hover finds too little\n");
      return seconds;
    };
  };
  const Drawing diamonds = diamonds_on(scene, stroke);
  Comparison(state, hovering(fills, diamonds),
             hovering(lines, over_edges ? lines_only(diamonds) : scene.drawing()))
      .report_cost(state);
}

}  // namespace

void enter_hover_comparisons() {
  for (const char* const stroke : {"none", "black"}) {
    for (const double zoom : {0.0, 4.0}) {
      for (const bool over_edges : {false, true}) {
        enter(fmt::format("{}/stroke-{}/{}", over_edges ? "hover-fills-over-edges" : "hover-fills",
                          stroke, zoom > 0 ? "close-up" : "all-in-view"),
              7,
              [=](benchmark::State& state) { hover_among_fills(state, stroke, zoom, over_edges); });
      }
    }
  }
}

}  // namespace linepick::bench
