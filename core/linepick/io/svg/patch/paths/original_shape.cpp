#include <linepick/io/svg/patch/paths/original_shape.hpp>

#include <ranges>

#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/writing/markers.hpp>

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

// Adjusts for a shape that a clip hid in part. It can keep its hidden geometry only while the clip
// still cuts it in the same place. Otherwise it becomes just the lines that showed, and its fill
// stays behind.
void allow_for_clip(SourceMarkup& markup, const SavePlan& plan, OriginalShape& original,
                    PartIndex part) {
  original.is_clipped = true;
  original.has_fill = original.draft.shape_style().filled &&
                      plan.source().map.parts[part].kind() != SourcePart::Kind::stroke_only;
  const bool is_in_a_clipped_group =
      markup.scope_inside(markup.element_of(part).parent).context.clips != nullptr;
  const bool stays_put = original.motion == Transform{} && plan.stays(part);
  // Each visible piece of a dashed shape has its own dash offset, so they cannot stay one element.
  const IndexRange ids = plan.source().ids_of(part);
  const bool is_dashed =
      std::ranges::any_of(std::views::iota(ids.first, ids.last), [&](std::size_t id) {
        return plan.drawing().contains(static_cast<SegmentId>(id)) &&
               detail_of(plan.drawing(), static_cast<SegmentId>(id)).dashes;
      });
  if (original.is_fill_only || is_dashed || original.draft.shape_style().detail.dashes ||
      (is_in_a_clipped_group && !stays_put))
    original.motion.reset();
  original.leaves_its_fill =
      original.has_fill && !original.motion && (!plan.is_gone(part) || original.leaves_its_fill);
}

}  // namespace

OriginalShape read_original(SourceMarkup& markup, const SavePlan& plan, const FillTracker& fills,
                            PartIndex part, bool is_cut_open) {
  const Element& element = markup.element_of(part);
  const Element& shape = *first_shape_in(&element);
  if (shape.tag == TagName::g) throw Error("a group of linepick's own has no shape left in it");
  OriginalShape original{ElementDraft(markup, shape), &shape == &element};
  // A taper's fill is really its stroke, and its path data is an outline and not its lines.
  const bool is_a_taper = !original.draft.shape_style().stroked && read_taper(shape);
  if (is_a_taper) original.has_exact_geometry = false;
  original.draft.remove(Attribute::linepick_taper);
  original.is_an_edge = original.draft.find(Attribute::linepick_edge).has_value();
  original.draft.remove(Attribute::linepick_edge);
  if (original.has_exact_geometry && plan.is_whole(part)) original.motion = plan.motion_of(part);
  if (!original.has_exact_geometry) drop_our_markers(original.draft);

  const ShapeStyle style = original.draft.shape_style();
  const auto [first, last] = plan.source().ids_of(part);
  // A lone segment, whose `path` is 0, encloses no area for a fill.
  const auto is_in_a_path = [&](std::size_t id) {
    return plan.source().drawing[static_cast<SegmentId>(id)].path != 0;
  };
  original.has_fill = is_a_filled_shape(element) ||
                      (is_shape(shape.tag) && style.filled && !is_a_taper &&
                       std::ranges::any_of(std::views::iota(first, last), is_in_a_path));
  original.leaves_its_fill = original.has_fill && fills.stays_behind(part);
  original.is_fill_only = original.has_exact_geometry && !style.stroked;
  if (plan.source().map.parts[part].is_clipped()) allow_for_clip(markup, plan, original, part);
  if (original.has_fill && is_cut_open) {
    original.has_fill = original.leaves_its_fill = original.is_fill_only = false;
    original.motion.reset();
    original.loses_fill_to_crop = true;
  }
  if (original.has_exact_geometry && !original.is_clipped && shape.tag == TagName::path &&
      !exact_path_data(shape))
    original.subpaths = {plan, part, path_data_as_written(markup, shape)};
  return original;
}

}  // namespace linepick::svg
