#include "render/canvas/canvas_renderer.hpp"

#include <algorithm>
#include <functional>

#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// Up to this many segments, it is quicker to collect and sort them than to go through the whole
// paint order.
constexpr std::size_t max_sorted_segments = 20'000;
// A drawing of up to this many visible segments is repainted too quickly to need an overview.
constexpr std::size_t max_segments_without_overview = 20'000;
// A larger selection has no highlight during a gesture, which would double the cost of each frame.
constexpr std::size_t max_highlighted_in_gesture = 2'000;

// The index holds just the segments on visible layers.
std::size_t visible_segment_count(const Workspace& workspace) {
  return workspace.document().index().size();
}

// Whether the selection is all that is painted, which includes the boundaries of fills.
bool is_everything_selected(const Workspace& workspace) {
  const Drawing& drawing = workspace.drawing();
  if (!has_boundaries(drawing))
    return workspace.selection.size() == visible_segment_count(workspace);
  return std::ranges::all_of(drawing.paint_order(), [&](SegmentId id) {
    return workspace.selection.contains(id) || !drawing.layer_of(id).visible;
  });
}

// Lists the ids for which `shows` is true. They must be in paint order.
template <class Ids, class Shows>
DisplayList list_filtered(Ids ids, PathContext context, const Shows& shows) {
  const std::size_t count = ids.size();
  return list_by_id(std::move(context), count, [ids = std::move(ids), shows](std::size_t i) {
    const SegmentId id = ids[i];
    return shows(id) ? id : no_segment;
  });
}

// Returns the segments whose ink may touch the area, and one segment of each fill that may. Returns
// nothing if there are too many.
std::optional<std::vector<SegmentId>> find_few_in(const Document& document, const Box& area) {
  std::vector<SegmentId> ids;
  const auto add = [&](SegmentId id) {
    ids.push_back(id);
    return ids.size() <= max_sorted_segments;
  };
  const Drawing& drawing = document.drawing();
  const bool are_few = document.index().search_box(area.grown(largest_sag(drawing)), add) &&
                       document.shape_index().search(
                           drawing, area, [&](SegmentIds run) { return add(run.front()); });
  return are_few ? std::optional(std::move(ids)) : std::nullopt;
}

// Lists at least those segments that touch the area and for which `shows` is true, with their
// objects. The context's drawing may differ from the document's in the `changed` segments.
template <class Shows>
DisplayList list_area(const Workspace& workspace, const Box& area, PathContext context,
                      const Shows& shows, SegmentIds changed = {}) {
  const Drawing& drawing = context.drawing();
  auto ids = find_few_in(workspace.document(), area);
  if (ids) {
    ids->insert(ids->end(), changed.begin(), changed.end());
    if (!changed.empty()) std::erase_if(*ids, [&](SegmentId id) { return !drawing.contains(id); });
    drawing.sort_by_paint_order(*ids);
    ids->erase(std::ranges::unique(*ids).begin(), ids->end());
  }
  DisplayList list = ids ? list_filtered(std::move(*ids), std::move(context), shows)
                         : list_filtered(drawing.paint_order(), std::move(context), shows);
  list.paints_objects = true;
  list.shapes = &workspace.document().shape_index();
  return list;
}

// Lists at least those segments of the set that touch the area, except those for which
// `is_excluded` is true.
template <class IsExcluded>
DisplayList list_set(const Workspace& workspace, const IdSet& set, const Box& area,
                     PathContext context, IsExcluded is_excluded) {
  const auto shows = [&set, is_excluded](SegmentId id) {
    return set.contains(id) && !is_excluded(id);
  };
  // The index holds no boundaries, so a search would miss them.
  if (set.size() > max_sorted_segments) {
    return has_boundaries(workspace.drawing())
               ? list_filtered(workspace.drawing().paint_order(), std::move(context), shows)
               : list_area(workspace, area, std::move(context), shows);
  }
  std::vector<SegmentId> ids(set.ids().begin(), set.ids().end());
  workspace.drawing().sort_by_paint_order(ids);
  return list_filtered(std::move(ids), std::move(context), shows);
}

std::pair<LayerId, std::uint64_t> paint_rank_of(const Drawing& drawing, SegmentId id) {
  return {drawing[id].layer, drawing[id].order};
}

constexpr auto exclude_none = [](SegmentId /*id*/) { return false; };

bool same_ids(const std::vector<Line>& one, const std::vector<Line>& other) {
  return std::ranges::equal(one, other, {}, &Line::id, &Line::id);
}

// Returns the change without its offset, which `drag_camera` applies instead.
UniformChange style_change_of(const std::optional<UniformChange>& change) {
  if (!change) return {};
  return {.width = change->width, .color = change->color, .fill_color = change->fill_color};
}

// Stores the current value, and returns whether it differs from the one that was stored.
template <class Stored>
bool record_change(Stored& stored, std::uint64_t current) {
  return std::exchange(stored, current) != current;
}

}  // namespace

Paper CanvasRenderer::paper(const Workspace& workspace) {
  if (loading_) return loading_->view().options.paper;
  if (workspace.settings.paper != Paper::automatic) return workspace.settings.paper;
  if (!automatic_paper_ || automatic_paper_->generation != workspace.generation())
    automatic_paper_ = {workspace.generation(), choose_paper(workspace.drawing())};
  return automatic_paper_->paper;
}

void CanvasRenderer::invalidate_for_document(Workspace& workspace) {
  if (record_change(generation_, workspace.generation())) {
    for (CachedTexture* texture : {&drawing_, &floating_selection_, &cover_, &reshaped_,
                                   &selection_highlight_, &hover_highlight_})
      texture->reset();
    overview_.reset(workspace.fitted_bounds());
    pictures_.reset();
    underlay_.invalidate_all();
    if (loading_) std::move(*loading_).hand_over_to(drawing_);
  }
  loading_.reset();
  // The damage is the area that edits have changed since the last update.
  const Box damage = workspace.take_damage();
  drawing_.invalidate(damage);

  const bool edited = record_change(revision_, workspace.document().revision());
  const bool reselected =
      record_change(selection_revision_, workspace.selection.segments().revision());
  const bool hover_changed = record_change(hover_revision_, workspace.feedback.hover().revision());
  if (edited) {
    // A paint job holds ids, and the edit may have deleted their segments.
    for (CachedTexture* texture : {&drawing_, &floating_selection_, &cover_, &reshaped_})
      texture->cancel_job();
  }
  if (edited || !damage.empty()) overview_.invalidate(damage);
  if (edited || reselected) selection_highlight_.reset();
  if (edited || hover_changed) hover_highlight_.reset();
  invalidate_for_gesture(workspace, edited || reselected);
}

void CanvasRenderer::invalidate_for_pictures(const Workspace& workspace) {
  const Box area = pictures_.collect();
  for (CachedTexture* texture : {&drawing_, &floating_selection_, &cover_})
    texture->invalidate(area);
  underlay_.invalidate(area);
  overview_.repaint(area);
  if (std::exchange(camera_, workspace.camera) != workspace.camera) pictures_.allow_repeats();
}

void CanvasRenderer::invalidate_for_gesture(const Workspace& workspace, bool edited_or_reselected) {
  const Preview& now = workspace.feedback.preview();
  const bool gesture_has_other_lines =
      now.uniform_change.has_value() != preview_.uniform_change.has_value() ||
      !same_ids(now.reshaped, preview_.reshaped);
  if (gesture_has_other_lines || (edited_or_reselected && floating_count_ > 0))
    update_floating(workspace);
  if (now.uniform_change != preview_.uniform_change || now.reshaped != preview_.reshaped ||
      edited_or_reselected)
    update_gesture_drawing(workspace);
  if (style_change_of(now.uniform_change) != style_change_of(preview_.uniform_change)) {
    floating_selection_.invalidate_all();
    selection_highlight_.invalidate_all();
  }
  if (now.reshaped != preview_.reshaped) {
    reshaped_.invalidate_all();
    if (!now.uniform_change) selection_highlight_.invalidate_all();
  }
  // After a gesture, the floating selection is shown until the drawing has been repainted. It stays
  // where it was dropped, or goes back if the gesture was cancelled.
  if (now.uniform_change) drag_offset_ = now.uniform_change->offset;
  const bool was_cancelled =
      !now.uniform_change && preview_.uniform_change && !edited_or_reselected;
  if (was_cancelled) drag_offset_ = {};
  is_floating_selection_large_ =
      now.uniform_change && workspace.selection.size() > max_highlighted_in_gesture;
  // The highlight would hide a new width or colour, the caret of a text, and also the lines that a
  // command's dialog is showing as about to be removed.
  const bool would_hide_preview = now.changes_style() || now.form_removes_lines || now.typing;
  highlights_selection_ = !is_floating_selection_large_ && !would_hide_preview;
  preview_ = now;
}

// Works out which segments float, and invalidates the drawing under both the old set and the new.
void CanvasRenderer::update_floating(const Workspace& workspace) {
  const Preview& now = workspace.feedback.preview();
  paints_gesture_in_place_ = needs_gesture_drawing(workspace);
  const bool floats_selection = now.uniform_change && !paints_gesture_in_place_;
  is_all_floating_ = floats_selection && is_everything_selected(workspace);
  topmost_floating_ = no_segment;
  if (now.uniform_change) {
    floating_selection_.reset();
    cover_.reset();
    // If everything is selected, the drawing's texture already shows just the selection.
    if (is_all_floating_ && floating_count_ == 0) floating_selection_.copy_from(drawing_);
  }
  if (floats_selection && !is_all_floating_ && has_shapes(workspace.drawing()) &&
      !workspace.selection.empty()) {
    topmost_floating_ = std::ranges::max(workspace.selection.ids(), {}, [&](SegmentId id) {
      return paint_rank_of(workspace.drawing(), id);
    });
  }
  drawing_.invalidate(std::exchange(floating_area_, {}));
  floating_.assign(now.uniform_change || !now.reshaped.empty() ? workspace.drawing().id_limit() : 0,
                   false);
  floating_count_ = 0;

  if (now.uniform_change) {
    for (const SegmentId id : workspace.selection.ids()) floating_[id] = true;
    floating_count_ = workspace.selection.size();
    floating_area_ = workspace.selection.summary().bounds;
    floating_area_.include(workspace.document().shape_index().bounds_of(
        shapes_holding(workspace.drawing(), workspace.selection.ids())));
  }
  for (const Line& line : now.reshaped) {
    if (line.id == no_segment) continue;  // a new line replaces nothing
    for (const SegmentId id : segments_of_line(workspace.drawing(), line.id)) {
      floating_[id] = true;
      ++floating_count_;
      floating_area_.include(true_ink_bounds(workspace.drawing(), id));
    }
  }
  drawing_.invalidate(floating_area_);
}

void CanvasRenderer::update_gesture_drawing(const Workspace& workspace) {
  const auto last = std::exchange(
      gesture_drawing_,
      paints_gesture_in_place_ ? std::make_shared<const GestureDrawing>(workspace) : nullptr);
  // The place that the lines have left needs repainting only when the gesture begins and ends.
  const bool has_same_origin =
      last && gesture_drawing_ && last->area_before == gesture_drawing_->area_before;
  for (const auto& gesture : {last, gesture_drawing_}) {
    if (!gesture) continue;
    drawing_.invalidate_after_job(gesture->area_after);
    if (!has_same_origin) drawing_.invalidate(gesture->area_before);
  }
}

DisplayList CanvasRenderer::list_drawing(const Workspace& workspace, const Box& area) const {
  if (gesture_drawing_) {
    // The list keeps its own snapshot, since its job may outlast this one.
    const auto shows = [gesture = gesture_drawing_](SegmentId id) {
      return gesture->drawing.layer_of(id).visible;
    };
    return list_area(workspace, area, PathContext(gesture_drawing_->drawing), shows,
                     gesture_drawing_->changed);
  }
  if (is_all_floating_) return {};
  const Drawing& drawing = workspace.drawing();
  PathContext context(drawing);
  if (floating_count_ > 0)
    context.omit_joins_with([this](SegmentId id) { return is_floating(id); });
  return list_area(workspace, area, std::move(context), [this, &drawing](SegmentId id) {
    return !is_floating(id) && drawing.layer_of(id).visible;
  });
}

DisplayList CanvasRenderer::list_cover(const Workspace& workspace, const Box& area) const {
  const Drawing& drawing = workspace.drawing();
  const auto shows = [this, &drawing,
                      top = paint_rank_of(drawing, topmost_floating_)](SegmentId id) {
    return paint_rank_of(drawing, id) > top && !is_floating(id) && drawing.layer_of(id).visible;
  };
  return list_area(workspace, area, PathContext(drawing), shows);
}

DisplayList CanvasRenderer::list_floating_selection(const Workspace& workspace,
                                                    const Box& area) const {
  const UniformChange change = style_change_of(preview_.uniform_change);
  const auto is_selected = [&workspace](SegmentId id) { return workspace.selection.contains(id); };
  PathContext context(workspace.drawing(), {}, change, is_selected);
  // The neighbours that stretch to follow the selection draw their joins with it, since the angle
  // changes as it moves.
  if (!preview_.reshaped.empty()) context.omit_joins_with(std::not_fn(is_selected));
  // The index knows only the old widths, so the search reaches farther to allow for a new one.
  DisplayList list =
      list_set(workspace, workspace.selection.segments(), area.grown(2 * change.width.value_or(0)),
               std::move(context), exclude_none);
  list.paints_objects = true;
  list.shapes = &workspace.document().shape_index();
  return list;
}

DisplayList CanvasRenderer::list_reshaped(const Workspace& workspace) const {
  std::vector<Line> lines = preview_.reshaped;
  if (paints_gesture_in_place_)
    std::erase_if(lines, [&](const Line& line) { return workspace.drawing().contains(line.id); });
  return append_lines({std::make_shared<PathContext>(workspace.drawing(), preview_.reshaped)},
                      std::move(lines));
}

DisplayList CanvasRenderer::list_selection(const Workspace& workspace, const Box& area) const {
  if (preview_.uniform_change) return list_floating_selection(workspace, area);
  std::vector<Line> reshaped = preview_.reshaped;
  std::erase_if(reshaped, [&](const Line& line) { return !workspace.selection.contains(line.id); });
  return append_lines(list_set(workspace, workspace.selection.segments(), area,
                               PathContext(workspace.drawing(), preview_.reshaped),
                               [this](SegmentId id) { return is_floating(id); }),
                      std::move(reshaped));
}

Camera CanvasRenderer::drag_camera(Camera camera) const {
  camera.centre = camera.centre - drag_offset_;
  return camera;
}

RenderOptions CanvasRenderer::options_for(const Workspace& workspace, const PlotView* plot) {
  const Settings& settings = workspace.settings;
  const Drawing& drawing = workspace.drawing();
  const bool shows_a_plot = plot != nullptr && plot->shown && has_fills_;
  // An option that makes no difference to this drawing is left off, since changing one repaints
  // all.
  const bool has_more_than_lines = has_shapes(drawing) || drawing.setup().underlay;
  return {
      .camera = workspace.camera,
      .paper = paper(workspace),
      .outline_view = settings.outline_view,
      .omits_background =
          settings.show_backdrop && drawing.setup().underlay && has_boundaries(drawing),
      .content = shows_a_plot ? RenderOptions::Content::lines : RenderOptions::Content::everything,
      .hides_content = has_more_than_lines && !settings.show_backdrop,
      .dims_all_but_lines = has_more_than_lines && settings.dim_backdrop,
      .marks_stale_dimensions = true,
      .pictures = &pictures_};
}

void CanvasRenderer::update(Workspace& workspace, Deadline deadline, const PlotView* plot,
                            const TokenQueries* token) {
  const Point last_drag_offset = drag_offset_;
  invalidate_for_document(workspace);
  invalidate_for_pictures(workspace);
  has_fills_ = workspace.document().shape_index().size() > 0;
  const RenderOptions options = options_for(workspace, plot);
  RenderOptions drag_options = options;
  drag_options.camera = drag_camera(workspace.camera);

  // The textures share the deadline, so those that follow the pointer come first.
  up_to_date_ = true;
  const auto repaint = [&](CachedTexture& texture, const RenderOptions& its_options,
                           const CachedTexture::ListSegments& list_segments) {
    texture.update(its_options, list_segments, rasterizer_, deadline);
    up_to_date_ = up_to_date_ && texture.up_to_date();
  };
  repaint(hover_highlight_, options.for_highlight(), [&](const Box& area) {
    return list_set(workspace, workspace.feedback.hover(), area, PathContext(workspace.drawing()),
                    exclude_none);
  });
  if (!preview_.reshaped.empty())
    repaint(reshaped_, options, [&](const Box&) { return list_reshaped(workspace); });
  // If the texture of a large selection already holds all of it, repainting can wait until the drag
  // pauses.
  if (is_floating_selection_large_ && drag_offset_ != last_drag_offset &&
      floating_selection_.covers(floating_area_, workspace.camera.zoom)) {
    up_to_date_ = false;
  } else if (preview_.uniform_change && !paints_gesture_in_place_) {
    repaint(floating_selection_, drag_options,
            [&](const Box& area) { return list_floating_selection(workspace, area); });
  }
  repaint(drawing_, options, [&](const Box& area) { return list_drawing(workspace, area); });
  if (topmost_floating_ != no_segment)
    repaint(cover_, options, [&](const Box& area) { return list_cover(workspace, area); });
  if (highlights_selection_) {
    repaint(selection_highlight_,
            (preview_.uniform_change ? drag_options : options).for_highlight(),
            [&](const Box& area) { return list_selection(workspace, area); });
  }

  if (plot != nullptr) plot_.update(*plot, options, rasterizer_, deadline);
  if (token != nullptr) token_.update(*token, options, rasterizer_, deadline, wake_);
  underlay_.update(workspace.drawing(), options, rasterizer_, deadline);
  up_to_date_ = up_to_date_ && plot_.up_to_date() && token_.up_to_date() && underlay_.up_to_date();
  update_overview(workspace, deadline);
  pictures_.start_decoding(wake_);
  for (std::string& fault : pictures_.take_faults()) workspace.notice.say(std::move(fault));

  // After a gesture, its textures are dropped only once the drawing's own shows the result.
  if (drawing_.up_to_date() && !preview_.uniform_change) {
    floating_selection_.reset();
    cover_.reset();
  }
  if (drawing_.up_to_date() && preview_.reshaped.empty()) reshaped_.reset();
}

// The overview is painted only when everything else is done, and not during a gesture.
void CanvasRenderer::update_overview(const Workspace& workspace, Deadline deadline) {
  has_overview_ =
      visible_segment_count(workspace) > max_segments_without_overview && floating_count_ == 0;
  if (!has_overview_ || !up_to_date_) return;
  const Drawing& drawing = workspace.drawing();
  const auto shows = [&drawing](SegmentId id) { return drawing.layer_of(id).visible; };
  overview_.update(
      drawing_,
      [&](const Box& area) { return list_area(workspace, area, PathContext(drawing), shows); },
      rasterizer_, deadline);
  up_to_date_ = overview_.up_to_date();
}

void CanvasRenderer::update_loading(const std::shared_ptr<const LoadingPreview>& preview,
                                    const Workspace& workspace, Deadline deadline) {
  const bool chooses_paper = !loading_ && workspace.settings.paper == Paper::automatic;
  const RenderOptions options{workspace.camera,
                              chooses_paper ? choose_paper(preview->lines) : paper(workspace),
                              workspace.settings.outline_view};
  if (!loading_) loading_.emplace();
  loading_->update(preview, options, rasterizer_, deadline);
  up_to_date_ = loading_->up_to_date();
}

void CanvasRenderer::show(const Camera& camera) const {
  if (loading_) return compositor_.show(loading_->view(), loading_->view().options.camera);
  compositor_.show(underlay_.view(), camera);
  if (!has_fills_) token_.show_under_lines(compositor_, camera);
  // During a plot's playback the drawing is faint, and the overview would not match it.
  if (has_overview_ && !plot_.is_mid_playback())
    overview_.show_around(drawing_, compositor_, camera);
  plot_.show_with_drawing(drawing_, compositor_, camera);
  // Fills would hide the tint of the floor that the token can reach, so it then goes over them.
  if (has_fills_) token_.show_under_lines(compositor_, camera);
  compositor_.show(reshaped_.view(), camera);
  compositor_.show_under(floating_selection_.view(), drag_camera(camera), cover_.view(), camera);
  token_.show_over_lines(compositor_, camera);
  compositor_.show_highlight(hover_highlight_.view(), camera, hover_color);
  if (highlights_selection_) {
    compositor_.show_highlight(selection_highlight_.view(),
                               preview_.uniform_change ? drag_camera(camera) : camera,
                               selection_color);
  }
}

}  // namespace linepick
