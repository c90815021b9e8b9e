// Keeps the canvas's pictures in step with the workspace. The drawing has one to itself, so hover,
// selection and gestures never cost a redraw of it, beyond the area that a gesture lifts lines
// from.
#pragma once

#include <linepick/editor/workspace.hpp>

#include "render/canvas/backdrop_renderer.hpp"
#include "render/canvas/loading_renderer.hpp"
#include "render/canvas/overview_renderer.hpp"
#include "render/canvas/plot_renderer.hpp"
#include "render/canvas/token_renderer.hpp"
#include "render/canvas/underlay_renderer.hpp"
#include "render/colors.hpp"

namespace linepick {

class CanvasRenderer {
 public:
  // `wake` is called from another thread, when something has been painted there.
  explicit CanvasRenderer(Wake wake = {}) : wake_(std::move(wake)) {}

  // Paints what has changed, until about the deadline.
  void update(Workspace& space, Deadline deadline, const PlotView* plot = nullptr,
              const TokenQueries* token = nullptr);
  // Instead of that, while a file is being opened. Its lines are all that is shown until the next
  // `update`.
  void loading_preview(const std::shared_ptr<const LoadingPreview>& read, const Workspace& space,
                       Deadline deadline);
  // False while there is more to paint.
  bool up_to_date() const { return up_to_date_; }

  // Into the current viewport, which must be the canvas.
  void show(const Camera& camera) const;

  // Light or dark.
  Paper paper(const Workspace& space);

  const BackdropRenderer& backdrop() const { return backdrop_; }
  const AsyncTexture& underlay() const { return underlay_.picture(); }
  const AsyncTexture& floor() const { return ways_.tint(); }
  const CachedTexture& drawing_texture() const { return drawing_; }

 private:
  void follow_document(Workspace& space);
  void follow_preview(const Workspace& space, bool edited);
  void update_overview(const Workspace& space, Deadline deadline);
  void lift(const Workspace& space);
  bool lifted(SegmentId id) const { return id < lifted_.size() && lifted_[id]; }

  DisplayList drawing_lines(const Workspace& space, const Box& area) const;
  DisplayList changed_lines(const Workspace& space, const Box& area) const;
  DisplayList reshaped_lines(const Workspace& space) const;
  DisplayList selected_lines(const Workspace& space, const Box& area) const;
  Camera changed_camera(Camera camera) const;

  GpuRasterizer rasterizer_;
  Compositor compositor_;
  Wake wake_;
  UnderlayRenderer underlay_;
  BackdropRenderer backdrop_;
  std::uint8_t backdrop_opacity_ = 0;
  CachedTexture drawing_;    // less what is lifted
  CachedTexture changed_;    // the selection, while a gesture changes all of it alike
  CachedTexture reshaped_;   // what a gesture changes line by line
  CachedTexture selection_;  // rings
  CachedTexture hover_;
  OverviewRenderer overview_;
  std::optional<LoadingRenderer> loading_preview_;
  PlotRenderer plot_;
  TokenRenderer ways_;

  // What the pictures were painted from.
  std::optional<std::uint64_t> generation_;
  std::uint64_t revision_ = 0;
  std::uint64_t selection_revision_ = 0;
  std::uint64_t hover_revision_ = 0;
  Preview preview_;

  std::vector<bool> lifted_;
  std::size_t lifted_count_ = 0;
  Box lifted_area_;
  Point changed_offset_;
  bool is_sliding_many_ = false;
  bool rings_selection_ = true;
  bool has_overview_ = false;
  bool up_to_date_ = false;
  std::optional<std::pair<std::uint64_t, Paper>> automatic_paper_;
};

}  // namespace linepick
