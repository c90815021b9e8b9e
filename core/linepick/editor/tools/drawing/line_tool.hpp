// The Line tool. A drag draws one line, and a series of clicks or typed points draws a path. Each
// segment is submitted as soon as it has both ends, so each is an undo step of its own.
#pragma once

#include <linepick/editor/tools/shared/typed_input.hpp>
#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

class LineTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool cancel() override;
  std::string hint() const override;

 private:
  struct Idle {};
  // The button is down on the first point. Its release decides between one line and a path.
  struct Pressed {
    Point screen;  // where the button went down, on the screen
    Point from;    // the same place in the drawing, after snapping
    bool dragged = false;
  };
  // A path has been begun, and the tool is waiting for its next corner.
  struct Chaining {
    Point from;
    SegmentId last = no_segment;  // the path's latest segment, once it has one
    bool pressed = false;         // whether the button is down for the next corner
  };

  void prepare_to_draw();
  SnappedPoint end_for(Point from, const Pointer& pointer) const;
  std::optional<Point> typed_end(const Chaining& chain) const;
  std::optional<Point> typed_start() const;
  void commit_typed_point();
  void show(Point from, const SnappedPoint& to);
  std::optional<Point> closing_point(const Pointer& pointer) const;
  void extend(const Chaining& chain, Point to);
  bool undo_last_corner(const Chaining& chain);

  ResetOnEdit<std::variant<Idle, Pressed, Chaining>> state_{workspace()};
  TypedInput typed_;
  Pointer pointer_;  // its last position on the canvas
};

}  // namespace linepick
