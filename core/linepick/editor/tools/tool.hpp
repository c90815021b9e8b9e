// A tool turns the pointer's gestures into edits. Until a gesture ends, it only keeps a preview.
#pragma once

#include <string>
#include <utility>

#include <linepick/editor/input.hpp>
#include <linepick/editor/tools/tool_panel.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

enum class Cursor { arrow, crosshair, hand };

class Tool {
 public:
  explicit Tool(Workspace& workspace) : space_(workspace) {}
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;
  virtual ~Tool() = default;

  // Of the left button. `move` is also called when the view or the drawing changes under the
  // pointer.
  virtual void press(const Pointer& pointer) = 0;
  virtual void move(const Pointer& pointer) = 0;
  virtual void release(const Pointer& pointer) = 0;
  virtual void right_click(const Pointer& /*pointer*/) { cancel(); }

  // These return whether the tool had a use for the key, or a gesture to drop.
  virtual bool key_down(const KeyDown& /*key*/) { return false; }
  virtual bool cancel() = 0;
  virtual void key_up(const KeyUp& /*key*/) {}

  // Once a frame, with the time since the last. Returns whether something is on the move.
  virtual bool advance(double /*seconds*/) { return false; }

  virtual std::string hint() const = 0;
  virtual Cursor cursor() const { return Cursor::crosshair; }
  // Adds the tool's options and results to the sidebar. It is called once a frame.
  virtual void fill_panel(ToolPanel& panel) const { panel.inspector(); }

 protected:
  Workspace& space() const { return space_; }
  Point place_of(const Pointer& pointer) const { return space_.camera.to_drawing(pointer.at); }

 private:
  Workspace& space_;
};

// It acts where a click ends.
class ClickTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& /*pointer*/) override { pressed_ = true; }
  void release(const Pointer& pointer) override {
    if (std::exchange(pressed_, false)) click(pointer);
    move(pointer);
  }
  bool cancel() override { return std::exchange(pressed_, false); }

 protected:
  virtual void click(const Pointer& pointer) = 0;

 private:
  bool pressed_ = false;
};

}  // namespace linepick
