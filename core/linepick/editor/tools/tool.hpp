// The base of the tools. A tool is a small state machine that turns the pointer's gestures into
// edits. During a gesture it only updates the workspace's preview, and it submits one edit at the
// end, so cancelling leaves nothing to undo. Every tool has a row in tool_table.cpp.
#pragma once

#include <string>
#include <utility>

#include <linepick/editor/input/events.hpp>
#include <linepick/editor/tools/tool_panel.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

enum class Cursor { arrow, crosshair, hand, text };

class Tool {
 public:
  explicit Tool(Workspace& workspace) : workspace_(workspace) {}
  Tool(const Tool&) = delete;
  Tool& operator=(const Tool&) = delete;
  virtual ~Tool() = default;

  // `press` and `release` are for the left button. `move` is also called once a frame, since the
  // view or the drawing may change under a pointer that stays still.
  virtual void press(const Pointer& pointer) = 0;
  virtual void move(const Pointer& pointer) = 0;
  virtual void release(const Pointer& pointer) = 0;
  virtual void right_click(const Pointer& /*pointer*/) { cancel(); }

  // Returns whether the tool used the key. If not, the key may run a command.
  virtual bool key_down(const KeyDown& /*key*/) { return false; }
  // Abandons the gesture in progress. Returns whether there was one.
  virtual bool cancel() = 0;
  virtual void key_up(const KeyUp& /*key*/) {}
  // While a tool is typing, it is given the characters that the keys make, and Esc too.
  virtual bool is_typing() const { return false; }
  virtual void type(std::u32string_view /*letters*/) {}

  // This is called once a frame, with the time since the last. Returns whether the tool is
  // animating something, and so needs another frame.
  virtual bool advance(double /*seconds*/) { return false; }

  // Returns the status bar's advice on what to do next.
  virtual std::string hint() const = 0;
  virtual Cursor cursor() const { return Cursor::crosshair; }
  // Adds the tool's options and results to the sidebar. It is called once a frame.
  virtual void fill_panel(ToolPanel& panel) const { panel.inspector(); }

 protected:
  Workspace& workspace() const { return workspace_; }
  // Returns the pointer's position in the drawing's coordinates.
  Point place_of(const Pointer& pointer) const { return workspace_.camera.to_drawing(pointer.at); }

 private:
  Workspace& workspace_;
};

// A tool that acts once, at the point where the button is released.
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
