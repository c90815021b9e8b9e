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
  struct Target {
    SegmentId id = no_segment;
    std::optional<Grip> grip{};
  };

  struct Idle {};
  struct Pressed {
    Pointer pointer;
    Point place;
    Target target;
    bool was_selected;
    SegmentId held;  // the line that a drag would move
  };
  struct Dragging {
    Point grabbed;
    std::vector<Point> snapping;  // the points of the held line that snap
    std::vector<SegmentEnd> following;
  };
  struct DraggingEnd {
    Point grabbed;
    SegmentEnd handle;
    std::vector<SegmentEnd> moving;
  };
  struct Shaping {
    Point grabbed;
    Handle handle;
  };
  struct Widening {
    Point grabbed;
    End end;
  };
  struct Boxing {
    Point corner;
  };

  Target target_at(const Pointer& pointer) const;
  std::optional<Handle> handle_at(Point place) const;
  std::vector<Hit> choices_at(Point place) const;
  SegmentId next_choice_at(Point place) const;

  void select_rest_of_shapes(SegmentId held);
  void begin_drag(const Pressed& pressed);
  void click(const Pressed& pressed);
  void take_area(const Pointer& pointer);

  void follow(const Idle& idle, const Pointer& pointer);
  void follow(const Pressed& pressed, const Pointer& pointer);
  void follow(const Dragging& dragging, const Pointer& pointer);
  void follow(const DraggingEnd& dragging, const Pointer& pointer);
  void follow(const Shaping& shaping, const Pointer& pointer);
  void follow(const Widening& widening, const Pointer& pointer);
  void follow(const Boxing& boxing, const Pointer& pointer);

  UntilEdit<std::variant<Idle, Pressed, Dragging, DraggingEnd, Shaping, Widening, Boxing>> state_{
      space()};
  std::uint64_t selection_at_press_ = 0;  // its revision
  std::optional<Pointer> last_click_;
  std::optional<Grip> over_handle_;
  // The zoom and the Pick setting at the last hover, so that a long run is not followed again at
  // each move.
  std::pair<double, bool> lit_for_{};
};

}  // namespace linepick
