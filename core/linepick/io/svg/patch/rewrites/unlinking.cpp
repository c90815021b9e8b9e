#include <linepick/io/svg/patch/rewrites/unlinking.hpp>

#include <set>

#include <fmt/core.h>

#include <linepick/io/svg/patch/markup/element_copies.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::svg {
namespace {

// Tells whether a `use` shows any patched text, directly or through other `use` elements.
class PatchFinder {
 public:
  explicit PatchFinder(SourceMarkup& markup)
      : markup_(markup), patched_(markup.patches().patched_ranges()) {}

  bool shows_a_patch(const Element& use) {
    const Element* const target = markup_.tree().target_of(use[Attribute::href]);
    if (target == nullptr) return false;
    // The entry is made before the recursion, which stops a cycle of references.
    if (const auto [known, is_new] = answers_.try_emplace(target, false); !is_new)
      return known->second;
    return answers_[target] =
               is_patched(target->bytes) ||
               std::ranges::any_of(markup_.subtree(*target), [this](const Element& inner) {
                 return inner.tag == TagName::use && shows_a_patch(inner);
               });
  }

  bool is_patched(ByteRange range) const {
    const auto next = std::ranges::upper_bound(patched_, range.begin, {}, &ByteRange::end);
    return next != patched_.end() && next->begin < range.end;
  }

 private:
  const SourceMarkup& markup_;
  std::vector<ByteRange> patched_;
  std::unordered_map<const Element*, bool> answers_;
};

// A symbol becomes an `svg` of the size that the `use` gave it.
void turn_into_viewport(ElementDraft& copy, const Element& use) {
  if (copy.tag() != TagName::symbol && copy.tag() != TagName::svg) return;
  for (const Attribute side : {Attribute::width, Attribute::height}) {
    if (use.find(side)) copy.set(side, use[side]);
  }
  if (copy.tag() == TagName::symbol && copy.declared(Attribute::display))
    copy.declare(Attribute::display, "inline");
  copy.rename(TagName::svg);
}

// Returns the group that replaces a `use`, with a copy of its target inside. The `x` and `y` of a
// `use` move its clip and mask too, so those go on the group that makes that shift.
Fragments build_unlinked_group(SourceMarkup& markup, const Element& use) {
  using enum Attribute;
  ElementDraft group(markup, use);
  const Point shift =
      translation_of_use(use, markup.contexts().length_basis_of(group.context())).origin;
  std::vector<std::pair<Attribute, std::string>> clips;
  for (const Attribute property : {clip_path, mask}) {
    if (const auto value = group.declared(property); value && shift != Point{})
      clips.emplace_back(property, *value);
  }
  if (!clips.empty()) group.drop_clip();
  group.rename(TagName::g);
  for (const Attribute attribute : {x, y, width, height, href}) group.remove(attribute);
  group.set(linepick_group, group_role::unlinked);

  const auto copy_in = [&](const ParentScope& scope) {
    return Fragments{copy_of(markup, *markup.tree().target_of(use[href]), scope,
                             [&](ElementDraft& copy) { turn_into_viewport(copy, use); })};
  };
  const ParentScope inside = group.inside();
  if (shift == Point{}) return group.wrap(copy_in(inside));

  // The shift gets a group of its own, so that the transforms are multiplied in the same order as
  // for the `use`, and round the same.
  ElementDraft shifted(markup, TagName::g, inside);
  shifted.set(transform, fmt::format("translate({},{})", shift.x, shift.y));
  for (const auto& [property, value] : clips) shifted.set(property, value);
  shifted.cancel_matching_rules();
  return group.wrap(shifted.wrap(copy_in(shifted.inside())));
}

bool is_an_unlinked_group(const Element& element) {
  return element.tag == TagName::g && element[Attribute::linepick_group] == group_role::unlinked;
}

void move_element(SourceMarkup& markup, const Element& element, const Transform& motion) {
  ElementDraft draft(markup, element);
  draft.set_transform(motion * draft.context().transform);
  draft.patch(markup.patches());
}

// Moves the content that draws nothing of the drawing. An unlinked copy inside this one
// is skipped if it has lines, since it moves with those.
void move_loose_content(SourceMarkup& markup, const Element& container, const Transform& motion) {
  for (const Element& child : container.children()) {
    const bool has_lines = !markup.parts_in(child).empty();
    if (is_container(child.tag) && markup.part_holding(child) == nullptr &&
        !(has_lines && is_an_unlinked_group(child))) {
      move_loose_content(markup, child, motion);
    } else if (may_draw(child.tag) && !is_shape(child.tag) && !has_lines) {
      move_element(markup, child, motion);
    }
  }
}

std::optional<PartIndex> part_holding(const SourceMarkup& markup, const SavePlan& plan,
                                      const Element& shape) {
  const SourcePart* const holding = markup.part_holding(shape);
  if (holding == nullptr) return std::nullopt;
  return static_cast<PartIndex>(holding - plan.source().map.parts.data());
}

}  // namespace

std::vector<PartIndex> find_edited_uses(const SavePlan& plan) {
  std::vector<PartIndex> uses;
  for (const auto& [part, place] : plan.affected_parts()) {
    if (plan.source().map.parts[part].kind() != SourcePart::Kind::reference ||
        plan.is_untouched(part) || (plan.is_gone(part) && !plan.leaves_unpainted_items(part)))
      continue;
    const auto motion = plan.is_whole(part) ? plan.motion_of(part) : std::nullopt;
    // A transform on the `use` scales its widths and dashes too.
    const auto scales_along = [&](FullStyle& full_style) {
      full_style.scale(motion->mean_scale());
    };
    if (!motion || plan.source().map.parts[part].is_clipped() ||
        !plan.keeps_its_styles(part, scales_along))
      uses.push_back(part);
  }
  return uses;
}

std::vector<PartIndex> find_uses_of_patched_elements(SourceMarkup& markup, const SavePlan& plan) {
  std::vector<PartIndex> uses;
  std::optional<PatchFinder> finder;
  for (PartIndex part = 0; part < plan.source().map.parts.size(); ++part) {
    if (plan.source().map.parts[part].kind() != SourcePart::Kind::reference || plan.is_gone(part))
      continue;
    if (!finder) finder.emplace(markup);
    if (finder->shows_a_patch(markup.element_of(part))) uses.push_back(part);
  }
  return uses;
}

bool keeps_its_outline(const SourceMarkup& markup, const SavePlan& plan, const Element& shape) {
  const std::optional<PartIndex> part = part_holding(markup, plan, shape);
  // One that is deleted is kept as a definition.
  return !part || plan.is_untouched(*part) || plan.is_gone(*part) ||
         (plan.stays(*part) && plan.is_whole(*part) && plan.motion_of(*part) == Transform{});
}

void redirect_other_uses(SourceMarkup& markup, const SavePlan& plan) {
  std::optional<PatchFinder> finder;
  std::map<const Element*, std::string> copies;
  std::set<const Element*> kept;
  for (const Element& use : markup.tree().elements()) {
    const bool is_a_text_path = use.tag == TagName::text_path;
    if (use.tag != TagName::use && !is_a_text_path) continue;
    const Element* const target = markup.tree().target_of(use[Attribute::href]);
    const auto part =
        is_a_text_path && target != nullptr ? part_holding(markup, plan, *target) : std::nullopt;
    if (part && plan.is_gone(*part) && kept.insert(target).second)
      markup.define(ElementDraft(markup, *target).text());
    if (target == nullptr || (is_a_text_path ? keeps_its_outline(markup, plan, *target)
                                             : markup.part_holding(use) != nullptr))
      continue;
    if (!finder) finder.emplace(markup);
    if (!finder->is_patched(target->bytes) || finder->is_patched(use.bytes)) continue;

    if (!copies.contains(target)) copies[target] = define_copy(markup, *target, {});
    ElementDraft draft(markup, use);
    draft.set_address('#' + copies[target]);
    draft.patch(markup.patches());
  }
}

void move_unpainted_items(SourceMarkup& markup, const SavePlan& plan, const Transform& old_root) {
  if (plan.source().map.items.empty()) return;
  // The root may have a new scale, which has moved everything already.
  const Transform overall = plan.drawing().setup().overall_motion * old_root *
                            FileCoordinateMapper(markup.root().to_drawing).from_drawing();
  const LineComparer near(1e-12, 1);
  if (!near(overall({1, 0}), {1, 0}) || !near(overall({0, 1}), {0, 1}) || !near(overall({}), {})) {
    for (const std::size_t offset :
         offsets_of_loose_items(plan.source(), plan.drawing(), plan.layer_origins())) {
      const Element& element = markup.element_at(offset);
      if (!markup.is_from_an_entity(element)) move_element(markup, element, overall);
    }
  }

  for (const Element& group : markup.tree().elements()) {
    if (!is_an_unlinked_group(group)) continue;
    const auto parts = markup.parts_in(group);
    if (std::ranges::all_of(parts, [&](PartIndex part) { return plan.is_untouched(part); }))
      continue;
    if (const Transform motion = plan.overall_motion_of(parts.front(), parts.back() + 1);
        motion != Transform{})
      move_loose_content(markup, group, motion);
  }
}

std::string unlink_uses(const Source& source, std::span<const PartIndex> uses) {
  SourceMarkup markup(source);
  for (const PartIndex part : uses) {
    const Element& use = markup.element_of(part);
    markup.replace(use, build_unlinked_group(markup, use));
  }
  return markup.bytes();
}

}  // namespace linepick::svg
