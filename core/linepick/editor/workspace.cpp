#include <linepick/editor/workspace.hpp>

#include <linepick/editor/jobs/job.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>

namespace linepick {

void Workspace::say_not_done(const std::exception& failure) {
  notice = "Not done: " + cause_of(failure);
}

void Workspace::open(Document opened) {
  document_ = std::move(opened);
  ++generation_;
  selection.clear();
  walked.reset();
  follow_document();
  fit_everything();

  // New lines should look as if they belong.
  const auto ids = editable_ids();
  pen = ids.empty() ? Style{round_step(1 / camera.zoom)} : drawing()[ids[ids.size() / 2]].style;
  pen_layer = ids.empty() ? 0 : drawing()[ids[ids.size() / 2]].layer;
}

std::vector<SegmentId> Workspace::editable_ids() const {
  std::vector<SegmentId> ids = drawing().visible_ids();
  if (std::ranges::any_of(properties().layers, &Layer::locked)) {
    std::erase_if(ids, [this](SegmentId id) { return !editable(id); });
  }
  return ids;
}

bool Workspace::pen_layer_is_editable() {
  if (properties().layers[pen_layer].editable()) return true;
  notice = "The layer for new lines is hidden or locked";
  return false;
}

PickOptions Workspace::pick_options() const {
  return {tolerance(), camera.pixel(), settings.within_ends,
          [this](SegmentId id) { return editable(id); }};
}

std::vector<SegmentId> Workspace::taken_with(SegmentId id) const {
  return settings.pick_paths ? whole_paths(drawing(), std::span(&id, 1)) : std::vector{id};
}

std::optional<Circle> Workspace::token() const {
  const auto& saved = properties().token;
  if (!saved) return std::nullopt;
  return Circle{walked.value_or(saved->start), preview.token_radius.value_or(saved->radius)};
}

bool Workspace::token_is_home() const {
  const auto& saved = properties().token;
  return saved && saved->goal && distance(token()->centre, *saved->goal) <= token()->radius;
}

bool Workspace::submit(Edit edit, UndoStep step) {
  try {
    if (!document_.submit(std::move(edit), step)) return false;
  } catch (const Error& error) {
    say_not_done(error);
    return false;
  } catch (const std::bad_alloc& failure) {
    say_not_done(failure);
    return false;
  }
  follow_document();
  return true;
}

bool Workspace::submit_preview(std::string name, UndoStep step) {
  const Preview shown = std::exchange(preview, {});
  Edit edit{std::move(name)};
  edit.reserve((shown.uniform ? selection.size() : 0) + shown.reshaped.size());
  if (shown.uniform) {
    for (const SegmentId id : selection.ids()) edit.set(id, (*shown.uniform)(drawing()[id]));
  }
  for (const Piece& piece : shown.reshaped) edit.set(piece.id, piece.segment);
  return submit(std::move(edit), step);
}

void Workspace::undo() {
  travel(&Document::undo);
}

void Workspace::redo() {
  travel(&Document::redo);
}

// The layers may shift, and new lines should go on the same one as before.
void Workspace::travel(std::vector<SegmentId> (Document::*step)()) {
  const std::string name = properties().layers[pen_layer].name;
  follow_document((document_.*step)());
  const std::vector<Layer>& layers = properties().layers;
  const auto same = std::ranges::find(layers, name, &Layer::name);
  if (layers[pen_layer].name != name && same != layers.end())
    pen_layer = static_cast<LayerId>(same - layers.begin());
}

void Workspace::follow_document(std::span<const SegmentId> revived) {
  if (!revived.empty()) selection.set(revived);
  std::vector<SegmentId> gone;
  std::ranges::copy_if(selection.ids(), std::back_inserter(gone),
                       [this](SegmentId id) { return !editable(id); });
  if (!gone.empty()) selection.remove(gone);
  hover.clear();
  choices.clear();
  preview = {};
  camera.y_up = properties().y_up;
  const auto start = properties().token ? std::optional(properties().token->start) : std::nullopt;
  if (std::exchange(token_start_, start) != start) walked.reset();
  if (pen_layer >= properties().layers.size()) pen_layer = 0;
}

const SelectionSummary& Workspace::summary() const {
  const std::array now{generation_, document_.revision(), selection.revision()};
  if (std::exchange(summarised_, now) != now) summary_ = summarise(drawing(), selection.ids());
  return summary_;
}

void Workspace::set_canvas_width(double width) {
  const Box ink = visible_bounds(drawing());
  const auto shows_all = [&](double margin) {
    const Box inner = camera.view().grown(-margin / camera.zoom);
    return inner.contains(ink.min) && inner.contains(ink.max);
  };
  const bool showed_all = shows_all(0);
  camera.pan({(camera.viewport.x - width) / 2, 0});
  camera.viewport.x = width;
  constexpr double room_for_marks = 10;
  if (showed_all && !shows_all(room_for_marks)) camera.fit(ink);
}

void Workspace::fit_everything() {
  Box everything = fitted_bounds_ = visible_bounds(drawing());
  if (properties().page) {
    // The page is shown too, unless the lines would then be specks on it.
    Box with_page = properties().page->box();
    with_page.include(everything);
    if (everything.empty() || length(with_page.size()) < 2 * length(everything.size())) {
      everything = with_page;
    }
  }
  camera.fit(everything);
  extent_ = std::min(camera.viewport.x, camera.viewport.y) / camera.zoom;
}

}  // namespace linepick
