// Draws over the canvas in the drawing's coordinates, with sizes in points.
#pragma once

#include <string_view>

#include <linepick/edit/builders/line.hpp>
#include <linepick/editor/camera.hpp>
#include <linepick/geometry/ink/curve_ink.hpp>

#include "render/colors.hpp"
#include "ui/widgets/theme.hpp"

namespace linepick::ui {

class OverlayPainter {
 public:
  OverlayPainter(const Camera& camera, const Box& canvas) : camera_(camera), canvas_(canvas) {}

  const Camera& camera() const { return camera_; }
  // On all of the canvas, and so many points round it.
  Lens lens(double margin = 8) const {
    return {camera_.centre, (length(camera_.viewport) / 2 + margin) / camera_.zoom,
            camera_.curve_precision()};
  }

  void line(Point from, Point to, Color color, float thickness = 1) const;
  // Along the true centre line, for a range of its t.
  void line(const Line& whole, Interval part, Color color, float thickness) const;
  void dashed_line(Point from, Point to, Color color) const;
  void fill(const Box& box, Color color) const;
  // Exactly one pixel thick, right across the canvas or the box.
  void hairline(Point from, Point to, Color color) const;
  void frame(const Box& box, Color color, bool dashed = false) const;
  void square(Point centre, float half_side, Color fill, Color outline) const;
  void dot(Point centre, float radius, Color fill, Color outline) const;
  // Its radius is in the drawing's unit.
  void disc(Point centre, double radius, Color fill, Color outline) const;
  // A tag beside the point, kept on the canvas and clear of the earlier ones.
  void label(Point position, std::string_view words,
             Color background = faded(shade::bar, 235)) const;
  // Small, so many points from the canvas's corner. It is left out if there is no room.
  void small_label(Point corner, const std::string& words, Color color, Color background) const;

 private:
  Point on_screen(Point position) const { return camera_.to_screen(position) + canvas_.min; }
  // Zoomed in, a line can reach past what floats hold.
  bool clip_to_canvas(Point& from, Point& to) const;

  mutable std::vector<Box> label_boxes_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  const Camera& camera_;
  Box canvas_;
};

}  // namespace linepick::ui
