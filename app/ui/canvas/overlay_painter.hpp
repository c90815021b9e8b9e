// Draws the shapes and labels of the canvas's overlays into the current ImGui window. Positions are
// in the drawing's coordinates. Sizes are in screen points (pixels divided by the display's scale),
// so they do not change with the zoom. A new painter is made for each frame. It remembers where it
// has put labels, so that later ones avoid them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <linepick/edit/builders/line.hpp>
#include <linepick/editor/workspace/camera.hpp>
#include <linepick/geometry/ink/curve_ink.hpp>

#include "ui/widgets/theme.hpp"

namespace linepick::ui {

class OverlayPainter {
 public:
  OverlayPainter(const Camera& camera, const Box& canvas) : camera_(camera), canvas_(canvas) {}

  const Camera& camera() const { return camera_; }
  // Returns the circle within which curves must be tessellated finely: it covers the canvas, with a
  // margin in points.
  RefinementArea refinement_area(double margin = 8) const {
    return {camera_.centre, (length(camera_.viewport) / 2 + margin) / camera_.zoom,
            camera_.curve_precision()};
  }

  void line(Point from, Point to, Color color, float thickness = 1) const;
  // Draws one of the drawing's lines or curves with this colour and thickness in place of its own
  // style. A curve is smooth at any zoom. `part` is a range of its parameter t.
  void trace(const Line& whole, Color color, float thickness, Interval part = {0, 1}) const;
  void dashed_line(Point from, Point to, Color color) const;
  void fill(const Box& box, Color color) const;
  // Fills a convex quadrilateral.
  void fill(const std::array<Point, 4>& corners, Color color) const;
  // Draws a horizontal or vertical line that is exactly one pixel thick.
  void pixel_line(Point from, Point to, Color color) const;
  void rectangle(const Box& box, Color color, bool dashed = false) const;
  void square(Point centre, float half_side, Color fill, Color outline) const;
  void dot(Point centre, float radius, Color fill, Color outline) const;
  // Unlike a dot's, this radius is in the drawing's unit.
  void disc(Point centre, double radius, Color fill, Color outline) const;
  // Draws a text box beside the point, on the canvas and clear of earlier labels.
  void label(Point position, std::string_view words,
             Color background = with_alpha(shade::bar, 235)) const;
  // Draws small text, unless an earlier label is in the way. `corner` is in points from the top
  // left of the canvas.
  void small_label(Point corner, const std::string& words, Color color, Color background) const;

 private:
  Point on_screen(Point position) const { return camera_.to_screen(position) + canvas_.min; }
  // Converts a line's ends to screen coordinates and clips it, and returns whether any is left. At
  // a high zoom, the unclipped ends would be too far away for ImGui's floats.
  bool clip_to_canvas(Point& from, Point& to) const;

  mutable std::vector<Box> label_boxes_;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  const Camera& camera_;
  Box canvas_;
};

}  // namespace linepick::ui
