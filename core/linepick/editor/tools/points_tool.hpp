// A tool that takes two or three points, each of which is clicked or typed. A drag gives the first
// two.
#pragma once

#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/tools/typing.hpp>
#include <linepick/editor/until_edit.hpp>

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
    // If the last was given as one number. It then lies that far towards the pointer.
    std::optional<double> size{};
  };

  virtual std::size_t points_needed() const { return 2; }
  // Any of these may throw an Error that says what is wrong.
  virtual void begin() {}
  // There are at least two.
  virtual Preview preview_of(const Points& points) const = 0;
  virtual void finish(const Points& points) = 0;
  // What is shown until the first point is placed.
  virtual Preview idle_preview() const { return {}; }

  virtual bool snaps() const { return true; }
  // Whether the last two points span a rectangle, whose size is typed as 12x3.
  virtual bool spans_a_rectangle() const { return false; }
  std::size_t placed() const { return (*placed_).size(); }
  // Where the pointer would put the next point.
  SnappedPoint snapped_pointer() const;

 private:
  // With the next point where it has been typed, or else where the pointer is. Absent if what has
  // been typed is none.
  std::optional<Points> with_next_point() const;
  void place_next_point();

  ResetOnEdit<std::vector<Point>> placed_{space()};
  TypedInput typed_;
  Pointer pointer_;  // as it last was on the canvas
  enum class Press { none, first, later };
  Press press_ = Press::none;  // for which point the button is down
  Point pressed_at_;
};

}  // namespace linepick
