// The base of the tools that collect two or three points and then act: the shapes, Crop, Measure
// and Scale Picture. Each point is clicked or typed, and a drag gives the first two. A subclass
// only says what to preview for a list of points, and what to do with the complete list.
#pragma once

#include <linepick/editor/tools/shared/typed_input.hpp>
#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

class PointsTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool cancel() override;

 protected:
  struct Points {
    std::vector<Point> all;
    // Set if the user typed a single number in place of the last point. That point then lies at
    // this distance from the one before, towards the pointer.
    std::optional<double> typed_length{};
  };

  virtual std::size_t points_needed() const { return 2; }
  // `begin`, `preview_of` and `finish` may throw an Error, which rejects the point. `begin` is
  // called just before the first point is placed.
  virtual void begin() {}
  // `points` has at least two points, of which the last is not placed yet.
  virtual Preview preview_of(const Points& points) const = 0;
  virtual void finish(const Points& points) = 0;
  // Returns what to show until the first point is placed.
  virtual Preview idle_preview() const { return {}; }

  virtual bool snaps() const { return true; }
  // Whether the two points are opposite corners of a rectangle. Shift then makes it a square, and
  // its size can be typed as 12x3.
  virtual bool spans_a_rectangle() const { return false; }
  std::size_t placed() const { return (*placed_).size(); }
  // Returns where a click would put the next point.
  SnappedPoint snapped_pointer() const;

 private:
  // Returns the placed points followed by the next, which is where the user has typed, or else at
  // the pointer. Returns nothing if the typed text is neither a point nor a size.
  std::optional<Points> with_next_point() const;
  void place_next_point();

  ResetOnEdit<std::vector<Point>> placed_{workspace()};
  TypedInput typed_;
  Pointer pointer_;  // its last position on the canvas
  enum class Press { none, first, later };
  Press press_ = Press::none;  // which point the button is being held for
  Point pressed_at_;
};

}  // namespace linepick
