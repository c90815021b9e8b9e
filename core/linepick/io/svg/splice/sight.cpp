#include <linepick/io/svg/splice/sight.hpp>

#include <linepick/io/svg/splice/draft.hpp>
#include <linepick/io/svg/splice/unclipping.hpp>

namespace linepick::svg {

void Sight::watch(const detail::Run& run, const Element& container, Rows& rows) {
  const auto& clips = markup_.site_in(&container).context.clips;
  if (clips && !clips->hold(plan_.drawing(), plan_.drawing().ids_in(run.lines))) {
    mark_as_unclipped(rows);
    has_marked_rows_ = true;
  }
  bool is_clipped = false;
  for (const Element* outer = &container; outer->parent != nullptr; outer = outer->parent) {
    if (outer->tag == Tag::svg) open_up(run, *outer);
    const Context& context = markup_.site_in(outer).context;
    if (context.has_an_unread_clip || context.style.masked || context.style.filtered)
      is_clipped = is_clipped || has_left(run, window_of(*outer));
  }
  if (is_clipped) ++clipped_;
}

void Sight::report(LossReport& losses) const {
  if (clipped_ == 0) return;
  losses.add_notice(
      fmt::format("Shapes that their group's clip, mask or filter may now cut off in other "
                  "programs, unless they are moved to a new layer: {}",
                  clipped_));
}

bool Sight::has_left(const detail::Run& run, const Box& window) const {
  const auto is_inside = [&](const Segment& line) {
    return window.contains(line.a) && window.contains(line.b);
  };
  const Drawing& was = plan_.source().drawing;
  return std::ranges::any_of(plan_.drawing().ids_in(run.lines), [&](SegmentId id) {
    return !is_inside(plan_.drawing()[id]) && (!was.contains(id) || is_inside(was[id]));
  });
}

void Sight::open_up(const detail::Run& run, const Element& viewport) {
  Context context = markup_.site_in(viewport.parent).context;
  markup_.contexts().enter(viewport, context);
  if (context.style.overflows || opened_.contains(&viewport) ||
      !has_left(run, markup_.contexts().enter_viewport(viewport, nullptr, context)))
    return;
  opened_.insert(&viewport);
  Draft draft(markup_, viewport);
  draft.declare(Attribute::overflow, "visible");
  draft.patch(markup_.patches());
}

// It is only known where the group had lines.
const Box& Sight::window_of(const Element& group) {
  const auto [known, is_new] = windows_.try_emplace(&group);
  Box& window = known->second;
  if (!is_new) return window;

  const Source& source = plan_.source();
  const auto first_id_from = [&](std::size_t offset) {
    const auto part = std::ranges::lower_bound(source.map.parts, offset, {}, &detail::Part::begin);
    return part != source.map.parts.end() ? part->first() : source.drawing.id_limit();
  };
  const SegmentId limit = first_id_from(group.bytes.end);
  for (SegmentId id = first_id_from(group.bytes.begin); id < limit; ++id)
    window.include(ink_bounds(source.drawing[id]));
  return window;
}

}  // namespace linepick::svg
