#include <linepick/io/svg/patch/paths/original_shape.hpp>

#include <ranges>

#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/writing/markers.hpp>

namespace linepick::svg {
namespace {

// A group of ours goes by the first shape in it, which is the one that it was made from.
const Element* leading_shape(const Element* element) {
  if (element->tag != Tag::g) return element;
  for (const Element& child : element->children()) {
    if (const Element* const found = leading_shape(&child); is_shape(found->tag)) return found;
  }
  return element;
}

void drop_our_markers(Draft& draft) {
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
std::string_view path_data_as_written(const Markup& markup, const Element& path) {
  const std::string_view text = markup.text().substr(path.bytes.begin);
  const StartTag tag(text);
  const auto raw = tag.find("d");
  if (!raw || raw->find('&') != std::string_view::npos) return path[Attribute::d];
  return text.substr(static_cast<std::size_t>(raw->data() - tag.text().data()), raw->size());
}

// It keeps what is hidden of it only while its clips go on cutting it in the same place. Otherwise
// it becomes the lines that showed, and its fill stays as it was.
void allow_for_clip(Markup& markup, const SavePlan& plan, Donor& donor, PartIndex part) {
  donor.is_cropped = true;
  donor.has_fill =
      donor.draft.look().filled && plan.source().map.parts[part].kind() != SourcePart::Kind::plain;
  const bool is_in_a_clipped_group =
      markup.site_in(markup.element_of(part).parent).context.clips != nullptr;
  const bool stays_put = donor.motion == Transform{} && plan.stays(part);
  // Each piece of a dashed shape starts at its own place in the pattern.
  const IndexRange ids = plan.source().ids_of(part);
  const bool is_dashed =
      std::ranges::any_of(std::views::iota(ids.first, ids.last), [&](std::size_t id) {
        return plan.drawing().contains(static_cast<SegmentId>(id)) &&
               detail_of(plan.drawing(), static_cast<SegmentId>(id)).dashes;
      });
  if (donor.is_only_a_fill || is_dashed || donor.draft.look().detail.dashes ||
      (is_in_a_clipped_group && !stays_put))
    donor.motion.reset();
  donor.leaves_its_fill =
      donor.has_fill && !donor.motion && (!plan.is_gone(part) || donor.leaves_its_fill);
}

}  // namespace

Donor read_original(Markup& markup, const SavePlan& plan, const Fills& fills, PartIndex part) {
  const Element& element = markup.element_of(part);
  const Element& shape = *leading_shape(&element);
  if (shape.tag == Tag::g) throw Error("a group of linepick's own has no shape left in it");
  Donor donor{Draft(markup, shape), &shape == &element};
  // Its fill is no fill, and its path data are not its lines.
  const bool is_a_taper = !donor.draft.look().stroked && taper_of(shape);
  if (is_a_taper) donor.is_the_part = false;
  donor.draft.remove(Attribute::own_taper);
  donor.is_an_edge = donor.draft.find(Attribute::own_edge).has_value();
  donor.draft.remove(Attribute::own_edge);
  if (donor.is_the_part && plan.is_whole(part)) donor.motion = plan.motion_of(part);
  if (!donor.is_the_part) drop_our_markers(donor.draft);

  const Look look = donor.draft.look();
  const auto [first, last] = plan.source().ids_of(part);
  const auto is_in_a_path = [&](std::size_t id) {
    return plan.source().drawing[static_cast<SegmentId>(id)].path != 0;
  };
  donor.has_fill = is_a_filled_shape(element) ||
                   (is_shape(shape.tag) && look.filled && !is_a_taper &&
                    std::ranges::any_of(std::views::iota(first, last), is_in_a_path));
  donor.leaves_its_fill = donor.has_fill && fills.stays_behind(part);
  donor.is_only_a_fill = donor.is_the_part && !look.stroked;
  if (plan.source().map.parts[part].is_cropped()) allow_for_clip(markup, plan, donor, part);
  if (donor.has_fill && fills.is_cut_by_a_crop(part)) {
    donor.has_fill = donor.leaves_its_fill = donor.is_only_a_fill = false;
    donor.motion.reset();
    donor.loses_fill_to_crop = true;
  }
  if (donor.is_the_part && !donor.is_cropped && shape.tag == Tag::path && !exact_path_data(shape))
    donor.subpaths = {plan, part, path_data_as_written(markup, shape)};
  return donor;
}

}  // namespace linepick::svg
