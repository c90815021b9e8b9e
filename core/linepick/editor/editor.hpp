// The whole editor, less its window: it takes input events, and sends each to the view, the tool in
// hand or a command.
#pragma once

#include <map>

#include <linepick/editor/files/files.hpp>
#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/editor/files/session/recovery.hpp>
#include <linepick/editor/jobs/background_clearance.hpp>
#include <linepick/editor/jobs/background_way.hpp>
#include <linepick/editor/jobs/checker.hpp>
#include <linepick/editor/jobs/layer_summaries.hpp>
#include <linepick/editor/jobs/plot_view.hpp>
#include <linepick/editor/tools/crop_tool.hpp>
#include <linepick/editor/tools/cut_tools.hpp>
#include <linepick/editor/tools/line_tool.hpp>
#include <linepick/editor/tools/map_tools.hpp>
#include <linepick/editor/tools/measure_tool.hpp>
#include <linepick/editor/tools/select_tool.hpp>
#include <linepick/editor/tools/shape_tools.hpp>
#include <linepick/editor/tools/sized_tools.hpp>
#include <linepick/editor/tools/token_tool.hpp>

namespace linepick {

enum class ToolKind {
  select,
  line,
  rectangle,
  circle,
  arc,
  polygon,
  split,
  trim,
  fillet,
  chamfer,
  opening,
  crop,
  measure,
  token,
  door,
  maze_wall,
  picture
};

class Editor {
 public:
  explicit Editor(Host given = {}) : host(std::move(given)) {}

  Host host;
  // Where the lines that were last put on the clipboard came from.
  struct LastCopy {
    std::optional<std::uint64_t> generation{};
    LayerId current_layer = 0;
    std::vector<LayerId> layers{};
  };

  Workspace space;
  LastCopy last_copy;
  Dialogs dialogs;
  Files files{space, dialogs, host};
  Recovery recovery{space, files, dialogs, host};
  BackgroundClearance clearance{space, host.wake};
  FollowingQuery<Route> route = route_query(space, host.wake);
  FollowingQuery<ReachedFloor> floor = floor_query(space, host.wake);
  SlowEdit slow_edit{space, host.wake};
  Checker checker{space, slow_edit, host.wake};
  PlotView plot{space, slow_edit, host};
  LayerSummaries layers{space, host.wake};                        // whoever shows them updates them
  std::map<const Command*, std::vector<std::string>> last_typed;  // into each command's form

  void handle(const Event& event);
  // Once a frame, with the time since the last: takes up background work, walks the token, and
  // brings the hover up to date.
  void update(double seconds = 0);
  // The part of that which follows the token: its clearance, its route and its floor.
  void update_ways();
  // Whether the next frame will differ even if no input comes.
  bool in_motion() const { return in_motion_; }

  ToolKind tool_kind() const { return tool_kind_; }
  void use_tool(ToolKind kind);
  // Then takes up the tool that gives it its scale.
  void place_picture(const std::filesystem::path& file);
  // A picture goes under the drawing, and any other file takes its place.
  void open_or_place(const std::filesystem::path& file);
  // Drops whatever is half done. Returns whether there was anything.
  bool cancel_gesture();

  // While it is on the canvas.
  const std::optional<Pointer>& pointer() const { return pointer_; }
  // While a button that went down on the canvas is held, the pointer is the canvas's wherever it
  // goes.
  bool holds_pointer() const { return left_held_ || panning_with_; }
  // False while a dialog or an opening file stands in the way.
  bool takes_input() const;
  // True while it is only the file that does.
  bool waits_for_file() const { return !dialogs.any() && !takes_input(); }
  std::string hint() const { return tool().hint(); }
  Cursor cursor() const { return panning_with_ || space_held_ ? Cursor::hand : tool().cursor(); }

 private:
  void on(const PointerDown& down);
  void on(const PointerUp& up);
  void on(const PointerMove& move);
  void on(const PointerLeft& left);
  void on(const Wheel& wheel);
  void on(const KeyDown& key);
  void on(const KeyUp& key);
  void on(const FocusLost& lost);
  void track(const Pointer& pointer);
  void point_the_tool();
  void ask_picture_distance();
  Tool& tool() const { return *tools_[static_cast<std::size_t>(tool_kind_)]; }

  Preferences preferences_{host.config_folder, space.settings, host.wake};

  // In the order of ToolKind.
  std::array<std::unique_ptr<Tool>, 17> tools_{
      std::make_unique<SelectTool>(space),
      std::make_unique<LineTool>(space),
      std::make_unique<RectangleTool>(space),
      std::make_unique<CircleTool>(space),
      std::make_unique<ArcTool>(space),
      std::make_unique<PolygonTool>(space),
      std::make_unique<SplitTool>(space),
      std::make_unique<TrimTool>(space),
      std::make_unique<CornerTool>(space, CornerCut::Kind::fillet),
      std::make_unique<CornerTool>(space, CornerCut::Kind::chamfer),
      std::make_unique<OpeningTool>(space),
      std::make_unique<CropTool>(space),
      std::make_unique<MeasureTool>(space),
      std::make_unique<TokenTool>(space),
      std::make_unique<DoorTool>(space),
      std::make_unique<MazeWallTool>(space),
      std::make_unique<PictureTool>(space, [this] { ask_picture_distance(); })};
  ToolKind tool_kind_ = ToolKind::select;

  std::optional<Pointer> pointer_;
  std::optional<Button> panning_with_;
  bool left_held_ = false;
  bool space_held_ = false;
  bool in_motion_ = false;
  std::uint64_t generation_ = 0;
};

}  // namespace linepick
