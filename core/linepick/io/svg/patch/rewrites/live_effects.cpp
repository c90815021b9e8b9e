#include <linepick/io/svg/patch/rewrites/live_effects.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace linepick::svg {
namespace {

using namespace std::string_view_literals;

constexpr std::array effect_attributes{"sodipodi:type"sv, "inkscape:path-effect"sv,
                                       "inkscape:original-d"sv, "inkscape:original"sv,
                                       "inkscape:connector-type"sv};
constexpr std::array link_attributes{"inkscape:href"sv, "inkscape:connection-start"sv,
                                     "inkscape:connection-end"sv};

// Returns whether the file may have an element that Inkscape generates from others. This quick
// search saves most files from having a tree built of all their shapes.
bool may_have_dependents(const Source& source) {
  const auto has = [&](std::string_view word) {
    return source.bytes.find(word) != std::string::npos;
  };
  return !source.map.encoding.empty() ||
         std::ranges::any_of(
             std::array{":path-effect=", ":connection-", "inkscape:offset", "inkscape:box3d"}, has);
}

class EffectRemover {
 public:
  explicit EffectRemover(const SavePlan& plan) : plan_(plan), markup_(plan.source()) {}

  std::optional<EffectsRemoved> remove() && {
    visit(markup_.tree().root(), /*is_group_made_plain=*/false);
    return count_ > 0 ? std::optional(EffectsRemoved{markup_.bytes(), count_}) : std::nullopt;
  }

 private:
  // Returns whether the edits move, reshape or delete any line in the element, which may be null.
  // With `counts_additions`, lines that are put into the element or moved within it count too.
  bool changes_shape(const Element* element, bool counts_additions) const {
    return element != nullptr &&
           std::ranges::any_of(markup_.parts_in(*element), [&](PartIndex part) {
             return plan_.is_affected(part) &&
                    (!plan_.is_whole(part) || plan_.motion_of(part) != Transform{} ||
                     (counts_additions && (!plan_.stays(part) || plan_.has_runs_beside(part))));
           });
  }

  bool is_linked_to_a_change(const ElementDraft& draft) const {
    return std::ranges::any_of(link_attributes, [&](std::string_view name) {
      const Element* const target = markup_.tree().target_of(draft.find_foreign(name).value_or(""));
      return changes_shape(target, /*counts_additions=*/false);
    });
  }

  // Inkscape records a group's effect in each of its paths too, so those are made plain with it.
  void visit(const Element& element, bool is_group_made_plain) {
    if (markup_.is_from_an_entity(element) || !may_draw(element.tag)) return;
    // The attributes of effects are all outside the tree's vocabulary.
    if (element.unknown_attributes > 0 && (element.tag == TagName::g || is_shape(element.tag))) {
      ElementDraft draft(markup_, element);
      const bool must_go = is_group_made_plain || is_linked_to_a_change(draft) ||
                           (element.tag == TagName::g && has_a_live_effect(draft) &&
                            changes_shape(&element, /*counts_additions=*/true));
      if (must_go && make_plain(draft)) {
        draft.patch(markup_.patches());
        if (!std::exchange(is_group_made_plain, true)) ++count_;
      }
    }
    for (const Element& child : element.children()) visit(child, is_group_made_plain);
  }

  const SavePlan& plan_;
  SourceMarkup markup_;
  std::size_t count_ = 0;
};

}  // namespace

bool has_a_live_effect(const ElementDraft& draft) {
  return std::ranges::any_of(effect_attributes,
                             [&](std::string_view name) { return draft.has_foreign(name); });
}

bool is_linked(const ElementDraft& draft) {
  return std::ranges::any_of(link_attributes,
                             [&](std::string_view name) { return draft.has_foreign(name); });
}

bool make_plain(ElementDraft& draft) {
  if (!has_a_live_effect(draft)) return false;
  if (draft.has_foreign("inkscape:href")) draft.remove(Attribute::href);
  for (const std::string_view name : effect_attributes) draft.remove_foreign(name);
  for (const std::string_view name : link_attributes) draft.remove_foreign(name);
  return true;
}

std::optional<EffectsRemoved> remove_effects_on_changed_shapes(const SavePlan& plan) {
  if (plan.affected_parts().empty() || !may_have_dependents(plan.source())) return std::nullopt;
  return EffectRemover(plan).remove();
}

}  // namespace linepick::svg
