#include "render/canvas/canvas_renderer.hpp"

#include "render/colors.hpp"

namespace linepick {
namespace {

// Up to here, listing segments and sorting them beats going through the whole paint order.
constexpr std::size_t most_to_sort = 20'000;
// A bigger selection is dragged without its rings, which would double the cost of each frame.
constexpr std::size_t most_ringed_in_a_gesture = 2'000;

// Text can still be read, and a black line shows on a black fill.
constexpr std::uint8_t dimmed = 140;

// Those of the ids, which are in paint order, that pass the test.
template <class Ids, class Test>
DisplayList lines_of(Ids ids, PathContext context, Test shows) {
  const auto shared = std::make_shared<PathContext>(std::move(context));
  const std::size_t count = ids.size();
  return {shared, count,
          [ids = std::move(ids), shared, shows](std::size_t i, DisplaySegment& line) {
            if (!shows(ids[i])) return false;
            shared->fetch(ids[i], line);
            return true;
          }};
}

template <class Test>
DisplayList lines_in(const Workspace& space, const Box& area, PathContext context, Test shows) {
  std::vector<SegmentId> ids;
  const bool few = space.document().index().search_box(area.grown(largest_sag(space.drawing())),
                                                       [&](SegmentId id) {
                                                         ids.push_back(id);
                                                         return ids.size() <= most_to_sort;
                                                       });
  if (!few) return lines_of(space.drawing().paint_order(), std::move(context), shows);
  space.drawing().sort_by_paint_order(ids);
  return lines_of(std::move(ids), std::move(context), shows);
}

// Less those that `leaves_out` names.
template <class LeavesOut>
DisplayList lines_of_set(const Workspace& space, const IdSet& set, const Box& area,
                         PathContext context, LeavesOut leaves_out) {
  const auto shows = [&set, leaves_out](SegmentId id) {
    return set.contains(id) && !leaves_out(id);
  };
  if (set.size() > most_to_sort) return lines_in(space, area, std::move(context), shows);
  std::vector<SegmentId> ids(set.ids().begin(), set.ids().end());
  space.drawing().sort_by_paint_order(ids);
  return lines_of(std::move(ids), std::move(context), shows);
}

constexpr auto none_left_out = [](SegmentId /*id*/) { return false; };

bool same_ids(const std::vector<Line>& one, const std::vector<Line>& other) {
  return std::ranges::equal(one, other, {}, &Line::id, &Line::id);
}

// The change less its offset, which the camera takes care of.
UniformChange in_place(const std::optional<UniformChange>& change) {
  return change ? UniformChange{{}, change->width, change->color} : UniformChange{};
}

}  // namespace

Paper CanvasRenderer::paper(const Workspace& space) {
  if (loading_preview_) return loading_preview_->view().options.paper;
  if (space.settings.paper != Paper::automatic) return space.settings.paper;
  if (!automatic_paper_ || automatic_paper_->first != space.generation()) {
    automatic_paper_ = {space.generation(), paper_for(space.drawing())};
  }
  return automatic_paper_->second;
}

void CanvasRenderer::follow_document(Workspace& space) {
  if (std::exchange(generation_, space.generation()) != space.generation()) {
    for (CachedTexture* picture : {&drawing_, &changed_, &reshaped_, &selection_, &hover_})
      picture->reset();
    overview_.reset(space.fitted_bounds());
    if (loading_preview_) std::move(*loading_preview_).hand_over_to(drawing_);
  }
  loading_preview_.reset();
  const Box damage = space.take_damage();
  drawing_.invalidate(damage);

  const bool edited =
      std::exchange(revision_, space.document().revision()) != space.document().revision();
  // A job names lines, so none goes on past an edit.
  for (CachedTexture* picture : {&drawing_, &changed_, &reshaped_}) {
    if (edited) picture->abandon();
  }
  if (edited || !damage.empty()) overview_.invalidate(damage);
  const bool reselected = std::exchange(selection_revision_, space.selection.lines().revision()) !=
                          space.selection.lines().revision();
  if (reselected || edited) selection_.reset();
  if (std::exchange(hover_revision_, space.feedback.hover().revision()) !=
          space.feedback.hover().revision() ||
      edited) {
    hover_.reset();
  }
  follow_preview(space, edited || reselected);
}

void CanvasRenderer::follow_preview(const Workspace& space, bool edited) {
  const Preview& now = space.feedback.preview();
  if (now.uniform.has_value() != preview_.uniform.has_value() ||
      !same_ids(now.reshaped, preview_.reshaped) || (edited && lifted_count_ > 0)) {
    lift(space);
  }
  if (in_place(now.uniform) != in_place(preview_.uniform)) {
    changed_.outdate();
    selection_.outdate();
  }
  if (now.reshaped != preview_.reshaped) {
    reshaped_.outdate();
    if (!now.uniform) selection_.outdate();
  }
  // A gesture that has been let go stays in sight until the drawing has caught up.
  if (now.uniform) changed_offset_ = now.uniform->offset;
  if (!now.uniform && preview_.uniform && !edited) changed_offset_ = {};
  is_sliding_many_ = now.uniform && space.selection.size() > most_ringed_in_a_gesture;
  rings_selection_ = !is_sliding_many_ && !now.changes_the_look() && !now.is_under_a_sketch;
  preview_ = now;
}

void CanvasRenderer::lift(const Workspace& space) {
  const Preview& now = space.feedback.preview();
  if (now.uniform) {
    const bool everything = space.selection.size() == space.document().index().size();
    changed_.reset();
    if (everything && lifted_count_ == 0) changed_.copy(drawing_);
  }
  drawing_.invalidate(std::exchange(lifted_area_, {}));
  lifted_.assign(now.uniform || !now.reshaped.empty() ? space.drawing().id_limit() : 0, false);
  lifted_count_ = 0;

  if (now.uniform) {
    for (const SegmentId id : space.selection.ids()) lifted_[id] = true;
    lifted_count_ = space.selection.size();
    lifted_area_ = space.selection.summary().bounds;
  }
  for (const Line& piece : now.reshaped) {
    if (piece.id == no_segment) continue;
    for (const SegmentId id : segments_of_line(space.drawing(), piece.id)) {
      lifted_[id] = true;
      ++lifted_count_;
      lifted_area_.include(true_ink_bounds(space.drawing(), id));
    }
  }
  drawing_.invalidate(lifted_area_);
}

DisplayList CanvasRenderer::drawing_lines(const Workspace& space, const Box& area) const {
  if (lifted_count_ == space.document().index().size()) return {};
  const Drawing& drawing = space.drawing();
  const auto is_lifted = [this](SegmentId id) { return lifted(id); };
  PathContext around(drawing);
  if (lifted_count_ > 0) around.leave_joints_with(is_lifted);
  return lines_in(space, area, std::move(around), [this, &drawing](SegmentId id) {
    return !lifted(id) && drawing.layer_of(id).visible;
  });
}

// While the selection slides, its joints with the lines that stretch after it are theirs to paint.
DisplayList CanvasRenderer::changed_lines(const Workspace& space, const Box& area) const {
  const UniformChange change = in_place(preview_.uniform);
  const auto is_selected = [&space](SegmentId id) { return space.selection.contains(id); };
  PathContext around(space.drawing(), {}, change, is_selected);
  if (!preview_.reshaped.empty()) around.leave_joints_with(std::not_fn(is_selected));
  return lines_of_set(space, space.selection.lines(), area.grown(2 * change.width.value_or(0)),
                      std::move(around), none_left_out);
}

DisplayList CanvasRenderer::reshaped_lines(const Workspace& space) const {
  return followed_by({std::make_shared<PathContext>(space.drawing(), preview_.reshaped)},
                     preview_.reshaped);
}

DisplayList CanvasRenderer::selected_lines(const Workspace& space, const Box& area) const {
  if (preview_.uniform) return changed_lines(space, area);
  std::vector<Line> reshaped = preview_.reshaped;
  std::erase_if(reshaped, [&](const Line& piece) { return !space.selection.contains(piece.id); });
  return followed_by(lines_of_set(space, space.selection.lines(), area,
                                  PathContext(space.drawing(), preview_.reshaped),
                                  [this](SegmentId id) { return lifted(id); }),
                     std::move(reshaped));
}

Camera CanvasRenderer::changed_camera(Camera camera) const {
  camera.centre = camera.centre - changed_offset_;
  return camera;
}

void CanvasRenderer::update(Workspace& space, Deadline deadline, const PlotView* plot,
                            const TokenQueries* token) {
  const Point offset_before = changed_offset_;
  follow_document(space);
  const bool outline_view = space.settings.outline_view;
  const RenderOptions ink{space.camera, false, paper(space), outline_view};
  const RenderOptions changed_ink{changed_camera(space.camera), false, ink.paper, outline_view};
  const auto rings = [&](const Camera& camera) {
    return RenderOptions{camera, true, Paper::automatic, outline_view};
  };
  underlay_.update(space, wake_);
  backdrop_.update(space, ink.paper, wake_);
  backdrop_opacity_ =
      !space.settings.show_backdrop ? 0 : (space.settings.dim_backdrop ? dimmed : 255);
  up_to_date_ = true;
  const auto paint = [&](CachedTexture& picture, const RenderOptions& options,
                         const CachedTexture::Source& source) {
    picture.paint(options, source, rasterizer_, deadline);
    up_to_date_ = up_to_date_ && picture.up_to_date();
  };

  paint(hover_, rings(space.camera), [&](const Box& area) {
    return lines_of_set(space, space.feedback.hover(), area, PathContext(space.drawing()),
                        none_left_out);
  });
  if (!preview_.reshaped.empty()) {
    paint(reshaped_, ink, [&](const Box&) { return reshaped_lines(space); });
  }
  // A big selection that is all in its picture only slides about, until the hand rests.
  if (is_sliding_many_ && changed_offset_ != offset_before &&
      changed_.shows_all_of(lifted_area_, space.camera.zoom)) {
    up_to_date_ = false;
  } else if (preview_.uniform) {
    paint(changed_, changed_ink, [&](const Box& area) { return changed_lines(space, area); });
  }
  paint(drawing_, ink, [&](const Box& area) { return drawing_lines(space, area); });
  if (rings_selection_) {
    paint(selection_, rings(preview_.uniform ? changed_ink.camera : space.camera),
          [&](const Box& area) { return selected_lines(space, area); });
  }

  if (plot != nullptr) plot_.update(*plot, ink, rasterizer_, deadline);
  if (token != nullptr) ways_.update(*token, ink, rasterizer_, deadline, wake_);
  up_to_date_ = up_to_date_ && plot_.up_to_date() && ways_.up_to_date();
  update_overview(space, deadline);

  if (drawing_.up_to_date() && !preview_.uniform) changed_.reset();
  if (drawing_.up_to_date() && preview_.reshaped.empty()) reshaped_.reset();
}

// It is painted last of all, and not during a gesture.
void CanvasRenderer::update_overview(const Workspace& space, Deadline deadline) {
  has_overview_ = space.document().index().size() > most_to_sort && lifted_count_ == 0;
  if (!has_overview_ || !up_to_date_) return;
  const Drawing& drawing = space.drawing();
  const auto shows = [&drawing](SegmentId id) { return drawing.layer_of(id).visible; };
  overview_.update(
      drawing_, [&](const Box& area) { return lines_in(space, area, PathContext(drawing), shows); },
      rasterizer_, deadline);
  up_to_date_ = overview_.up_to_date();
}

void CanvasRenderer::loading_preview(const std::shared_ptr<const LoadingPreview>& read,
                                     const Workspace& space, Deadline deadline) {
  const bool chooses = !loading_preview_ && space.settings.paper == Paper::automatic;
  const RenderOptions options{space.camera, false, chooses ? paper_for(read->lines) : paper(space),
                              space.settings.outline_view};
  if (!loading_preview_) loading_preview_.emplace();
  loading_preview_->update(read, options, rasterizer_, deadline);
  up_to_date_ = loading_preview_->up_to_date();
}

void CanvasRenderer::show(const Camera& camera) const {
  if (loading_preview_)
    return compositor_.show(loading_preview_->view(), loading_preview_->view().options.camera, {});
  for (const auto& under : {underlay().view(), backdrop_.view()}) {
    if (backdrop_opacity_ > 0) compositor_.show(under, camera, faded({}, backdrop_opacity_));
  }
  ways_.show_floor(compositor_, camera);
  if (has_overview_ && !plot_.is_part_played())
    overview_.show_around(drawing_, compositor_, camera);
  plot_.show(drawing_, compositor_, camera);
  compositor_.show(reshaped_, camera);
  compositor_.show(changed_, changed_camera(camera));
  ways_.show_the_rest(compositor_, camera);
  compositor_.show(hover_, camera, hover_color);
  if (rings_selection_) {
    compositor_.show(selection_, preview_.uniform ? changed_camera(camera) : camera,
                     selection_color);
  }
}

}  // namespace linepick
