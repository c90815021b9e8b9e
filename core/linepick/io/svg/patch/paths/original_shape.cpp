#include <linepick/io/svg/patch/paths/original_shape.hpp>

#include <ranges>

#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/writing/markers.hpp>
#include <linepick/model/objects/frames.hpp>

namespace linepick::svg {
namespace {

// An earlier save may have replaced a shape with a group of several. Such a group is represented by
// its first shape, which has the attributes of the one that was replaced.
const Element* first_shape_in(const Element* element) {
  if (element->tag != TagName::g) return element;
  for (const Element& child : element->children()) {
    if (const Element* const found = first_shape_in(&child); is_shape(found->tag)) return found;
  }
  return element;
}

// Removes the references to markers that linepick itself wrote, and keeps those to any others.
void drop_our_markers(ElementDraft& draft) {
  constexpr std::string_view opening = "url(#";
  for (const Attribute marker : {Attribute::marker_start, Attribute::marker_end}) {
    const std::string value = draft.declared(marker).value_or("");
    if (!value.starts_with(opening) ||
        !is_our_marker(value.substr(opening.size(), value.size() - opening.size() - 1)))
      continue;
    draft[marker] == value ? draft.remove(marker) : draft.declare(marker, "none");
  }
}

// The file's own text is preferred, because it has the line breaks that reading turns into spaces.
std::string_view path_data_as_written(const SourceMarkup& markup, const Element& path) {
  const std::string_view text = markup.text().substr(path.bytes.begin);
  const StartTag tag(text);
  const auto raw = tag.find("d");
  if (!raw || raw->find('&') != std::string_view::npos) return path[Attribute::d];
  return text.substr(static_cast<std::size_t>(raw->data() - tag.text().data()), raw->size());
}

// A shape that a clip hid in part can keep its hidden geometry only while the clip still cuts it in
// the same place, and it is read in the same way. Otherwise its lines become just those that
// showed.
bool can_stay_clipped(SourceMarkup& markup, const SavePlan& plan, OriginalShape& original,
                      PartIndex part) {
  const bool is_in_a_clipped_group =
      markup.scope_inside(markup.element_of(part).parent).context.clips != nullptr;
  const bool stays_put = original.motion == Transform{} && plan.stays(part);
  if (!original.motion || (is_in_a_clipped_group && !stays_put) ||
      original.draft.shape_style().detail.dashes)
    return false;
  return std::ranges::all_of(plan.lines_of(part), [&](const auto& id_and_line) {
    const auto& [id, before] = id_and_line;
    const LineView now(plan.drawing(), id);
    // Each visible piece of a dashed shape has its own dash offset, so they cannot stay one
    // element.
    return !now.stroke.dashes && now.is_a_boundary == before.is_a_boundary &&
           now.object.has_stroke == before.object.has_stroke &&
           now.object.fill.has_value() == before.object.fill.has_value();
  });
}

}  // namespace

OriginalShape read_original(SourceMarkup& markup, const SavePlan& plan, PartIndex part) {
  const Element& element = markup.element_of(part);
  if (element.tag != TagName::use &&
      content_of(plan.source().drawing, plan.source().map.parts[part].first()) != nullptr)
    return {ElementDraft(markup, element)};
  const Element& shape = *first_shape_in(&element);
  if (shape.tag == TagName::g) throw Error("a group of linepick's own has no shape left in it");
  OriginalShape original{ElementDraft(markup, shape), &shape == &element};
  // A taper's fill is really its stroke, and its path data is an outline and not its lines.
  const bool is_a_taper = !original.draft.shape_style().stroked && read_taper(shape);
  if (is_a_taper) original.has_exact_geometry = false;
  original.draft.remove(Attribute::linepick_taper);
  original.draft.remove(Attribute::linepick_edge);
  if (original.has_exact_geometry && plan.is_whole(part)) original.motion = plan.motion_of(part);
  if (!original.has_exact_geometry) {
    // Only the group's last shape still has the marker for the end of the path.
    ElementDraft last(markup, markup.subtree(element).back());
    if (const auto marker = last.declared(Attribute::marker_end))
      original.draft.declare(Attribute::marker_end, *marker);
    drop_our_markers(original.draft);
  }

  original.is_fill_only = original.has_exact_geometry && !original.draft.shape_style().stroked;
  original.is_clipped = plan.source().map.parts[part].is_clipped();
  if (original.is_clipped && !can_stay_clipped(markup, plan, original, part))
    original.motion.reset();

  const bool has_a_boundary =
      is_boundary(plan.source().drawing, plan.source().map.parts[part].first());
  if ((has_a_boundary || (original.has_exact_geometry && !original.is_clipped)) &&
      shape.tag == TagName::path && !exact_path_data(shape))
    original.subpaths = {plan, part, path_data_as_written(markup, shape)};
  return original;
}

}  // namespace linepick::svg
