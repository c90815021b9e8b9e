#include <linepick/editor/workspace/workspace.hpp>

#include <linepick/edit/styling/filling.hpp>
#include <linepick/edit/styling/styling.hpp>
#include <linepick/editor/workspace/notice.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/error.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/query/picking/whole_objects.hpp>
#include <linepick/query/route.hpp>

namespace linepick {

void Workspace::open(Document opened, SharedSource source) {
  document_ = std::move(opened);
  source_ = std::move(source);
  ++generation_;
  selection.clear();
  walk.go_back();
  on_document_changed();
  fit_everything();
  // The default sizes are round numbers that look reasonable in the fitted view.
  pen.match_drawing(round_step(1 / camera.zoom));
  options = {};
  options.fillet = options.chamfer = round_step(extent_ / 100);
  options.text.height = round_step(extent_ / 60);
  options.opening = round_step(extent_ / 12);
}

Grid grid_to_show(const Drawing& drawing, double zoom, double min_round_spacing) {
  const auto& own = drawing.setup().grid;
  if (!own) return {round_step(min_round_spacing / zoom)};
  constexpr double min_spacing = 5;  // in screen points
  return {own->spacing * std::max(round_step(min_spacing / zoom / own->spacing), 1.0), own->origin};
}

double Workspace::nudge_step() const {
  const auto& own = drawing().setup().grid;
  return options.nudge.value_or(own && settings.snap_to_grid ? own->spacing
                                                             : round_step(1 / camera.zoom));
}

PickOptions Workspace::pick_options() const {
  return {tolerance(), camera.pixel(), settings.within_ends,
          [this](SegmentId id) { return editable(id); },
          /*ignores_content=*/!settings.show_backdrop};
}

Walls Workspace::walls() const {
  if (!drawing().setup().is_a_map)
    return Walls(document_.index(), [this](SegmentId id) { return is_a_wall(drawing(), id); });
  if (!map_walls_ || map_walls_->version != version()) {
    map_walls_ = std::make_unique<MapWalls>(MapWalls{version(), with_map_edge(drawing()), {}});
    map_walls_->index = SpatialIndex(map_walls_->drawing.view(), wall_ids(map_walls_->drawing));
  }
  return Walls(map_walls_->index);
}

std::optional<Circle> Workspace::token() const {
  const auto& saved = properties().token;
  if (!saved) return std::nullopt;
  return Circle{walk.place().value_or(saved->start),
                feedback.preview().token_radius.value_or(saved->radius)};
}

bool Workspace::token_is_at_goal() const {
  const auto& saved = properties().token;
  return saved && saved->goal && distance(token()->centre, *saved->goal) <= token()->radius;
}

bool Workspace::token_is_in_a_wall() const {
  return walls().is_in_a_wall(*token());
}

bool Workspace::submit(Edit edit, UndoStep step) {
  bool changed = false;
  const SegmentId first_new = drawing().id_limit();
  const std::vector<ObjectId> selected_shapes = shapes_of(drawing(), selection.ids());
  try_or_report(notice, [&] {
    // The edit records the selection, so that Undo can restore it.
    if (edit.removes_segments())
      edit.selection.emplace(selection.ids().begin(), selection.ids().end());
    changed = document_.submit(std::move(edit), step);
  });
  if (!changed) return false;
  on_document_changed();
  selection.add_new_boundaries(selected_shapes, first_new);
  return true;
}

Edit Workspace::edit_for(const Preview& shown, std::string name) const {
  const UniformChange change = shown.uniform_change.value_or(UniformChange{});
  const auto changed = shown.uniform_change ? selection.ids() : std::span<const SegmentId>();
  if (change.fill_color) return recolor_fills(document_, changed, *change.fill_color);
  if (change.width || change.color)
    return restyle(drawing(), selection.stroke_ids(), std::move(name), [&](FullStyle& full_style) {
      full_style.style = change(full_style.style);
      if (change.width) full_style.set_widths({*change.width, *change.width});
    });
  return move_lines(drawing(), changed, change.motion(), shown.reshaped, std::move(name));
}

bool Workspace::submit_preview(std::string name) {
  return submit(edit_for(feedback.take_preview(), std::move(name)));
}

void Workspace::undo() {
  const Edit* const edit = document_.history().next_undo();
  auto before = edit != nullptr ? edit->selection : std::nullopt;
  step_history(&Document::undo);
  if (before) selection.set(std::move(*before));
}

// If the edit only adds lines, they become the selection. If it also changes existing lines, as a
// split does, the new ones are only added to a selection that is already there. Selecting them
// alone would keep the next command from applying to the rest.
void Workspace::redo() {
  const Edit* const edit = document_.history().next_redo();
  const auto is_new = [this](SegmentId id) { return !drawing().contains(id); };
  const bool only_adds =
      edit != nullptr && std::ranges::all_of(edit->segments, is_new, &SegmentChange::id);
  const bool had_a_selection = !selection.empty();
  std::vector<SegmentId> added = step_history(&Document::redo);
  if (only_adds && !added.empty()) {
    selection.set(std::move(added));
  } else if (had_a_selection) {
    selection.add(std::move(added));
  }
}

std::vector<SegmentId> Workspace::step_history(std::vector<SegmentId> (Document::*step)()) {
  const std::string current_layer = pen.layer().name;
  const double scale_before = drawing().setup().scale;
  std::vector<SegmentId> restored = (document_.*step)();
  on_document_changed();
  if (const double scale = drawing().setup().scale / scale_before; scale != 1)
    apply_scale_change(scale, scale * pen.style().width);
  pen.stay_on_layer(current_layer);
  // A curve that has only regained some of its chords does not count as restored.
  const IdSet partly_restored(whole_lines(drawing(), missing_chords(drawing(), restored)));
  if (!partly_restored.empty())
    std::erase_if(restored, [&](SegmentId id) { return partly_restored.contains(id); });
  return restored;
}

void Workspace::apply_scale_change(double scale, double pen_width) {
  FullStyle full_style = pen.full_style();
  full_style.style.width = pen_width;
  full_style.detail.scale_dashes(scale);
  pen.set_full_style(full_style);
  options.scale(scale);
  fit_everything();
}

void Workspace::on_document_changed() {
  feedback.on_document_changed();
  pen.on_document_changed();
  walk.on_document_changed(properties().token);
  selection.on_document_changed();
  camera.y_up = properties().y_up;
}

void Workspace::set_canvas_width(double width) {
  const Box ink = painted_bounds(drawing());
  const auto shows_all = [&](double margin) {
    const Box inner = camera.view().grown(-margin / camera.zoom);
    return inner.contains(ink.min) && inner.contains(ink.max);
  };
  const bool showed_all = shows_all(0);
  camera.pan({(camera.viewport.x - width) / 2, 0});
  camera.viewport.x = width;
  constexpr double min_margin = 10;  // in screen points
  if (showed_all && !shows_all(min_margin)) camera.fit(ink);
}

void Workspace::fit_everything() {
  Box everything = fitted_bounds_ = painted_bounds(drawing());
  const auto& underlay = drawing().setup().underlay;
  // A picture that is being traced is always included. So is the page, unless that would at least
  // double the size of the box, and so make the lines too small.
  if (underlay && settings.show_backdrop) everything.include(underlay->place.box());
  Box with_page = properties().page ? properties().page->box() : Box{};
  with_page.include(everything);
  if (everything.empty() || length(with_page.size()) < 2 * length(everything.size()))
    everything = with_page;
  camera.fit(everything);
  extent_ = std::min(camera.viewport.x, camera.viewport.y) / camera.zoom;
}

}  // namespace linepick
