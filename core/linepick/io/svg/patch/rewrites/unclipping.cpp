#include <linepick/io/svg/patch/rewrites/unclipping.hpp>

#include <utility>

#include <fmt/core.h>

#include <linepick/io/svg/patch/markup/element_draft.hpp>

namespace linepick::svg {
namespace {

constexpr std::string_view opening_comment = "<!--linepick:unclipped-->";
constexpr std::string_view closing_comment = "<!--/linepick:unclipped-->";

class ClipLifter {
 public:
  explicit ClipLifter(const Source& source) : markup_(source) {
    const std::string_view text = markup_.text();
    for (std::size_t begin = text.find(opening_comment); begin != std::string_view::npos;) {
      const std::size_t end = text.find(closing_comment, begin);
      if (end == std::string_view::npos) break;
      marked_.push_back({begin, end});
      markup_.patches().replace({begin, begin + opening_comment.size()}, "");
      markup_.patches().replace({end, end + closing_comment.size()}, "");
      begin = text.find(opening_comment, end);
    }
  }

  std::string bytes() && {
    lift(markup_.tree().root(), {});
    return markup_.bytes();
  }

 private:
  // A clip, a mask or a viewport that a group no longer has.
  struct LiftedClip {
    Attribute property;
    std::string value;
    Transform user_space;
    Box viewport{};  // empty unless it is a viewport, which has no `value`
  };

  // Returns a marked range that overlaps the element, or null.
  const ByteRange* marked_at(const Element& element) const {
    const auto next = std::ranges::upper_bound(marked_, element.bytes.begin, {}, &ByteRange::end);
    return next != marked_.end() && next->begin < element.bytes.end ? &*next : nullptr;
  }

  void take_clips_off(const Element& group, std::vector<LiftedClip>& clips) {
    ElementDraft draft(markup_, group);
    ElementContext context = draft.context();
    const Transform user_space = context.transform;
    for (const Attribute property : {Attribute::clip_path, Attribute::mask}) {
      if (const auto value = draft.declared(property); value && value != "none")
        clips.push_back({property, *value, user_space});
    }
    if (context.style.clipped || context.style.masked) draft.drop_clip();
    if (group.tag == TagName::svg && group.parent != nullptr && !context.style.overflows) {
      clips.push_back({Attribute::clip_path, "", user_space,
                       markup_.contexts().enter_viewport(group, nullptr, context)});
      draft.declare(Attribute::overflow, "visible");
    }
    draft.patch(markup_.patches());
  }

  // Returns whether the range has a shape that showed only in part, or not at all.
  bool has_a_cut_shape(ByteRange range) const {
    return std::ranges::any_of(markup_.elements_in(range), [this](const Element& element) {
      const SourcePart* const part = markup_.part_holding(element);
      return (is_shape(element.tag) || element.tag == TagName::use) &&
             (part == nullptr || part->is_clipped());
    });
  }

  std::string define_clip(const Box& box) {
    const std::string id = markup_.new_id("viewport");
    markup_.define(
        fmt::format(R"(<clipPath id="{}"><rect x="{}" y="{}" width="{}" height="{}"/></clipPath>)",
                    id, box.min.x, box.min.y, box.size().x, box.size().y));
    return url_of(id);
  }

  // Descends to the marked elements, taking the clips off each group on the way, and wraps each
  // range of other children in those clips. A layer is entered and not wrapped, so that it keeps
  // its parent. `clips` are those that have been taken off the groups around this one.
  void lift(const Element& group, std::vector<LiftedClip> clips) {
    const ParentScope& inside = markup_.scope_inside(&group);
    if (marked_at(group) != nullptr) take_clips_off(group, clips);
    std::optional<ByteRange> others;
    for (const Element& child : group.children()) {
      const ByteRange* const marked = marked_at(child);
      if (marked != nullptr || markup_.holds_a_layer(child.bytes)) {
        wrap(std::exchange(others, {}), inside, clips);
        // A new group may start inside the comments, and yet hold other elements too.
        const bool is_all_marked =
            marked != nullptr && marked->holds(child.bytes.begin) && child.bytes.end <= marked->end;
        if (!is_all_marked) lift(child, clips);
      } else if (may_draw(child.tag)) {
        others = {others.value_or(child.bytes).begin, child.bytes.end};
      }
    }
    wrap(others, inside, clips);
  }

  // Puts the range inside one new group for each clip. A clip lies in the user space of the group
  // that had it, so each new group goes into that space, and a last one comes back out.
  void wrap(const std::optional<ByteRange>& range, const ParentScope& scope,
            std::span<const LiftedClip> clips) {
    if (!range || clips.empty()) return;
    std::string opening;
    std::string closing;
    ParentScope outer = scope;
    // With an empty `clip`, the group only changes the user space.
    const auto enter = [&](const Transform& user_space, Attribute property, std::string_view clip) {
      ElementDraft group(markup_, TagName::g, outer);
      group.set_transform(user_space);
      group.set(Attribute::linepick_object, "no");
      if (!clip.empty()) group.declare(property, clip);
      opening += group.start_tag();
      closing += group.end_tag();
      outer.context.transform = user_space;
    };
    for (const auto& [property, value, user_space, viewport] : clips) {
      // A viewport is restated only around shapes that it cuts.
      if (viewport.empty() || has_a_cut_shape(*range))
        enter(user_space, property, viewport.empty() ? value : define_clip(viewport));
    }
    if (outer.context.transform != scope.context.transform) enter(scope.context.transform, {}, "");
    markup_.patches().insert(range->begin, std::move(opening));
    markup_.patches().insert(range->end, std::move(closing));
  }

  SourceMarkup markup_;
  std::vector<ByteRange> marked_;
};

}  // namespace

void mark_as_unclipped(Fragments& fragments) {
  if (fragments.empty()) return;
  fragments.front().insert(0, opening_comment);
  fragments.back().append(closing_comment);
}

std::string lift_clips(const Source& source) {
  return ClipLifter(source).bytes();
}

}  // namespace linepick::svg
