#include <linepick/io/svg/clips.hpp>

#include <utility>

#include <linepick/io/svg/shapes.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>

namespace linepick::svg {

Clips::Clips(const Clips* outer, std::span<const std::shared_ptr<const Area>> own) {
  if (outer != nullptr) *this = *outer;
  for (const auto& area : own) {
    areas_.push_back(area);
    regions_.push_back(&*area->region);
  }
}

bool Clips::hold(const Drawing& drawing, std::span<const SegmentId> ids) const {
  std::vector<detail::Span> line;
  return std::ranges::all_of(ids, [&](SegmentId id) {
    line.push_back(detail::span_of(drawing, id));
    return !line.back().ends_at(End::b) ||
           is_all_of_it(kept_parts(std::exchange(line, {}), regions_, detail::Keep::inside));
  });
}

// A clip inherits from where it stands, and not from what refers to it.
ComputedStyle ClipReader::style_of(const Element& element, const Rulers& rulers) {
  return styler_.compute(
      element, element.parent != nullptr ? style_of(*element.parent, rulers) : ComputedStyle{},
      rulers);
}

bool ClipReader::add_areas(const Element* clip, const Transform& user_space, const Rulers& rulers,
                           Unit unit, Areas& areas) {
  constexpr std::size_t longest_chain = 8;  // which is how a clip of itself is stopped
  if (clip == nullptr || clip->tag != Tag::clip || areas.size() == longest_chain ||
      (*clip)[Attribute::clip_units] == "objectBoundingBox")
    return false;
  const ComputedStyle outer = style_of(*clip, rulers);
  auto area = std::make_shared<Clips::Area>(Clips::Area{user_space, {}, {}});
  std::vector<detail::Region::Shape> shapes;
  for (const Element* child = clip->first_child; child != nullptr; child = child->next_sibling) {
    const Element* shape = child;
    ComputedStyle style = styler_.compute(*shape, outer, rulers);
    Transform transform = user_space * outer.transform * style.transform;
    if (child->tag == Tag::use && style.displayed && !style.clipped) {
      shape = tree_.target_of((*child)[Attribute::href]);
      if (shape == nullptr) continue;
      style = styler_.compute(*shape, style, rulers);
      const Point shift = Measure(*child, rulers).point(Attribute::x, Attribute::y);
      transform = transform * Transform::translation(shift) * style.transform;
    }
    if (!style.displayed || !style.visible) continue;
    if (style.clipped || shape->tag == Tag::text) return false;
    if (!is_shape(shape->tag)) continue;
    PlacedOutline& outline = area->outlines.emplace_back(transform, unit);
    draw_shape(*shape, rulers, outline);
    outline.close_all();
    shapes.push_back({outline.spans(), style.clip_rule});
    check_segment_count(edges_ += static_cast<double>(shapes.back().edges.size()));
  }
  clip->reached = true;
  // A frame is drawn along its clip, with numbers that were rounded by themselves.
  area->region.emplace(shapes, 1e-5);
  areas.push_back(std::move(area));
  return !outer.clipped || add_areas(outer.clip, user_space, rulers, unit, areas);
}

std::shared_ptr<const Clips> ClipReader::within(const Clips* outer, const Element* clip,
                                                const Transform& user_space, const Rulers& rulers,
                                                Unit unit) {
  const auto [known, is_new] = last_.try_emplace(clip);
  auto& [its_space, areas] = known->second;
  if (is_new || its_space != user_space) {
    its_space = user_space;
    areas.clear();
    if (!add_areas(clip, user_space, rulers, unit, areas)) areas.clear();
  }
  return areas.empty() ? nullptr : std::make_shared<const Clips>(outer, areas);
}

}  // namespace linepick::svg
