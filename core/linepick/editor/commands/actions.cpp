#include <linepick/editor/commands/actions.hpp>

#include <bit>
#include <unordered_set>

#include <linepick/edit/copying.hpp>
#include <linepick/edit/cutting.hpp>
#include <linepick/edit/joining.hpp>
#include <linepick/edit/layering.hpp>
#include <linepick/edit/moving.hpp>
#include <linepick/edit/styling.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/model/paths.hpp>

namespace linepick::actions {
namespace {

template <class Trait>
void select_same(Workspace& space, Trait trait) {
  std::unordered_set<decltype(trait(Segment{}))> wanted;
  for (const SegmentId id : space.selection.ids()) wanted.insert(trait(space.drawing()[id]));
  std::vector<SegmentId> ids = space.editable_ids();
  std::erase_if(ids, [&](SegmentId id) { return !wanted.contains(trait(space.drawing()[id])); });
  space.selection.set(ids);
}

// Takes 1.5 or 150%.
void ask_for_factor(const Call& call, std::string title, std::string help,
                    void (*apply)(Workspace&, double)) {
  call.editor.dialogs.prompt = {
      std::move(title), std::move(help), "2", [&space = call.space, apply](std::string_view text) {
        const bool percent = text.ends_with('%');
        const auto factor = parse_quantity(text.substr(0, text.size() - (percent ? 1 : 0)));
        if (factor > 0) apply(space, percent ? *factor / 100 : *factor);
        return factor > 0;
      }};
}

// The new pieces join the selection.
void submit_cuts(Workspace& space, Edit edit, const char* if_nothing) {
  const SegmentId first_new = space.drawing().id_limit();
  space.notice = if_nothing;
  if (!space.submit(std::move(edit))) return;
  space.notice.clear();
  std::vector<SegmentId> pieces;
  for (SegmentId id = first_new; id < space.drawing().id_limit(); ++id) pieces.push_back(id);
  space.selection.add(pieces);
}

void toggle_layer(Workspace& space, bool Layer::* flag) {
  Layer layer = space.properties().layers[space.pen_layer];
  layer.*flag = !(layer.*flag);
  change_layer(space, space.pen_layer, layer);
}

}  // namespace

void start_on_a4(const Call& call) {
  call.editor.files.start(Drawing({.unit = Unit::mm, .page = Page{{0, 0}, {297, 210}}}),
                          "Untitled");
}

void offer_recovery(const Call& call) {
  if (!call.editor.recovery.offer()) call.space.notice = "No unsaved work has been left behind";
}

void copy(const Call& call) {
  call.editor.host.set_clipboard(selection_as_svg(call.space));
  call.space.notice = "Copied " + format_count(call.space.selection.size(), "line");
}

void cut(const Call& call) {
  call.editor.host.set_clipboard(selection_as_svg(call.space));
  call.space.submit(delete_segments(call.space.drawing(), call.space.selection.ids(), "Cut"));
}

void delete_selection(const Call& call) {
  call.space.submit(delete_segments(call.space.drawing(), call.space.selection.ids(), "Delete"));
}

void invert_selection(const Call& call) {
  std::vector<SegmentId> ids = call.space.editable_ids();
  std::erase_if(ids, [&](SegmentId id) { return call.space.selection.contains(id); });
  call.space.selection.set(ids);
}

// A width that has been through a transform differs in its last bits, which a float does not hold.
void select_same_thickness(const Call& call) {
  select_same(call.space, [](const Segment& line) { return static_cast<float>(line.style.width); });
}

void select_same_color(const Call& call) {
  select_same(call.space,
              [](const Segment& line) { return std::bit_cast<std::uint32_t>(line.style.color); });
}

void select_same_layer(const Call& call) {
  select_same(call.space, [](const Segment& line) { return line.layer; });
}

void rotate(const Call& call) {
  call.editor.dialogs.prompt = {"Rotate",
                                "Degrees, counter-clockwise. A negative number turns clockwise.",
                                "45", [&space = call.space](const std::string& text) {
                                  const auto degrees = parse_quantity(text);
                                  if (degrees) rotate_selection(space, *degrees);
                                  return degrees.has_value();
                                }};
}

void scale(const Call& call) {
  ask_for_factor(
      call, "Scale", "A factor, such as 2, 1/3 or 150%. The lines keep their thickness.",
      [](Workspace& space, double factor) { scale_selection(space, {factor, factor}, "Scale"); });
}

void multiply_thickness(const Call& call) {
  ask_for_factor(call, "Multiply Thickness",
                 "A factor, such as 2, 1/3 or 150%. The lines keep their differences.",
                 [](Workspace& space, double factor) { multiply_width(space, factor); });
}

void rename_layer(const Call& call) {
  call.editor.dialogs.prompt = {"Rename Layer",
                                "Plotter software often picks the pen by a number at the start.",
                                call.space.properties().layers[call.space.pen_layer].name,
                                [&space = call.space](const std::string& text) {
                                  Layer layer = space.properties().layers[space.pen_layer];
                                  layer.name = text;
                                  if (!text.empty()) change_layer(space, space.pen_layer, layer);
                                  return !text.empty();
                                }};
}

void split_at_crossings(const Call& call) {
  submit_cuts(call.space,
              detail::split_at_crossings(call.space.document(), call.space.selection.ids()),
              "Nothing crosses the selection");
}

void trim_ends(const Call& call) {
  submit_cuts(call.space, detail::trim_ends(call.space.document(), call.space.selection.ids()),
              "No selected end reaches past a crossing");
}

void join(const Call& call) {
  Workspace& space = call.space;
  const auto paths = [&] {
    return format_count(paths_of(space.drawing(), space.selection.ids()).size(), "path");
  };
  const bool joined = space.submit(detail::join_paths(space.drawing(), space.selection.ids()));
  space.notice = joined ? "Joined into " + paths()
                        : "No free ends touch on one layer. Check can close small gaps.";
}

void toggle_layer_visible(const Call& call) {
  toggle_layer(call.space, &Layer::visible);
}

void toggle_layer_locked(const Call& call) {
  toggle_layer(call.space, &Layer::locked);
}

void fit(const Call& call) {
  if (call.space.selection.empty()) {
    call.space.fit_everything();
  } else {
    call.space.camera.fit(call.space.summary().bounds, 64);
  }
}

}  // namespace linepick::actions
