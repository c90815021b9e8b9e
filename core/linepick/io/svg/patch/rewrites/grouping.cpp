#include <linepick/io/svg/patch/rewrites/grouping.hpp>

#include <ranges>
#include <set>

#include <fmt/core.h>

#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/svg/extensions/content_attributes.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/patch/rewrites/unlinking.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {
namespace {

// An opening comment goes on with the group's opacity, and then any lettering.
constexpr std::string_view group_opening = "<!--linepick:group ";
constexpr std::string_view comment_end = "-->";
constexpr std::string_view group_closing = "<!--/linepick:group-->";

std::string opening_comment_for(float opacity, const Text* lettering) {
  return fmt::format("{}{} {}{}", group_opening, opacity,
                     lettering != nullptr ? lettering_attribute(*lettering) : "", comment_end);
}

bool was_read_as_a_group(const Drawing& drawing, ObjectId id) {
  const auto& as_read = drawing.imported().objects;
  return as_read && (*as_read)[id].kind == Object::Kind::group;
}

// Takes groups out of a source. One that cannot go without changing how its content looks stays in
// the file, and is marked as no object.
class GroupRemover {
 public:
  explicit GroupRemover(const Source& source) : markup_(source) {
    for (const Element& element : markup_.tree().elements())
      referred_to_.insert(markup_.tree().target_of(element[Attribute::href]));
  }

  std::string remove(std::span<const std::size_t> offsets, bool only_marks) && {
    for (const std::size_t offset : offsets) {
      const Element& group = markup_.element_at(offset);
      (!only_marks && can_be_removed(group) ? removed_ : marked_).insert(&group);
      if (!removed_.contains(&group) || group[Attribute::linepick_group] != group_role::unlinked)
        continue;
      // A group that is all of a copied `use` is no object by itself, and must not become one now.
      for (const Element* inner = group.first_child;
           inner != nullptr && inner->next_sibling == nullptr; inner = inner->first_child) {
        if (inner->tag == TagName::g && can_be_removed(*inner)) {
          removed_.insert(inner);
        } else if (inner->tag == TagName::g || inner->tag == TagName::use) {
          marked_.insert(inner);
        }
      }
    }
    for (const Element* const group : removed_) remove(*group);
    for (const Element* const group : marked_) {
      if (removed_.contains(group->parent)) continue;
      ElementDraft draft(markup_, *group);
      draft.set(Attribute::linepick_object, "no");
      draft.patch(markup_.patches());
    }
    return markup_.bytes();
  }

 private:
  bool can_be_removed(const Element& group) {
    const ComputedStyle style = markup_.scope_inside(&group).context.style;
    if (style.clipped || style.masked || style.filtered || style.is_blended || !style.displayed ||
        !style.visible || style.variables || group.parent->tag == TagName::switch_group ||
        referred_to_.contains(&group) || markup_.holds_a_layer(group.bytes))
      return false;
    // Only the properties of shapes can be handed down, and only a child's own rules be kept.
    const auto inside = markup_.subtree(group).next();
    const bool has_text = std::ranges::count(inside, TagName::text, &Element::tag) > 0;
    const bool is_nested =
        std::ranges::any_of(inside, [&](const Element& one) { return one.parent != &group; });
    const bool has_own_style = group.unknown_attributes > 0 || group.find(Attribute::inline_style);
    if (has_text && has_own_style) return false;
    return markup_.tree().style_sheet().empty() || (!has_text && !is_nested);
  }

  void remove(const Element& group) {
    const Element* outer = group.parent;
    while (removed_.contains(outer)) outer = outer->parent;
    const ParentScope& scope = markup_.scope_inside(outer);
    const double opacity = markup_.scope_inside(&group).context.opacity;

    for (const Element& child : group.children()) {
      if (!may_draw(child.tag) || removed_.contains(&child)) continue;
      ElementDraft draft(markup_, child);
      const double own_opacity = draft.context().style.opacity;
      draft.move_to(scope);
      if (opacity < scope.context.opacity)
        draft.declare(Attribute::opacity,
                      fmt::format("{:.6g}", own_opacity * opacity / scope.context.opacity));
      if (marked_.contains(&child)) draft.set(Attribute::linepick_object, "no");
      draft.patch(markup_.patches());
    }
    const std::size_t start_size = StartTag(group.bytes.of(markup_.text())).text().size() + 1;
    markup_.remove({group.bytes.begin, group.bytes.begin + start_size});
    markup_.remove({markup_.text().rfind('<', group.bytes.end - 1), group.bytes.end});
  }

  SourceMarkup markup_;
  std::set<const Element*> referred_to_;
  std::set<const Element*> removed_;
  std::set<const Element*> marked_;
};

// Returns, by id, whether the group has no `g` where its members now are.
std::vector<bool> find_groups_without_element(const SavePlan& plan) {
  const Drawing& drawing = plan.drawing();
  std::vector<bool> needs_element(object_id_limit(drawing));
  const bool has_moved_parts = std::ranges::any_of(plan.affected_parts(), [&](const auto& entry) {
    return !plan.stays(entry.first) && !plan.is_gone(entry.first);
  });
  const auto stays = [&](SegmentId id) {
    const PartIndex part = plan.source().part_of(provenance_of(drawing, id).ancestor);
    return part != no_part && plan.stays(part);
  };

  std::optional<ObjectMembers> members;
  for (ObjectId id = 1; id < needs_element.size(); ++id) {
    if (object_with_id(drawing, id).kind != Object::Kind::group) continue;
    needs_element[id] = !was_read_as_a_group(drawing, id);
    if (needs_element[id] || !has_moved_parts) continue;
    if (!members) members.emplace(drawing);
    const SegmentIds ids = members->of(id);
    if (ids.empty() || std::ranges::any_of(ids, stays)) continue;
    // A group whose members have been scattered, as by the Order command, is not made again.
    const auto [lowest, highest] =
        std::ranges::minmax(ids, {}, [&](SegmentId one) { return drawing.position_of(one); });
    needs_element[id] =
        drawing.position_of(highest) - drawing.position_of(lowest) + 1 == ids.size();
  }
  return needs_element;
}

// Adds the groups whose `g` is a layer that now has something else on it, or a new group.
std::vector<bool> with_shared_layers(const Drawing& drawing, std::vector<bool> needs_element) {
  if (drawing.objects() == nullptr) return needs_element;
  for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer) {
    std::set<ObjectId> outermost;
    bool has_a_new_group = false;
    for_each_run(
        drawing, drawing.ids_in(drawing.layer_range(static_cast<LayerId>(layer))),
        [&](SegmentIds run) {
          const std::vector<ObjectId> groups = groups_around(drawing, run.front());
          outermost.insert(!groups.empty() && object_with_id(drawing, groups.back()).is_a_layer
                               ? groups.back()
                               : no_object);
          for (const ObjectId group : groups)
            has_a_new_group = has_a_new_group || needs_element[group];
        });
    for (const ObjectId group : outermost) {
      if (group != no_object && (outermost.size() > 1 || has_a_new_group))
        needs_element[group] = true;
    }
  }
  return needs_element;
}

// Replaces one pair of comments by a `g`. If they are at different depths, the group takes in all
// of the elements that they are in.
void wrap_marked(SourceMarkup& markup, std::size_t opening, std::size_t closing) {
  const ByteRange start{opening, markup.text().find(comment_end, opening) + comment_end.size()};
  const ByteRange end{closing, closing + group_closing.size()};
  const auto inside = markup.elements_in({opening, closing});
  if (inside.empty()) {
    markup.remove(start);
    return markup.remove(end);
  }

  const Element* first = &inside.front();
  while (!first->parent->bytes.holds(closing)) first = first->parent;
  const Element* last = &inside.back();
  while (last->parent != first->parent) last = last->parent;

  ElementDraft group(markup, TagName::g, markup.scope_inside(first->parent));
  // Where the file states no layers, a plain group could be taken for one.
  bool is_in_a_stated_layer = false;
  for (const Element* outer = first->parent; outer != nullptr; outer = outer->parent)
    is_in_a_stated_layer = is_in_a_stated_layer || (*outer)[Attribute::group_mode] == "layer";
  if (!is_in_a_stated_layer) group.set(Attribute::linepick_group, group_role::object);
  std::string_view settings =
      ByteRange{opening + group_opening.size(), start.end - comment_end.size()}.of(markup.text());
  if (const std::string_view opacity = take_until(settings, ' '); opacity != "1")
    group.set(Attribute::opacity, opacity);
  if (!settings.empty()) group.set(Attribute::linepick_lettering, settings);
  group.cancel_matching_rules();

  if (first->bytes.begin < opening) markup.insert_before(*first, {group.start_tag()});
  first->bytes.begin < opening ? markup.remove(start)
                               : markup.patches().replace(start, group.start_tag());
  if (last->bytes.end > closing) markup.insert_after(*last, {group.end_tag()});
  last->bytes.end > closing ? markup.remove(end) : markup.patches().replace(end, group.end_tag());
}

}  // namespace

SharedSource without_ungrouped(const Source& source, const Drawing& drawing,
                               std::size_t& unlinked_count, const Progress& progress) {
  const auto is_ungrouped = [&](ObjectId id) {
    return was_read_as_a_group(drawing, id) &&
           object_with_id(drawing, id).kind != Object::Kind::group;
  };
  SharedSource rewritten;
  for (const Source* latest = &source;; latest = rewritten.get()) {
    // A group that a `use` shows is listed with the offset of that `use`, which must become a copy
    // first. The copy has the same objects.
    std::vector<std::size_t> offsets;
    std::set<PartIndex> uses;
    const std::vector<SourcePart>& parts = latest->map.parts;
    for (const auto& [id, offset] : latest->map.groups) {
      if (!is_ungrouped(id)) continue;
      const auto part = std::ranges::lower_bound(parts, offset, {}, &SourcePart::begin);
      const bool is_a_use = part != parts.end() && part->begin() == offset;
      is_a_use ? void(uses.insert(static_cast<PartIndex>(part - parts.begin())))
               : offsets.push_back(offset);
    }
    if (!uses.empty()) {
      unlinked_count += uses.size();
      rewritten = read_again(*latest, unlink_uses(*latest, std::vector(uses.begin(), uses.end())),
                             progress);
      continue;
    }
    if (offsets.empty()) return rewritten;

    // Where a file states no layers, removing a group can change which others are taken for them.
    SharedSource removed =
        read_again(*latest, GroupRemover(*latest).remove(offsets, /*only_marks=*/false), progress);
    if (have_same_layers(removed->drawing, source.drawing)) return removed;
    return read_again(*latest, GroupRemover(*latest).remove(offsets, /*only_marks=*/true),
                      progress);
  }
}

GroupMarks::GroupMarks(const SavePlan& plan)
    : plan_(plan),
      has_no_element_(find_groups_without_element(plan)),
      needs_element_(with_shared_layers(plan.drawing(), has_no_element_)) {
  const Drawing& drawing = plan.drawing();
  if (std::ranges::count(needs_element_, true) == 0) return;

  // For each group, this is the index of its latest stretch in `stretches_`.
  std::vector<std::size_t> latest(needs_element_.size(), SIZE_MAX);
  std::size_t position = 0;
  for_each_run(drawing, drawing.paint_order(), [&](SegmentIds run) {
    const bool starts_layer = position == 0 || drawing[drawing.paint_order()[position - 1]].layer !=
                                                   drawing[run.front()].layer;
    // Stretches that start together are listed innermost first.
    for (const ObjectId group : groups_around(drawing, run.front())) {
      if (!needs_element_[group]) continue;
      if (starts_layer || latest[group] == SIZE_MAX || stretches_[latest[group]].last != position) {
        latest[group] = stretches_.size();
        stretches_.push_back({{position, position},
                              opacity_to_write(group),
                              object_with_id(drawing, group).lettering.get()});
      }
      stretches_[latest[group]].last += run.size();
    }
    position += run.size();
  });
  by_end_ = stretches_;
  std::ranges::sort(by_end_, {}, &IndexRange::last);
}

// A layer keeps its `g`, and that still applies its opacity while the group is in it.
float GroupMarks::opacity_to_write(ObjectId group) const {
  return has_no_element_[group] ? object_with_id(plan_.drawing(), group).opacity : 1;
}

double GroupMarks::opacity_around(SegmentId id) const {
  double opacity = 1;
  if (empty()) return opacity;
  for (const ObjectId group : groups_around(plan_.drawing(), id))
    opacity *= opacity_to_write(group);
  return opacity;
}

void GroupMarks::mark(Fragments& fragments, std::span<const SegmentId> ids, bool is_a_use) const {
  if (empty() || fragments.empty()) return;
  const std::size_t first = plan_.drawing().position_of(ids.front());
  const std::size_t last = first + ids.size();
  for (auto stretch = std::ranges::lower_bound(stretches_, first, {}, &IndexRange::first);
       stretch != stretches_.end() && stretch->first < last; ++stretch) {
    if (!is_a_use || stretch->last > last)
      fragments.insert(fragments.begin(),
                       opening_comment_for(stretch->opacity, stretch->lettering));
  }
  for (auto stretch = std::ranges::upper_bound(by_end_, first, {}, &IndexRange::last);
       stretch != by_end_.end() && stretch->last <= last; ++stretch) {
    if (!is_a_use || stretch->first < first) fragments.emplace_back(group_closing);
  }
}

PartIndex GroupMarks::untouched_part_at(std::size_t position) const {
  const PartIndex part = plan_.source().part_of(plan_.drawing().paint_order()[position]);
  return part != no_part && plan_.is_untouched(part) ? part : no_part;
}

bool GroupMarks::is_inside_a_use(IndexRange stretch) const {
  const PartIndex part = untouched_part_at(stretch.first);
  return part != no_part && part == untouched_part_at(stretch.last - 1) &&
         plan_.source().map.parts[part].kind() == SourcePart::Kind::reference;
}

void GroupMarks::mark_ends_of_untouched_parts(SourceMarkup& markup) const {
  for (const Stretch& stretch : stretches_) {
    const PartIndex part = untouched_part_at(stretch.last - 1);
    if (part != no_part && !is_inside_a_use(stretch))
      markup.insert_after(markup.element_of(part), {std::string(group_closing)});
  }
}

void GroupMarks::mark_starts_of_untouched_parts(SourceMarkup& markup) const {
  for (const Stretch& stretch : std::views::reverse(stretches_)) {
    const PartIndex part = untouched_part_at(stretch.first);
    if (part != no_part && !is_inside_a_use(stretch))
      markup.insert_before(markup.element_of(part),
                           {opening_comment_for(stretch.opacity, stretch.lettering)});
  }
}

std::string wrap_marked_groups(const Source& source) {
  SourceMarkup markup(source);
  const std::string_view text = markup.text();
  std::vector<std::size_t> openings;
  for (std::size_t at = 0; (at = text.find("<!--", at)) != std::string_view::npos; ++at) {
    if (text.substr(at).starts_with(group_opening)) openings.push_back(at);
    if (!text.substr(at).starts_with(group_closing) || openings.empty()) continue;
    wrap_marked(markup, openings.back(), at);
    openings.pop_back();
  }
  return markup.bytes();
}

}  // namespace linepick::svg
