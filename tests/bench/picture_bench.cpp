// Times the rendering of a million lines, all in view, against Cairo drawing them at their true
// widths, and PNGs of filled polygons and of labels against rsvg-convert.
#include <cairo.h>
#include <fmt/core.h>

#include "comparison.hpp"
#include "processes.hpp"
#include "render/canvas/canvas_renderer.hpp"
#include "render/colors.hpp"
#include "render/export_image.hpp"
#include "render/offscreen.hpp"
#include "scenes.hpp"

namespace linepick::bench {
namespace {

constexpr int width = 1280;
constexpr int height = 800;

class CairoPeer {
 public:
  // With `as_shown`, thin lines are a pixel wide and paler, as on our canvas.
  double draw(std::span<const Segment> lines, const Camera& camera, bool as_shown,
              cairo_antialias_t antialias) {
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> owner(cairo_create(surface_.get()),
                                                             cairo_destroy);
    cairo_t* const pen = owner.get();
    cairo_set_operator(pen, CAIRO_OPERATOR_CLEAR);
    cairo_paint(pen);
    cairo_set_operator(pen, CAIRO_OPERATOR_OVER);
    cairo_set_antialias(pen, antialias);
    cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
    LineColors colors(Paper::light);
    return seconds_for([&] {
      for (const Segment& line : lines) {
        const double pixels = line.style.width * camera.zoom;
        const Point from = camera.to_screen(line.a);
        const Point to = camera.to_screen(line.b);
        if (as_shown) cairo_set_source_rgba(pen, 0, 0, 0, colors.of({}, pixels, 1).alpha / 255.0);
        cairo_set_line_width(pen, as_shown ? std::max(pixels, 1.0) : pixels);
        cairo_move_to(pen, from.x, from.y);
        cairo_line_to(pen, to.x, to.y);
        cairo_stroke(pen);
      }
      cairo_surface_flush(surface_.get());
    });
  }

  // The mean difference in ink, from 0 to 1.
  double difference_from(const Image& image) const {
    const auto* const pixels =
        reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface_.get()));
    double total = 0;
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
      total += std::abs(static_cast<int>(pixels[i] >> 24) - image.pixels[i].alpha);
    return total / 255 / static_cast<double>(image.pixels.size());
  }

 private:
  std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_{
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height), cairo_surface_destroy};
};

void full_picture(benchmark::State& state) {
  const Scene scene(Kind::scatter, million);
  const OffscreenContext context;
  Workspace workspace;
  workspace.camera.viewport = {width, height};
  workspace.open(Document(scene.drawing()));
  workspace.camera.fit({{0, 0}, {sheet, sheet}}, 0);

  CairoPeer cairo;
  const auto trial = [&](cairo_antialias_t antialias) {
    return cairo.draw(std::span(scene.segments).first(50'000), workspace.camera, false, antialias);
  };
  const cairo_antialias_t antialias =
      std::ranges::min({CAIRO_ANTIALIAS_FAST, CAIRO_ANTIALIAS_GOOD}, {}, trial);

  CanvasRenderer renderer;
  const auto our_turn = [&] {
    workspace.camera.pan({1, 0});  // so that nothing can be kept
    return seconds_for([&] {
      renderer.update(workspace, Deadline::max());
      glFinish();
    });
  };
  our_turn();  // the driver compiles the shaders on first use
  const Comparison comparison(state, our_turn, [&] {
    return cairo.draw(scene.segments, workspace.camera, false, antialias);
  });
  comparison.report_speedup(state);

  state.counters["peer_as_shown_ms"] =
      1000 * cairo.draw(scene.segments, workspace.camera, true, antialias);
  const double difference =
      cairo.difference_from(read_pixels(*renderer.drawing_texture().view()->target));
  if (difference > 0.05) throw std::runtime_error("Cairo's picture differs from ours\n");
  state.counters["difference"] = difference;
}

void compare_png_of(benchmark::State& state, const std::string& svg, int side) {
  const Workbench bench;
  bench.write("in.svg", svg);
  const auto our_turn = [&] {
    return bench.linepick(fmt::format("convert in.svg out.png --size {}", side)).seconds;
  };
  const auto peers_turn = [&] {
    const Workbench::Run run =
        bench.run("rsvg-convert", fmt::format("-w {} -b white -o peer.png in.svg", side));
    if (run.status != 0) throw std::runtime_error("rsvg-convert failed\n");
    return run.seconds;
  };
  Comparison(state, our_turn, peers_turn).report_cost(state);
}

void png_of_fills(benchmark::State& state) {
  compare_png_of(state, polygons_as_svg(60'000), width);
}

// The size is the one that a PNG has by default.
void png_of_labels(benchmark::State& state) {
  compare_png_of(state, labels_as_svg(10'000), 2000);
}

}  // namespace

void enter_picture_comparisons() {
  enter("full-picture", 5, full_picture);
  enter("fills-png", 5, png_of_fills);
  enter("labels-png", 5, png_of_labels);
}

}  // namespace linepick::bench
