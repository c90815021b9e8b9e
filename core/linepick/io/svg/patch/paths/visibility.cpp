#include <linepick/io/svg/patch/paths/visibility.hpp>

#include <linepick/io/svg/patch/markup/element_copies.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/patch/rewrites/unclipping.hpp>
#include <linepick/io/svg/reading/clips.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick::svg {
namespace {

// Whether a gradient or a pattern is measured in user space, and not by the box of what it paints.
bool is_in_user_units(const ElementTree& tree, const Element* server) {
  const Element* const stating = tree.find_in_templates(server, [](const Element& element) {
    return element.find(Attribute::paint_units).has_value();
  });
  return stating != nullptr && (*stating)[Attribute::paint_units] == "userSpaceOnUse";
}

}  // namespace

void StrokeExtent::include(const Drawing& drawing, SegmentId id, const Transform& to_user_space) {
  centre_lines.include(Box::around(to_user_space(drawing[id].a), to_user_space(drawing[id].b)));
  half_width = std::max(half_width, drawing[id].style.width * to_user_space.mean_scale() / 2);
}

void widen_filter(ElementDraft& draft, const StrokeExtent& lines) {
  const ElementContext context = draft.context();
  const Element* const filter = context.style.filter;
  if (filter == nullptr || filter->tag != TagName::filter || lines.centre_lines.empty()) return;
  SourceMarkup& markup = draft.markup();
  Box region = region_of(*filter, lines.centre_lines, markup.contexts().length_basis_of(context));
  const Box ink = lines.centre_lines.grown(lines.half_width);
  if (region.contains(ink.min) && region.contains(ink.max) &&
      std::min(region.size().x, region.size().y) > 0)
    return;

  // The margin leaves room for effects that spread, such as a blur.
  region.include(ink.grown(length(ink.size()) / 10));
  const std::string id = define_copy(markup, *filter, [&](ElementDraft& copy) {
    copy.set(Attribute::filter_units, "userSpaceOnUse");
    using enum Attribute;
    for (const auto& [attribute, value] : {std::pair{x, region.min.x},
                                           {y, region.min.y},
                                           {width, region.size().x},
                                           {height, region.size().y}})
      copy.set(attribute, without_float_noise(value));
  });
  draft.declare(Attribute::filter, url_of(id));
}

bool replace_unpaintable_stroke(ElementDraft& draft, const StrokeExtent& lines) {
  const ComputedStyle style = draft.context().style;
  if (style.stroke.server == nullptr) return false;
  const Point size = lines.centre_lines.size();
  const bool box_has_area = std::min(size.x, size.y) > 1e-9 * length(size);
  if (is_in_user_units(draft.markup().tree(), style.stroke.server) || box_has_area) return false;
  draft.declare(Attribute::stroke,
                hex_of(draft.markup().contexts().styles().color_of(style.stroke, style)));
  return true;
}

void VisibilityGuard::check_run(const PathRun& run, const Element& container,
                                Fragments& fragments) {
  std::span<const SegmentId> ids = plan_.drawing().ids_in(run.positions);
  // A fill that has not moved is meant to be cut by the clips that it was read with.
  const bool stays_put = run.stays && plan_.source().map.parts[run.part].is_clipped() &&
                         plan_.is_whole(run.part) && plan_.motion_of(run.part) == Transform{};
  while (stays_put && !ids.empty() && is_boundary(plan_.drawing(), ids.front()))
    ids = ids.subspan(1);
  const auto& clips = markup_.scope_inside(&container).context.clips;
  bool is_cut = clips && !clips->contain_lines(plan_.drawing(), ids);
  for (const Element* outer = &container; outer->parent != nullptr; outer = outer->parent) {
    const ElementContext& context = markup_.scope_inside(outer).context;
    if (context.has_unsupported_clip) is_cut = is_cut || leaves_box(run, known_visible_box(*outer));
    if (!context.style.filtered) continue;
    const Transform to_user_space = to_user_space_of(*outer);
    for (const SegmentId id : ids)
      filtered_groups_[outer->bytes.begin].include(plan_.drawing(), id, to_user_space);
  }
  if (is_cut) mark_as_unclipped(fragments);
  has_marked_fragments_ = has_marked_fragments_ || is_cut;
}

void VisibilityGuard::note_change_in(const Element& container) {
  for (const Element* outer = &container; outer->parent != nullptr; outer = outer->parent) {
    if (markup_.scope_inside(outer).context.style.filtered)
      filtered_groups_.try_emplace(outer->bytes.begin);
  }
}

Transform VisibilityGuard::to_user_space_of(const Element& group) {
  return FileCoordinateMapper(markup_.scope_inside(&group).context.transform).from_drawing();
}

void VisibilityGuard::finish() {
  const bool patches_layers = !have_same_layers(plan_.drawing(), plan_.source().drawing);
  for (auto& [begin, lines] : filtered_groups_) {
    const Element& group = markup_.element_at(begin);
    // A layer's start tag cannot be patched both here and by `patch_layers`.
    const Element* const filter = markup_.scope_inside(&group).context.style.filter;
    if (filter == nullptr) continue;
    const bool is_a_patched_layer =
        patches_layers &&
        std::ranges::count(plan_.source().map.layers, begin, &LayerLocation::begin) > 0;
    if (is_a_patched_layer) continue;

    // `lines` has only what was rewritten, so the group's other lines are added.
    const Transform to_user_space = to_user_space_of(group);
    for (const PartIndex part : markup_.parts_in(group)) {
      const IndexRange ids = plan_.is_untouched(part) ? plan_.source().ids_of(part) : IndexRange{};
      for (auto id = static_cast<SegmentId>(ids.first); id < ids.last; ++id) {
        if (plan_.drawing().contains(id)) lines.include(plan_.drawing(), id, to_user_space);
      }
    }
    ElementDraft draft(markup_, group);
    widen_filter(draft, lines);
    draft.patch(markup_.patches());
  }
}

// Returns whether a line of the run is outside the box, and is new or was inside it before.
bool VisibilityGuard::leaves_box(const PathRun& run, const Box& visible_box) const {
  const auto is_inside = [&](const Segment& line) {
    return visible_box.contains(line.a) && visible_box.contains(line.b);
  };
  const Drawing& original = plan_.source().drawing;
  return std::ranges::any_of(plan_.drawing().ids_in(run.positions), [&](SegmentId id) {
    return !is_inside(plan_.drawing()[id]) && (!original.contains(id) || is_inside(original[id]));
  });
}

// The area of an unsupported clip is unknown. The box of the group's original lines is the best
// guess.
const Box& VisibilityGuard::known_visible_box(const Element& group) {
  const auto [known, is_new] = visible_boxes_.try_emplace(&group);
  Box& visible_box = known->second;
  if (!is_new) return visible_box;

  const Source& source = plan_.source();
  for (const PartIndex part : markup_.parts_in(group)) {
    const auto [first, last] = source.ids_of(part);
    for (auto id = static_cast<SegmentId>(first); id < last; ++id)
      visible_box.include(ink_bounds(source.drawing[id]));
  }
  return visible_box;
}

}  // namespace linepick::svg
