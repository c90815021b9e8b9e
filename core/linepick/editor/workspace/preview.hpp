// The preview of a gesture: what it would do if it ended now. A tool fills it in and the canvas
// draws it. The document does not change until the gesture ends.
#pragma once

#include <algorithm>
#include <utility>

#include <linepick/edit/arranging/moving.hpp>
#include <linepick/geometry/ink/convex_piece.hpp>
#include <linepick/geometry/regions/clipping.hpp>
#include <linepick/model/content/text_layout.hpp>
#include <linepick/model/id_set.hpp>
#include <linepick/query/picking/pick_object.hpp>
#include <linepick/query/picking/snap.hpp>

namespace linepick {

// A move or a change of style that applies equally to every selected segment. The renderer can show
// it without rebuilding the lines.
struct UniformChange {
  Point offset{};
  std::optional<double> width{};
  std::optional<Color> color{};
  // A dragged point, and the snap target that it must land on exactly.
  std::optional<std::pair<Point, Point>> snapped_move{};
  // A new plain colour for the fills of the selected shapes.
  std::optional<Color> fill_color{};

  Motion motion() const { return {Transform::translation(offset), snapped_move}; }
  Style operator()(Style style) const {
    style.width = width.value_or(style.width);
    style.color = color.value_or(style.color);
    return style;
  }

  friend bool operator==(const UniformChange&, const UniformChange&) = default;
};

// The rectangle of a selection by area, or of a crop.
struct AreaPreview {
  Box box;
  bool encloses = true;        // if false, it also selects the lines that it only touches
  std::optional<Keep> crop{};  // for a crop, the side that is kept
};

struct Measurement {
  Point from;
  Point to;
  std::optional<Gap> gap{};  // between the painted edges of the lines at those two points
};

// The caret of a text that is being typed, and a quadrilateral round each letter that is selected.
struct TypingPreview {
  Caret caret{};
  std::vector<std::array<Point, 4>> highlights{};
};

struct Preview {
  std::optional<UniformChange> uniform_change{};
  std::vector<Line> reshaped{};  // lines to draw in a new shape, and lines that are new
  std::optional<AreaPreview> area{};
  // A new radius for the token, which is the circle that the user walks among the lines.
  std::optional<double> token_radius{};
  std::optional<Snap> snap{};
  Chain to_be_cut{};                       // what a click would cut away
  std::string label{};                     // shown beside the pointer
  std::optional<Ends<double>> taper{};     // the widths for the selection's two ends
  Chain to_be_added{};                     // what a click would add, shown without its style
  std::optional<Point> reference_point{};  // the point that the gesture is measured from
  std::optional<Measurement> measurement{};
  std::string error_message{};  // shown beside the pointer, as the label is
  std::optional<TypingPreview> typing{};

  // Set while a command's form previews the removal of lines, which the selection's highlight would
  // hide.
  bool form_removes_lines = false;

  // Whether a width or a colour is being previewed. The highlight and most handles are then left
  // out, since they would hide the change.
  bool changes_style() const {
    return taper || (uniform_change && (uniform_change->width || uniform_change->color ||
                                        uniform_change->fill_color));
  }

  // Returns null unless the line is in `reshaped`, which must be sorted by id.
  const Line* reshaped_line(SegmentId id) const {
    const auto found = std::ranges::lower_bound(reshaped, id, {}, &Line::id);
    return found != reshaped.end() && found->id == id ? &*found : nullptr;
  }
};

// Holds all that the canvas shows of an unfinished gesture: the preview, the hover and the list of
// lines under the pointer. These contain ids, so the workspace clears them after every edit.

class GestureFeedback {
 public:
  // The highlighted lines, which are usually those that a click would act on.
  const IdSet& hover() const { return hover_; }
  void set_hover(std::span<const SegmentId> ids) { hover_.set(ids); }

  const Preview& preview() const { return preview_; }
  void show(Preview preview) { preview_ = std::move(preview); }
  // These three leave the rest of the preview as it is.
  void set_snap(const std::optional<Snap>& snap) { preview_.snap = snap; }
  void set_to_be_cut(Chain lines) { preview_.to_be_cut = std::move(lines); }
  void set_typing(TypingPreview typing) { preview_.typing = std::move(typing); }
  Preview take_preview() { return std::exchange(preview_, {}); }
  void drop_preview() { preview_ = {}; }

  // The entries of the right-click list of lines and fills. It is empty unless that list is open.
  std::span<const ObjectHit> choices() const { return choices_; }
  void set_choices(std::vector<ObjectHit> choices) { choices_ = std::move(choices); }

  // Drops the feedback that only makes sense while the pointer is on the canvas.
  void pointer_left() {
    set_snap({});
    set_to_be_cut({});
    preview_.to_be_added.clear();
    preview_.reference_point.reset();
    if (choices_.empty()) set_hover({});
  }

 private:
  friend class Workspace;

  void on_document_changed() {
    set_hover({});
    set_choices({});
    drop_preview();
  }

  IdSet hover_;
  Preview preview_;
  std::vector<ObjectHit> choices_;
};

}  // namespace linepick
