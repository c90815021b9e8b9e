#include <linepick/io/svg/splice/unlinking.hpp>

#include <linepick/io/svg/shapes.hpp>
#include <linepick/io/svg/splice/draft.hpp>

namespace linepick::svg {
namespace {

using Kind = detail::Part::Kind;

class PatchFinder {
 public:
  explicit PatchFinder(Markup& markup)
      : markup_(markup), patched_(markup.patches().patched_ranges()) {}

  bool shows_a_patch(const Element& use) {
    const Element* const target = markup_.tree().target_of(use[Attribute::href]);
    if (target == nullptr) return false;
    if (const auto [known, is_new] = answers_.try_emplace(target, false); !is_new)
      return known->second;
    return answers_[target] =
               is_patched(target->bytes) ||
               std::ranges::any_of(markup_.subtree(*target), [this](const Element& inner) {
                 return inner.tag == Tag::use && shows_a_patch(inner);
               });
  }

 private:
  bool is_patched(ByteRange range) const {
    const auto next = std::ranges::upper_bound(patched_, range.begin, {}, &ByteRange::end);
    return next != patched_.end() && next->begin < range.end;
  }

  const Markup& markup_;
  std::vector<ByteRange> patched_;
  std::unordered_map<const Element*, bool> answers_;
};

// With no ids, which must stay the original's.
std::string copy_of(Markup& markup, const Element& target, const Element& use) {
  detail::PatchedText copy(markup.text());
  for (const Element& element : markup.subtree(target)) {
    Draft draft(markup, element);
    draft.forget_id();
    draft.remove(Attribute::group_mode);
    const bool is_a_viewport =
        &element == &target && (element.tag == Tag::symbol || element.tag == Tag::svg);
    for (const Attribute side : {Attribute::width, Attribute::height}) {
      if (is_a_viewport && use.find(side)) draft.set(side, use[side]);
    }
    if (is_a_viewport && element.tag == Tag::symbol) {
      if (draft.declared(Attribute::display)) draft.declare(Attribute::display, "inline");
      draft.rename(Tag::svg);
      copy.replace({markup.text().rfind('<', element.bytes.end - 1), element.bytes.end},
                   draft.end_tag());
    }
    draft.patch(copy);
  }
  return copy.text_of(target.bytes);
}

Rows group_for(Markup& markup, const Element& use) {
  Draft group(markup, use);
  Rows rows{copy_of(markup, *markup.tree().target_of(use[Attribute::href]), use)};
  // As a group of its own, the shift is multiplied in at the same step, and rounds the same.
  const Point shift =
      Measure(use, markup.contexts().rulers_of(group.context())).point(Attribute::x, Attribute::y);
  if (shift != Point{}) {
    Draft shifted(markup, Tag::g, markup.site_in(use.parent));
    shifted.set(Attribute::transform, fmt::format("translate({},{})", shift.x, shift.y));
    if (const auto clip = group.declared(Attribute::clip_path)) {
      shifted.declare(Attribute::clip_path, *clip);
      group.drop_clip();
    }
    rows = shifted.around(rows);
  }
  using enum Attribute;
  for (const Attribute attribute : {x, y, width, height, href}) group.remove(attribute);
  group.rename(Tag::g);
  group.set(own_group, "unlinked");
  return group.around(rows);
}

}  // namespace

std::vector<PartIndex> edited_uses(const detail::Plan& plan) {
  std::vector<PartIndex> uses;
  for (const auto& [part, place] : plan.places()) {
    if (plan.source().map.parts[part].kind() != Kind::reference || plan.is_untouched(part) ||
        plan.is_gone(part))
      continue;
    const auto motion = plan.is_whole(part) ? plan.motion_of(part) : std::nullopt;
    const auto scales_along = [&](detail::FullStyle& look) { look.scale(motion->mean_scale()); };
    if (!motion || plan.source().map.parts[part].is_cropped() ||
        !plan.keeps_its_styles(part, scales_along))
      uses.push_back(part);
  }
  return uses;
}

std::vector<PartIndex> uses_of_what_is_patched(Markup& markup, const detail::Plan& plan) {
  std::vector<PartIndex> uses;
  std::optional<PatchFinder> finder;
  for (PartIndex part = 0; part < plan.source().map.parts.size(); ++part) {
    if (plan.source().map.parts[part].kind() != Kind::reference || plan.is_gone(part)) continue;
    if (!finder) finder.emplace(markup);
    if (finder->shows_a_patch(markup.element_of(part))) uses.push_back(part);
  }
  return uses;
}

std::string unlinked(const Source& source, std::span<const PartIndex> uses) {
  Markup markup(source, [](PartIndex) { return true; });
  for (const PartIndex part : uses) {
    const Element& use = markup.element_of(part);
    markup.replace(use, group_for(markup, use));
  }
  return markup.bytes();
}

}  // namespace linepick::svg
