// The state that tools and commands work on, and that the window shows: the open document, with its
// selection, pen (the style and layer for new lines), preview and view. The *token* is the circle
// that the user walks among the lines, which act as walls.
//
// Every change to the drawing goes through the workspace, which then updates each member that
// refers to the drawing. So none of them is left holding the id of a deleted line.
#pragma once

#include <utility>

#include <linepick/editor/workspace/apparent_lines.hpp>
#include <linepick/editor/workspace/camera.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/editor/workspace/pen.hpp>
#include <linepick/editor/workspace/preview.hpp>
#include <linepick/editor/workspace/selection.hpp>
#include <linepick/editor/workspace/settings.hpp>
#include <linepick/editor/workspace/token_walk.hpp>
#include <linepick/editor/workspace/tool_options.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/setup/grid.hpp>
#include <linepick/query/picking/pick_object.hpp>
#include <linepick/query/walls/walls.hpp>

namespace linepick {

// Tells whether the drawing has changed: it differs after every edit, undo, redo or opening. Unlike
// `History::state`, it never returns to an earlier value.
struct Version {
  std::uint64_t generation = 0;  // the workspace's, which identifies the document
  std::uint64_t revision = 0;    // the document's

  friend bool operator==(const Version&, const Version&) = default;
};

// Returns the grid to draw at this zoom. If the drawing has a grid, that is used, thinned to every
// second, fifth or tenth line and so on where it would be too dense. Otherwise the spacing is a
// round number, of at least `min_round_spacing` screen points.
Grid grid_to_show(const Drawing& drawing, double zoom, double min_round_spacing);

class Workspace {
  Document document_;  // declared first, since other members refer to it

 public:
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // These are classes that keep their own invariants.
  Selection selection{document_};
  Pen pen{document_};
  GestureFeedback feedback;
  TokenWalk walk;
  Notice notice;

  // These are plain values, which refer to nothing in the drawing.
  Camera camera;
  Settings settings;
  ToolOptions options;
  bool needs_only_lines = false;  // see `ScriptOptions`

  // Replaces the open document, and fits the view to the new one.
  void open(Document opened, SharedSource source = nullptr);
  // The file as it was read, which a save patches. It may be null.
  const SharedSource& source() const { return source_; }
  void forget_source() { source_.reset(); }
  // The generation increases each time a document is opened.
  std::uint64_t generation() const { return generation_; }
  Version version() const { return {generation_, document_.revision()}; }

  const Document& document() const { return document_; }
  // Returns the area that edits have changed since the last call, which must be repainted.
  Box take_damage() { return document_.take_damage(); }
  const Drawing& drawing() const { return document_.drawing(); }
  const Properties& properties() const { return drawing().properties(); }
  bool editable(SegmentId id) const { return is_editable(drawing(), id); }

  // Returns the picking tolerance in the drawing's unit.
  double tolerance() const { return settings.tolerance / camera.zoom; }
  PickOptions pick_options() const;
  // Returns whether lines are shown, and so picked, as centre lines or as full strokes (ink).
  Shown shown() const { return settings.outline_view ? Shown::centre_lines : Shown::ink; }
  // Returns the editable line that a click at this place would hit. A fill may hide it.
  std::optional<Hit> pick(Point place) const {
    return pick_visible_line(document_, place, pick_options(), shown());
  }
  ApparentLines apparent_lines() const { return {document_, camera.zoom}; }

  Grid shown_grid() const { return grid_to_show(drawing(), camera.zoom, 16); }
  // Returns how far an arrow key moves the selection.
  double nudge_step() const;

  // Returns the lines that block the token. The result is valid until the next edit.
  Walls walls() const;
  // Returns the token at its current position, with any radius that is being previewed.
  std::optional<Circle> token() const;
  bool token_is_at_goal() const;
  // Call this only if the drawing has a token.
  bool token_is_in_a_wall() const;

  // Applies the edit, and returns whether the drawing changed. An edit that would exceed a limit is
  // not applied, and the notice says why.
  bool submit(Edit edit, UndoStep step = UndoStep::own);
  // Returns the edit that makes the change that a preview shows.
  Edit edit_for(const Preview& shown, std::string name) const;
  // Submits the change that the preview shows, and drops the preview.
  bool submit_preview(std::string name);
  void undo();
  void redo();

  // Updates the pen, the tools' sizes and the view after the whole drawing has been rescaled, as by
  // a change of unit or of a maze's pitch.
  void apply_scale_change(double scale, double pen_width);

  void fit_everything();
  // Returns the shorter side of the view when it was last fitted, in the drawing's unit. Sliders
  // and default sizes take their scale from it.
  double extent() const { return extent_; }
  // Returns the bounds that the visible lines had when the view was last fitted.
  const Box& fitted_bounds() const { return fitted_bounds_; }
  // Call this when a panel opens or closes at the canvas's right. The lines keep their place on the
  // screen, unless that would hide part of a drawing that was wholly in view.
  void set_canvas_width(double width);

 private:
  // A tabletop map's drawing with the edge of its page added as walls, so that the token cannot
  // leave it.
  struct MapWalls {
    Version version;
    Drawing drawing;
    SpatialIndex index;
  };

  // Runs the document's undo or redo. Returns the segments of the lines that it has restored.
  std::vector<SegmentId> step_history(std::vector<SegmentId> (Document::*step)());
  void on_document_changed();

  SharedSource source_;
  mutable std::unique_ptr<MapWalls> map_walls_;  // built on demand
  std::uint64_t generation_ = 0;
  double extent_ = 1000;
  Box fitted_bounds_;
};

// Holds a value until the drawing changes, and then resets it to `Value{}`. The check is made on
// each access, so nothing has to notify it. Any edit may delete any line, so outside the
// `Workspace`, state that refers to a line is held in one of these or in a `BackgroundQuery`.
template <class Value>
class ResetOnEdit {
 public:
  explicit ResetOnEdit(const Workspace& workspace) : workspace_(workspace) {}

  Value& operator*() { return current(); }
  const Value& operator*() const { return current(); }

 private:
  Value& current() const {
    if (std::exchange(version_, workspace_.version()) != workspace_.version()) value_ = Value{};
    return value_;
  }

  const Workspace& workspace_;
  mutable Version version_;
  mutable Value value_{};
};

}  // namespace linepick
