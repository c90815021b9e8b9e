// Renders the editor's canvas, as a stack of textures that are composited each frame.
//
// `update` compares the workspace with what the textures were painted from, invalidates what has
// changed, and repaints for a limited time. `show` composites them. The drawing has a texture to
// itself, so hovering and selecting never repaint it.
//
// The lines that a gesture (such as a drag) is changing *float*, as a selection does in a paint
// program: they are left out of the drawing's texture and painted into one of their own. So a
// gesture repaints the area under them only once, and moves a selection by moving its texture's
// camera.
//
// In a drawing with fills, floating lines would come out on top and leave their fills behind. So
// there the drawing's texture is painted from a `GestureDrawing` instead. Only a large selection of
// whole shapes still floats, and it is shown under a texture of what lies above it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <linepick/editor/workspace/workspace.hpp>

#include "render/canvas/gesture_drawing.hpp"
#include "render/canvas/loading_renderer.hpp"
#include "render/canvas/overview_renderer.hpp"
#include "render/canvas/plot_renderer.hpp"
#include "render/canvas/token_renderer.hpp"
#include "render/canvas/underlay_renderer.hpp"
#include "render/colors.hpp"
#include "render/content/picture_loader.hpp"

namespace linepick {

class CanvasRenderer {
 public:
  // `wake` is called from another thread when an image has been painted or decoded there.
  explicit CanvasRenderer(Wake wake = {}) : wake_(std::move(wake)) {}

  // Repaints what has changed, until about the deadline. `plot` supplies the preview of a pen
  // plotter's work. `token` supplies the route and the reachable area of the token, which is a disc
  // that the user moves among the lines to test what fits.
  void update(Workspace& workspace, Deadline deadline, const PlotView* plot = nullptr,
              const TokenQueries* token = nullptr);
  // Takes the place of `update` while a file is being read. The canvas shows only that file's lines
  // until the next `update`.
  void update_loading(const std::shared_ptr<const LoadingPreview>& preview,
                      const Workspace& workspace, Deadline deadline);
  // Returns false while another update has more to paint. Work on other threads does not count.
  bool up_to_date() const { return up_to_date_; }

  // Draws into the current viewport, which must be the canvas.
  void show(const Camera& camera) const;

  // Returns the paper in use, which is the canvas's light or dark background, and never
  // `automatic`.
  Paper paper(const Workspace& workspace);

  // For tests and benchmarks.
  bool is_decoding() const { return pictures_.working(); }
  const CachedTexture& drawing_texture() const { return drawing_; }
  // Returns the tint over the area that the token can reach.
  const AsyncTexture& floor_tint() const { return token_.floor_tint(); }

 private:
  struct ChosenPaper {
    std::uint64_t generation;
    Paper paper;
  };

  RenderOptions options_for(const Workspace& workspace, const PlotView* plot);
  void invalidate_for_pictures(const Workspace& workspace);
  void invalidate_for_document(Workspace& workspace);
  void invalidate_for_gesture(const Workspace& workspace, bool edited_or_reselected);
  void update_floating(const Workspace& workspace);
  void update_gesture_drawing(const Workspace& workspace);
  bool is_floating(SegmentId id) const { return id < floating_.size() && floating_[id]; }
  void update_overview(const Workspace& workspace, Deadline deadline);

  DisplayList list_drawing(const Workspace& workspace, const Box& area) const;
  DisplayList list_cover(const Workspace& workspace, const Box& area) const;
  DisplayList list_floating_selection(const Workspace& workspace, const Box& area) const;
  DisplayList list_reshaped(const Workspace& workspace) const;
  DisplayList list_selection(const Workspace& workspace, const Box& area) const;
  // Returns the camera through which the selection appears where the gesture has dragged it.
  Camera drag_camera(Camera camera) const;

  GpuRasterizer rasterizer_;
  Compositor compositor_;
  Wake wake_;

  PictureLoader pictures_{PictureLoader::Mode::works_in_background};
  UnderlayRenderer underlay_;         // a picture beneath the lines
  CachedTexture drawing_;             // every line that is not floating
  CachedTexture floating_selection_;  // the selection, while a gesture moves or restyles it all
  CachedTexture cover_;     // what is above all of the floating selection, if there are fills
  CachedTexture reshaped_;  // the lines that a gesture adds, or changes one by one
  CachedTexture selection_highlight_;
  CachedTexture hover_highlight_;
  OverviewRenderer overview_;  // a coarse texture of all of a large drawing
  std::optional<LoadingRenderer> loading_;
  PlotRenderer plot_;
  TokenRenderer token_;

  // The state of the workspace at the last update.
  std::optional<std::uint64_t> generation_;  // changes each time a document is opened
  Camera camera_;
  std::uint64_t revision_ = 0;
  std::uint64_t selection_revision_ = 0;
  std::uint64_t hover_revision_ = 0;
  // A gesture changes all of the selection alike (`uniform_change`), or lines one by one
  // (`reshaped`).
  Preview preview_;

  std::vector<bool> floating_;  // by segment id
  std::size_t floating_count_ = 0;
  bool is_all_floating_ = false;
  SegmentId topmost_floating_ = no_segment;  // set only while `cover_` is needed
  // If this is set, the segments are marked as floating only for the selection's highlight.
  bool paints_gesture_in_place_ = false;
  std::shared_ptr<const GestureDrawing> gesture_drawing_;
  Box floating_area_;  // where those segments are in the document
  Point drag_offset_;  // how far the floating selection has been moved
  bool is_floating_selection_large_ = false;
  bool highlights_selection_ = true;
  bool has_fills_ = false;
  bool has_overview_ = false;
  bool up_to_date_ = false;
  // The paper is chosen only once for each document, so that it does not flip during editing.
  std::optional<ChosenPaper> automatic_paper_;
};

}  // namespace linepick
