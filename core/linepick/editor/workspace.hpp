// What tools and commands work on, and what the window shows.
//
// Every change to the drawing goes through here, and is told to each owner of state that refers to
// the drawing. So no id is left behind.
#pragma once

#include <linepick/editor/apparent_lines.hpp>
#include <linepick/editor/camera.hpp>
#include <linepick/editor/gesture_feedback.hpp>
#include <linepick/editor/notice.hpp>
#include <linepick/editor/pen.hpp>
#include <linepick/editor/selection.hpp>
#include <linepick/editor/settings.hpp>
#include <linepick/editor/token_walk.hpp>
#include <linepick/editor/tool_options.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/setup/grid.hpp>
#include <linepick/query/picking/true_lines.hpp>
#include <linepick/query/walls/walls.hpp>

namespace linepick {

// Differs whenever the drawing may: its generation, and the document's revision.
using Version = std::pair<std::uint64_t, std::uint64_t>;

// The drawing's own, or every second, fifth or tenth line of it where those would crowd. With none,
// it is in round numbers, at least so many points apart.
Grid grid_to_show(const Drawing& drawing, double zoom, double min_round_spacing);

class Workspace {
  Document document_;  // first, since the owners refer to it

 public:
  Workspace() = default;
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  // Each of these owns its state, and keeps it true.
  Selection selection{document_};
  Pen pen{document_};
  GestureFeedback feedback;
  TokenWalk walk;
  Notice notice;

  // These are plain values, which name nothing in the drawing.
  Camera camera;
  Settings settings;
  ToolOptions options;
  Box backdrop_bounds;  // once whoever paints it knows them

  // Takes the place of the open document, and fits the view to it.
  void open(Document opened, SharedSource source = nullptr);
  // What a save hands back, and the backdrop comes from. Null if the drawing has none.
  const SharedSource& source() const { return source_; }
  void forget_source() { source_.reset(); }
  // Rises each time a document is opened.
  std::uint64_t generation() const { return generation_; }
  Version version() const { return {generation_, document_.revision()}; }

  const Document& document() const { return document_; }
  Box take_damage() { return document_.take_damage(); }
  const Drawing& drawing() const { return document_.drawing(); }
  const Properties& properties() const { return drawing().properties(); }
  bool editable(SegmentId id) const { return is_editable(drawing(), id); }

  // The tolerance in the drawing's unit.
  double tolerance() const { return settings.tolerance / camera.zoom; }
  PickOptions pick_options() const;
  Shown shown() const { return settings.outline_view ? Shown::centre_lines : Shown::ink; }
  // What a click there would take.
  std::optional<Hit> pick(Point place) const {
    return pick_line(document_, place, pick_options(), shown());
  }
  ApparentLines apparent_lines() const { return {document_, camera.zoom}; }
  // What a click on that segment selects: all that looks like one line with it, and its whole path
  // if paths are being picked.
  std::vector<SegmentId> taken_with(SegmentId id) const;

  Grid shown_grid() const { return grid_to_show(drawing(), camera.zoom, 16); }
  // How far an arrow key moves the selection.
  double nudge_step() const;

  // Good until the next edit.
  Walls walls() const;
  // As it stands now.
  std::optional<Circle> token() const;
  bool token_is_at_goal() const;
  // There must be one.
  bool token_is_in_a_wall() const;

  // Returns whether anything changed. An edit past a limit is refused with a notice.
  bool submit(Edit edit, UndoStep step = UndoStep::own);
  // The same for what the preview shows, which is then dropped.
  bool submit_preview(std::string name);
  void undo();
  void redo();

  // Brings the pen, the tools' sizes and the view along with a change of unit or pitch.
  void apply_scale_change(double scale, double pen_width);

  void fit_everything();
  // How big the drawing was when it was last fitted: the scale of things, for sliders.
  double extent() const { return extent_; }
  const Box& fitted_bounds() const { return fitted_bounds_; }
  // For a panel that comes or goes at the canvas's right. The lines stay where they are, unless
  // that would hide some of a drawing that was all in view.
  void set_canvas_width(double width);

 private:
  // A map's lines with its edge, for the token.
  struct MapWalls {
    Version version;
    Drawing drawing;
    SpatialIndex index;
  };

  // Returns the lines that have come back.
  std::vector<SegmentId> step_history(std::vector<SegmentId> (Document::*step)());
  void on_document_changed();

  SharedSource source_;
  mutable std::unique_ptr<MapWalls> map_walls_;  // once they have been asked for
  std::uint64_t generation_ = 0;
  double extent_ = 1000;
  Box fitted_bounds_;
};

}  // namespace linepick
