// What tools and commands work on, and what the window shows.
//
// Every change to the drawing goes through here, and leaves no id behind: the selection is pruned,
// and the hover, the preview and the choices are dropped.
#pragma once

#include <linepick/editor/camera.hpp>
#include <linepick/editor/input.hpp>
#include <linepick/editor/preview.hpp>
#include <linepick/editor/selection.hpp>
#include <linepick/editor/settings.hpp>
#include <linepick/model/document.hpp>
#include <linepick/query/pick.hpp>
#include <linepick/query/token.hpp>

namespace linepick {

// Differs whenever the drawing may: its generation, and the document's revision.
using Version = std::pair<std::uint64_t, std::uint64_t>;

class Workspace {
 public:
  Camera camera;
  Settings settings;
  Selection selection;
  Selection hover;  // what a click would take
  Preview preview;
  Style pen;
  LayerId pen_layer = 0;
  std::optional<Point> walked;     // where the token has got to; walking about is not an edit
  std::optional<Pointer> pointer;  // while it is on the canvas
  std::vector<Hit> choices;        // for the right-click list, while it is open
  std::string notice;              // for the status bar, until the next thing the user does

  // Takes the place of the open document, and fits the view to it.
  void say_not_done(const std::exception& failure);

  void open(Document opened);
  // Rises each time a document is opened.
  std::uint64_t generation() const { return generation_; }
  Version version() const { return {generation_, document_.revision()}; }

  const Document& document() const { return document_; }
  Box take_damage() { return document_.take_damage(); }
  const Drawing& drawing() const { return document_.drawing(); }
  const Properties& properties() const { return drawing().properties(); }
  bool editable(SegmentId id) const {
    return drawing().contains(id) && drawing().layer_of(id).editable();
  }
  std::vector<SegmentId> editable_ids() const;
  // If it is not, a notice says so.
  bool pen_layer_is_editable();

  // The tolerance in the drawing's unit.
  double tolerance() const { return settings.tolerance / camera.zoom; }
  PickOptions pick_options() const;
  // The segment, or its whole path if paths are being picked.
  std::vector<SegmentId> taken_with(SegmentId id) const;

  // As it stands now.
  std::optional<Circle> token() const;
  bool token_is_home() const;

  // Returns whether anything changed. An edit past a limit is refused with a notice.
  bool submit(Edit edit, UndoStep step = UndoStep::own);
  // The same for what the preview shows, which is then dropped.
  bool submit_preview(std::string name, UndoStep step = UndoStep::own);
  void undo();
  void redo();

  const SelectionSummary& summary() const;
  void fit_everything();
  // How big the drawing was when it was last fitted: the scale of things, for sliders.
  double extent() const { return extent_; }
  const Box& fitted_bounds() const { return fitted_bounds_; }
  // For a panel that comes or goes at the canvas's right. The lines stay where they are, unless
  // that would hide some of a drawing that was all in view.
  void set_canvas_width(double width);

 private:
  void travel(std::vector<SegmentId> (Document::*step)());
  void follow_document(std::span<const SegmentId> revived = {});

  Document document_;
  std::uint64_t generation_ = 0;
  std::optional<Point> token_start_;
  double extent_ = 1000;
  Box fitted_bounds_;
  mutable SelectionSummary summary_;
  mutable std::array<std::uint64_t, 3> summarised_{};
};

}  // namespace linepick
