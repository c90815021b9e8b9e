// The Select tool. A click selects, a drag moves the selection, a drag on a handle reshapes a line,
// and a drag on empty space selects an area, as one with Shift does from inside a fill. The arrow
// keys nudge the selection, and a double click on a text edits it.
//
// A press takes the tool from `Idle` to `Pressed`. If the pointer then moves far enough, what was
// under it decides which of the dragging states follows. Each of those recomputes its preview from
// where the drag began, so no error accumulates. The release submits the preview as one edit.
#pragma once

#include <linepick/editor/tools/general/handles.hpp>
#include <linepick/editor/tools/tool.hpp>
#include <linepick/editor/workspace/workspace.hpp>
#include <linepick/query/connections/joints.hpp>

namespace linepick {

class Editor;

class SelectTool : public Tool {
 public:
  explicit SelectTool(Editor& editor);

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  void right_click(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  bool cancel() override;
  std::string hint() const override;
  Cursor cursor() const override;

 private:
  // The line, the fill or the handle under the pointer. `id` is `no_segment` on empty space.
  struct PointerTarget {
    SegmentId id = no_segment;
    bool is_fill = false;
    std::optional<Grip> grip{};

    ObjectHit hit() const { return {id, is_fill}; }
  };

  struct Idle {};
  struct Pressed {
    Pointer pointer;
    Point place;
    PointerTarget target;
    bool was_selected;       // whether the target was selected before the press
    SegmentId dragged_line;  // the line that a drag would hold, which may not be the target
  };
  // In these states, `grabbed` is where the button went down, in the drawing's coordinates.
  struct DraggingLines {
    Point grabbed;
    std::vector<Point> snap_points;     // the points of the dragged line that can snap
    std::vector<SegmentEnd> following;  // the ends of other lines that move along, sorted
    bool keep_joints;
    bool holds_a_fill;
  };
  struct DraggingEnd {
    Point grabbed;
    SegmentEnd handle;
    std::vector<SegmentEnd> moving;  // that end and all that move with it, sorted
  };
  // A curve's inner handle, such as a control point, is being dragged.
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
  // Returns one hit for each fill and line under the point, or for each path if paths are picked.
  std::vector<ObjectHit> choices_at(Point place) const;
  // Returns the choice after the one that is selected, so that Alt+click cycles through them.
  ObjectHit next_choice_at(Point place) const;

  // Extends the selection so that moving it does not tear a shape that is made of tiny lines.
  void select_rest_of_shapes(SegmentId dragged_line);
  void begin_drag(const Pressed& pressed);
  void begin_moving(const Pressed& pressed);
  void click(const Pressed& pressed);
  void select_area(const Pointer& pointer);

  void update(const Idle& idle, const Pointer& pointer);
  void update(const Pressed& pressed, const Pointer& pointer);
  void update(const DraggingLines& dragging, const Pointer& pointer);
  void update(const DraggingEnd& dragging, const Pointer& pointer);
  void update(const DraggingGrip& dragging, const Pointer& pointer);
  void update(const DraggingWidth& dragging, const Pointer& pointer);
  void update(const DraggingBox& dragging, const Pointer& pointer);

  Editor& editor_;
  ResetOnEdit<std::variant<Idle, Pressed, DraggingLines, DraggingEnd, DraggingGrip, DraggingWidth,
                           DraggingBox>>
      state_{workspace()};
  std::uint64_t selection_at_press_ = 0;  // the selection's revision
  std::optional<Pointer> last_click_;     // for detecting a double click
  // What the last double click took. The next one goes up from there, if it is on that too.
  ResetOnEdit<IdSet> last_level_{workspace()};
  std::optional<Grip> over_handle_;
  // The settings for which the hover was found. While they stay the same, a long run of small lines
  // need not be followed again at each move of the pointer.
  struct HoverSettings {
    double zoom = 0;
    Pick pick = Pick::line;
    // A fill, or the path of a line if objects are picked, since those decide what is taken.
    ObjectHit source{};

    friend bool operator==(const HoverSettings&, const HoverSettings&) = default;
  };
  HoverSettings hover_made_for_;
};

}  // namespace linepick
