// Click to select, drag to move, drag a handle to reshape, drag on nothing to take an area.
#pragma once

#include <linepick/editor/tools/handles.hpp>
#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/until_edit.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

class SelectTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  void right_click(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool cancel() override;
  std::string hint() const override;
  Cursor cursor() const override;

 private:
  // What is under the pointer. `id` is `no_segment` on empty space.
  struct PointerTarget {
    SegmentId id = no_segment;
    std::optional<Grip> grip{};
  };

  struct Idle {};
  struct Pressed {
    Pointer pointer;
    Point place;
    PointerTarget target;
    bool was_selected;
    SegmentId dragged_line;  // the line that a drag would move
  };
  struct DraggingLines {
    Point grabbed;
    std::vector<Point> snap_points;  // the points of the held line that snap
    std::vector<SegmentEnd> following;
  };
  struct DraggingEnd {
    Point grabbed;
    SegmentEnd handle;
    std::vector<SegmentEnd> moving;
  };
  struct DraggingGrip {
    Point grabbed;
    Handle handle;
  };
  struct DraggingWidth {
    Point grabbed;
    End end;
  };
  struct DraggingBox {
    Point corner;
  };

  PointerTarget target_at(const Pointer& pointer) const;
  std::optional<Handle> handle_at(Point place) const;
  std::vector<Hit> choices_at(Point place) const;
  SegmentId next_choice_at(Point place) const;

  void select_rest_of_shapes(SegmentId dragged_line);
  void begin_drag(const Pressed& pressed);
  void click(const Pressed& pressed);
  void select_area(const Pointer& pointer);

  void update(const Idle& idle, const Pointer& pointer);
  void update(const Pressed& pressed, const Pointer& pointer);
  void update(const DraggingLines& dragging, const Pointer& pointer);
  void update(const DraggingEnd& dragging, const Pointer& pointer);
  void update(const DraggingGrip& dragging, const Pointer& pointer);
  void update(const DraggingWidth& dragging, const Pointer& pointer);
  void update(const DraggingBox& dragging, const Pointer& pointer);

  ResetOnEdit<std::variant<Idle, Pressed, DraggingLines, DraggingEnd, DraggingGrip, DraggingWidth,
                           DraggingBox>>
      state_{space()};
  std::uint64_t selection_at_press_ = 0;  // its revision
  std::optional<Pointer> last_click_;
  std::optional<Grip> over_handle_;
  // The zoom and the Pick setting at the last hover, so that a long run is not followed again at
  // each move.
  std::pair<double, bool> hover_made_for_{};
};

}  // namespace linepick
