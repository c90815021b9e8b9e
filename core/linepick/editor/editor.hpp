// The whole editor, less its window. It owns the parts, connects them, and updates them once a
// frame. The window passes events to `input`, and draws what the parts hold.
#pragma once

#include <map>

#include <linepick/editor/files/opener.hpp>
#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/editor/files/session/recovery.hpp>
#include <linepick/editor/input_router.hpp>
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
  // Where the lines on the clipboard came from, so that Paste can put them back on those layers.
  struct LastCopy {
    std::optional<std::uint64_t> generation{};
    LayerId current_layer = 0;
    std::vector<LayerId> layers{};
  };

  Workspace space;
  LastCopy last_copy;
  Dialogs dialogs;
  InputRouter input{*this, space};

  CurrentFile file{space};
  FileJobs file_jobs{space.notice, dialogs, host.wake};
  Exporter exporter{file_context()};
  Saver saver{file_context(), exporter};
  Opener opener{file_context(), saver};
  Recovery recovery{file_context(), opener};

  BackgroundClearance clearance{space, host.wake};
  FollowingQuery<Route> route = route_query(space, host.wake);
  FollowingQuery<ReachedFloor> floor = floor_query(space, host.wake);
  SlowEdit slow_edit{space, host.wake};
  Checker checker{space, slow_edit, host.wake};
  PlotView plot{space, slow_edit, host};
  LayerSummaries layers{space, host.wake};  // the panel that shows them updates them
  // What was last typed into each command's form.
  std::map<const Command*, std::vector<std::string>> last_typed;

  // Call this once a frame, with the time since the last. It applies the results of background
  // jobs, moves the token, and brings the hover up to date.
  void update(double seconds = 0);
  // Updates only the token's clearance, its route, and the floor that it can reach.
  void update_token_queries();
  // Whether the next frame will differ even if no input comes.
  bool in_motion() const { return in_motion_; }

  Tool& tool() const { return *tools_[static_cast<std::size_t>(tool_kind_)]; }
  ToolKind tool_kind() const { return tool_kind_; }
  void use_tool(ToolKind kind);
  // Drops any unfinished gesture and its preview. Returns whether there was one.
  bool cancel_gesture();

  // Puts a picture under the drawing, and switches to the tool that sets its scale.
  void place_picture(const std::filesystem::path& path);
  // Places the file if it is a picture, and otherwise opens it.
  void open_or_place(const std::filesystem::path& path);

 private:
  FileContext file_context() { return {space, file, file_jobs, dialogs, host}; }
  void ask_picture_distance();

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

  bool in_motion_ = false;
  std::uint64_t generation_ = 0;  // the workspace's, as of the last update
};

}  // namespace linepick
