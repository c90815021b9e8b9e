// The whole editor, apart from its window. It owns the parts, connects them, and updates them once
// a frame. The window passes events to `input`, and draws what the parts hold. The tests and
// `linepick edit` use it with no window at all.
#pragma once

#include <map>
#include <memory>

#include <linepick/editor/files/opener.hpp>
#include <linepick/editor/files/session/preferences.hpp>
#include <linepick/editor/files/session/recovery.hpp>
#include <linepick/editor/input/input_router.hpp>
#include <linepick/editor/jobs/background_clearance.hpp>
#include <linepick/editor/jobs/checker.hpp>
#include <linepick/editor/jobs/layer_summaries.hpp>
#include <linepick/editor/jobs/plot_view.hpp>
#include <linepick/editor/jobs/route_and_floor.hpp>
#include <linepick/editor/tools/tool_table.hpp>

namespace linepick {

class Editor {
 public:
  explicit Editor(HostServices given = {});

  HostServices host;
  // Where the lines on the clipboard came from, so that Paste can put them back on those layers.
  struct LastCopy {
    std::optional<std::uint64_t> generation{};  // the workspace's, which identifies the document
    LayerId current_layer = 0;                  // at the time of the copy
    std::vector<LayerId> layers{};
    std::vector<SegmentId> ids{};  // in paint order; an id's provenance outlasts its segment
    std::size_t hash_of_text = 0;
  };

  Workspace workspace;
  LastCopy last_copy;
  Dialogs dialogs;
  InputRouter input{*this, workspace};

  CurrentFile file{workspace};
  FileJobs file_jobs{workspace.notice, dialogs, host.wake};
  Exporter exporter{file_context()};
  Saver saver{file_context(), exporter};
  Opener opener{file_context(), saver};
  Recovery recovery{file_context(), opener};

  // The token is the circle that the user walks among the lines, which act as walls. These three
  // find the widest token that can reach the goal, the shortest route there, and the area (the
  // floor) that the token can reach.
  BackgroundClearance clearance{workspace, host.wake};
  TokenQuery<Route> route = route_query(workspace, host.wake);
  TokenQuery<ReachableFloor> floor = floor_query(workspace, host.wake);
  BackgroundEdit background_edit{workspace, host.wake};
  Checker checker{workspace, background_edit, host.wake};
  PlotView plot{workspace, background_edit, host};
  LayerSummaries layers{workspace, host.wake};  // the panel that shows them updates them
  // What was last typed into each command's form.
  std::map<const Command*, std::vector<std::string>> last_typed;

  // Call this once a frame, with the time since the last. It applies the results of background
  // jobs, moves the token, and brings the hover up to date.
  void update(double seconds = 0);
  // Updates only the token's clearance, its route, and the floor that it can reach.
  void update_token_queries();
  // Whether the next frame will differ even if no input comes.
  bool in_motion() const { return in_motion_; }

  // The active tool, and its row of the table.
  Tool& tool() const { return *tools_.at(tool_type_); }
  const ToolType& tool_type() const { return *tool_type_; }
  void use_tool(std::string_view id);
  // Cancels any unfinished gesture, and drops its preview. Returns whether there was one.
  bool cancel_gesture();

  // If there is a text at the place, this starts typing over it with the Text tool, which gives way
  // to the present tool again afterwards. Returns whether there was one.
  bool edit_text_at(Point place);

  // Puts a picture under the drawing, and switches to the tool that sets its scale.
  void place_picture(const std::filesystem::path& path);
  // Places the file if it is a picture, and otherwise opens it.
  void open_or_place(const std::filesystem::path& path);

 private:
  FileContext file_context() { return {workspace, file, file_jobs, dialogs, host}; }

  Preferences preferences_{host.config_folder, workspace.settings, host.wake};

  std::map<const ToolType*, std::unique_ptr<Tool>> tools_;
  const ToolType* tool_type_ = &tool_types().front();

  bool in_motion_ = false;
  std::uint64_t generation_ = 0;  // the workspace's, as of the last update
};

}  // namespace linepick
