#include <linepick/edit/copying.hpp>

#include <linepick/editor/quantity.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/svg/svg.hpp>

namespace linepick {
namespace {

// `change` makes each copy what it is to be, layer included.
template <class Change>
Edit copies_of(const Drawing& source, std::span<const SegmentId> ids, const Drawing& target,
               std::string name, Change change) {
  PathEdit edit(target, std::move(name));
  for (Chain& chain : chains_of(source, ids)) {
    for (Piece& piece : chain) piece = {no_segment, change(piece.segment)};
    const LayerId layer = chain.front().segment.layer;
    edit.put_on_top(layer, std::move(chain));
  }
  return std::move(edit).finish();
}

bool submit_and_select(Workspace& space, Edit edit) {
  const std::vector<SegmentId> ids = edit.ids;
  if (!space.submit(std::move(edit))) return false;
  space.selection.set(ids);
  return true;
}

std::optional<ReadResult> read_or_nothing(std::string_view text) {
  try {
    return read_svg(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::string selection_as_svg(const Workspace& space) {
  Drawing copy({.unit = space.properties().unit, .y_up = space.properties().y_up});
  Edit edit = copies_of(space.drawing(), space.selection.ids(), copy, "", [](Segment segment) {
    segment.layer = 0;
    return segment;
  });
  copy.exchange(edit);
  return write_text(copy, write_svg_for_pasting);
}

void paste_svg(Workspace& space, std::string_view text) {
  if (!space.pen_layer_is_editable()) return;
  const auto read = read_or_nothing(text);
  if (!read || read->drawing.visible_ids().empty()) {
    space.notice = "The clipboard holds no lines that can be read as SVG";
    return;
  }

  const Properties& from = read->drawing.properties();
  const Properties& to = space.properties();
  const double scale =
      from.unit == Unit::none || to.unit == Unit::none ? 1 : convert(1, from.unit, to.unit);
  Transform transform = Transform::scaling(scale, from.y_up == to.y_up ? scale : -scale);
  const Box bounds = visible_bounds(read->drawing);
  if (Box::around(transform(bounds.min), transform(bounds.max))
          .overlap(space.camera.view())
          .empty()) {
    transform.origin = space.camera.centre - transform(bounds.centre());
  }

  const auto place = [&](Segment segment) {
    segment.a = transform(segment.a);
    segment.b = transform(segment.b);
    segment.style.width *= scale;
    segment.layer = space.pen_layer;
    return segment;
  };
  if (!submit_and_select(space, copies_of(read->drawing, read->drawing.visible_ids(),
                                          space.drawing(), "Paste", place)))
    return;
  space.notice = "Pasted " + format_count(space.selection.size(), "line");
  for (const auto severity : {detail::Severity::left_out, detail::Severity::approximated}) {
    for (const std::string& loss : sentences_of(read->losses, severity, from.unit))
      space.notice += ". " + loss;
  }
}

void duplicate_selection(Workspace& space) {
  const UniformChange aside{space.camera.flipped({1, 1}) * round_step(8 / space.camera.zoom)};
  submit_and_select(space, copies_of(space.drawing(), space.selection.ids(), space.drawing(),
                                     "Duplicate", aside));
}

}  // namespace linepick
