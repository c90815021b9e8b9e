// The Token tool. The token is a disc to which the drawing's lines are walls. A click places it, or
// toggles a door, and Shift+click places its goal. The arrow keys, WASD or a drag walk it about,
// and it slides along the walls that it meets. Walking is not an edit: see `TokenWalk`.
#pragma once

#include <set>

#include <linepick/editor/tools/tool.hpp>

namespace linepick {

class TokenTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool key_down(const KeyDown& key) override;
  void key_up(const KeyUp& key) override;
  bool advance(double seconds) override;
  bool cancel() override;
  std::string hint() const override;
  Cursor cursor() const override;
  void fill_panel(ToolPanel& panel) const override;

 private:
  struct Idle {};
  struct PlacingToken {};
  struct DraggingToken {
    Point screen;  // where the button went down
    Point offset;  // from the pointer to the token's centre
    Point from;    // the token's centre at that time
    bool dragged = false;
  };

  bool is_on_token(const Pointer& pointer) const;
  void click(const Pointer& pointer);
  void walk(Point step);
  void keep_in_view(Point moved);

  std::variant<Idle, PlacingToken, DraggingToken> state_;
  std::set<Key> held_;
  std::set<Key> tapped_;  // pressed since the last frame, so that the briefest tap still counts
  double unspent_seconds_ = 0;  // walking time that is left over from the last whole time step
  bool walking_ = false;
  bool over_token_ = false;
};

}  // namespace linepick
