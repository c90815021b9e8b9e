#include <linepick/editor/tools/cutting/sized_tools.hpp>

#include <fmt/core.h>

#include <linepick/editor/actions/shaping_proposals.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/editor/workspace/notice.hpp>

namespace linepick {

void SizedTool::move(const Pointer& pointer) {
  pointer_ = pointer;
  ToolOptions options = workspace().options;
  Preview preview;
  // The text may be only half typed, so an error in it is not reported yet.
  if (Notice ignored; !typed_.empty())
    try_or_report(ignored, [&] { read_typed_size(typed_.text(), options); });
  try {
    preview = preview_at(pointer, options);
  } catch (const Error& error) {
    if (pointer.at != last_applied_at_) preview.error_message = error.what();
  }
  typed_.show(workspace(), std::move(preview));
}

bool SizedTool::commit_typed_size() {
  try {
    if (!typed_.empty()) read_typed_size(typed_.text(), workspace().options);
    typed_.clear();
  } catch (const Error& error) {
    typed_.reject(workspace(), error.what());
  }
  return typed_.empty();
}

void SizedTool::click(const Pointer& pointer) {
  if (!commit_typed_size()) return;
  apply_at(pointer);
  last_applied_at_ = pointer.at;
}

bool SizedTool::key_down(const KeyDown& key) {
  const TypedInput::Effect effect = typed_.handle_key(key);
  if (effect == TypedInput::Effect::none) return false;
  if (effect == TypedInput::Effect::entered) commit_typed_size();
  move(pointer_);
  return true;
}

bool SizedTool::cancel() {
  const bool was_typing = typed_.clear();
  return ClickTool::cancel() || was_typing;
}

void CornerTool::read_typed_size(std::string_view text, ToolOptions& options) const {
  options.*size_option() = require_positive_length(text, workspace().properties().unit);
}

std::optional<LineCorner> CornerTool::corner_at(const Pointer& pointer) const {
  constexpr double reach = 24;  // in screen points
  return find_nearest_corner(workspace().document(), place_of(pointer),
                             reach / workspace().camera.zoom);
}

Preview CornerTool::preview_at(const Pointer& pointer, const ToolOptions& options) const {
  const auto corner = corner_at(pointer);
  if (!corner) return {};
  const auto corner_line =
      preview_corner_cut(workspace().drawing(), *corner, {kind_, options.*size_option()});
  if (!corner_line) throw Error("the lines are too short for that");
  const std::string length =
      format_length(options.*size_option(), workspace().properties().unit, 5);
  return {.label = kind_ == CornerCut::Kind::fillet ? "radius " + length : length + " back",
          .to_be_added = {*corner_line},
          .reference_point = corner->place};
}

void CornerTool::apply_at(const Pointer& pointer) {
  if (const auto corner = corner_at(pointer))
    submit_proposal(workspace(), propose_corner_cuts(workspace(), std::array{*corner},
                                                     {kind_, workspace().options.*size_option()}));
}

std::string CornerTool::hint() const {
  return kind_ == CornerCut::Kind::fillet
             ? "Type a radius, and click each corner to round."
             : "Type how far back to cut, and click each corner to chamfer.";
}

void CornerTool::fill_panel(ToolPanel& panel) const {
  const bool is_fillet = kind_ == CornerCut::Kind::fillet;
  panel.title(is_fillet ? "Fillet" : "Chamfer");
  panel.length_field(is_fillet ? "Radius" : "Distance", workspace().options.*size_option());
}

// The text is a width, which may be followed by a distance from the corner. The width is that of
// the gap between the painted strokes, whose cut ends (the jambs) get flat caps.
void OpeningTool::read_typed_size(std::string_view text, ToolOptions& options) const {
  const auto pair = parse_pair(text, workspace().properties().unit);
  if (pair && (pair->x <= 0 || pair->y < 0))
    throw Error("the width must be more than 0, and the distance 0 or more");
  options.opening = pair ? pair->x : require_positive_length(text, workspace().properties().unit);
  options.from_corner = pair ? std::optional(pair->y) : std::nullopt;
}

// A doorway that follows the pointer moves in steps, so that its distance from the corner is a
// round number. Ctrl turns the steps off.
std::optional<Doorway> OpeningTool::doorway_at(const Pointer& pointer,
                                               const ToolOptions& options) const {
  const Point place = place_of(pointer);
  const auto hit = workspace().pick(place);
  if (!hit) return std::nullopt;
  const auto placed = [&](std::optional<double> from_corner) {
    return place_doorway(workspace().document(), hit->id, place, options.opening, from_corner);
  };
  const Doorway doorway = placed(options.from_corner);
  if (options.from_corner || pointer.modifiers.control) return doorway;
  const double step = workspace().nudge_step();
  // The 1e-9 keeps rounding error from taking a whole step off a distance that is already round.
  return placed(std::floor(doorway.from_corner() / step + 1e-9) * step);
}

Preview OpeningTool::preview_at(const Pointer& pointer, const ToolOptions& options) const {
  const auto doorway = doorway_at(pointer, options);
  if (!doorway) return {};
  const Segment& wall = workspace().drawing()[doorway->wall];
  const Unit unit = workspace().properties().unit;
  const Line removed_part{.segment = {point_along_wall(wall, doorway->gap.from),
                                      point_along_wall(wall, doorway->gap.to)}};
  return {
      .to_be_cut = {removed_part},
      .label = fmt::format("{} wide\n{} from the corner", format_length(options.opening, unit, 5),
                           format_length(doorway->from_corner(), unit, 5)),
      .reference_point = point_along_wall(wall, doorway->corner)};
}

void OpeningTool::apply_at(const Pointer& pointer) {
  if (const auto doorway = doorway_at(pointer, workspace().options))
    submit_proposal(workspace(), propose_doorway(workspace(), *doorway));
}

std::string OpeningTool::hint() const {
  return "Type a width, or a width and a distance from the corner: 800 300. Then click the wall.";
}

void OpeningTool::fill_panel(ToolPanel& panel) const {
  panel.title("Opening");
  panel.length_field("Width", workspace().options.opening);
  panel.optional_length_field("Distance", workspace().options.from_corner, "at the pointer");
  panel.note(
      "The width is clear, between flat jambs. The distance is from the face of the wall at "
      "the nearer corner.");
}

}  // namespace linepick
