// Drag for one line; click, click, click for a path.
#pragma once

#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/tools/typing.hpp>
#include <linepick/editor/until_edit.hpp>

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
  struct Pressed {
    Point screen;
    Point from;
    bool dragged = false;
  };
  struct Chaining {
    Point from;
    SegmentId last = no_segment;  // the path's latest segment, once it has one
    bool pressed = false;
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

  ResetOnEdit<std::variant<Idle, Pressed, Chaining>> state_{space()};
  TypedInput typed_;
  Pointer pointer_;  // as it last was on the canvas
};

}  // namespace linepick
