#include <linepick/editor/editor.hpp>

#include <linepick/editor/actions/text_actions.hpp>
#include <linepick/editor/commands/run_in_window.hpp>
#include <linepick/editor/tools/text/text_tool.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/raster/codecs.hpp>

namespace linepick {

Editor::Editor(HostServices given) : host(std::move(given)) {
  for (const ToolType& type : tool_types()) tools_[&type] = type.make(*this);
}

void Editor::update(double seconds) {
  file_jobs.poll();
  recovery.update(seconds);
  preferences_.update();
  background_edit.poll();
  const bool reopened =
      std::exchange(generation_, workspace.generation()) != workspace.generation();
  if (reopened || input.is_blocked()) cancel_gesture();
  input.refresh_hover();
  // The Check panel and the Plot view share one column of the window.
  if (checker.shown) plot.shown = false;
  plot.update(seconds);
  if (workspace.token())
    workspace.walk.advance(seconds, workspace.token()->radius, workspace.camera);
  in_motion_ = tool().advance(seconds) || plot.is_playing() || workspace.walk.is_following();
  update_token_queries();
  checker.update();
}

void Editor::update_token_queries() {
  clearance.update();
  route.update();
  floor.update();
}

void Editor::use_tool(std::string_view id) {
  cancel_gesture();
  workspace.feedback.set_hover({});
  tool_type_ = &tool_with_id(id);
  // A size may be typed before the next update, and the tool needs the pointer for that.
  input.refresh_hover();
}

bool Editor::edit_text_at(Point place) {
  std::optional<PlacedText> text = text_at(workspace, place);
  if (!text) return false;
  const std::string_view previous = tool_type_->id;
  use_tool(TextTool::id);
  static_cast<TextTool&>(tool()).edit(std::move(*text), previous);
  return true;
}

void Editor::place_picture(const std::filesystem::path& path) {
  run_with(command_with_id("picture"), *this, {path.string()});
  use_tool("picture-tool");
}

void Editor::open_or_place(const std::filesystem::path& path) {
  if (std::ranges::count(picture_extensions, to_lower(path.extension().string())) == 0)
    return opener.open(path);
  place_picture(path);
}

bool Editor::cancel_gesture() {
  // The sidebar's sliders make previews too, which the tool knows nothing of.
  const bool had_preview =
      workspace.feedback.preview().uniform_change || workspace.feedback.preview().token_radius;
  const bool had_tool_gesture = tool().cancel();
  workspace.feedback.drop_preview();
  return had_preview || had_tool_gesture;
}

}  // namespace linepick
