#include <linepick/io/svg/patch/paths/element_placer.hpp>

#include <linepick/io/svg/patch/paths/element_writer.hpp>
#include <linepick/io/svg/patch/paths/visibility.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::svg {
namespace {

class ElementPlacer {
 public:
  ElementPlacer(SourceMarkup& markup, const SavePlan& plan, const GroupMarks& groups,
                LossReport& losses)
      : markup_(markup),
        plan_(plan),
        parts_(plan.source().map.parts),
        writer_(markup, plan, groups, losses) {}

  bool patch(const Progress& progress) {
    std::size_t done = 0;
    for (const auto& [part, runs] : plan_.affected_parts()) {
      if (++done % 4096 == 0) report(progress, done, plan_.affected_parts().size());
      const Element& element = markup_.element_of(part);
      put_before(part, runs.before);
      if (!plan_.is_untouched(part)) {
        visibility_.note_change_in(*element.parent);
        markup_.replace(element, write_runs(runs.within, element.parent));
      }
      put_after(part, runs.after);
    }
    for (const auto& [layer, runs] : plan_.unattached_runs()) put_on_empty_layer(layer, runs);
    writer_.finish();
    visibility_.finish();
    return visibility_.has_marked_fragments();
  }

 private:
  Fragments write_runs(std::span<const PathRun> runs, const Element* container) {
    Fragments fragments;
    for (const PathRun& run : runs) {
      Fragments own = writer_.write_run(run, markup_.scope_inside(container));
      visibility_.check_run(run, *container, own);
      std::ranges::move(own, std::back_inserter(fragments));
    }
    return fragments;
  }

  // A copy of some or all of a group is not in that group.
  bool is_in_its_parts_group(const PathRun& run) const {
    if (run.part == no_part) return false;
    const Drawing& drawing = plan_.drawing();
    const std::vector<ObjectId> groups = groups_around(drawing, run.provenance.ancestor);
    return !run.is_a_copy() || groups.empty() ||
           groups == groups_around(drawing, drawing.paint_order()[run.positions.first]);
  }

  // Returns the element to put the run beside. A line should not get the clip or the opacity of a
  // group that it merely happens to be next to. So this climbs out of groups until it reaches the
  // run's own group, one that holds a layer, or one that holds the part on the run's other side,
  // which begins at the offset `neighbour`. An offset of SIZE_MAX stands for no part.
  const Element* outermost_anchor(const Element* element, const PathRun& run,
                                  std::size_t neighbour) const {
    const std::size_t own = is_in_its_parts_group(run) ? parts_[run.part].begin() : SIZE_MAX;
    for (const Element* outer = element->parent; outer->parent != nullptr; outer = outer->parent) {
      const bool holds_own_part = outer->bytes.holds(own) && outer->tag != TagName::switch_group;
      if (holds_own_part || outer->bytes.holds(neighbour) || markup_.holds_a_layer(outer->bytes))
        break;
      element = outer;
    }
    return element;
  }

  void put_before(PartIndex part, std::span<const PathRun> runs) {
    if (runs.empty()) return;
    PartIndex previous = part;
    while (previous > 0 && !plan_.stays(previous - 1)) --previous;
    const std::size_t neighbour = previous > 0 ? parts_[previous - 1].begin() : SIZE_MAX;
    // The anchors are found from the last run to the first, each at least as far out as the one
    // before, so that the runs stay in order.
    std::vector<const Element*> anchors{&markup_.element_of(part)};
    for (const PathRun& run : std::views::reverse(runs))
      anchors.push_back(outermost_anchor(anchors.back(), run, neighbour));
    for (const PathRun& run : runs) {
      markup_.insert_before(*anchors.back(), write_runs({&run, 1}, anchors.back()->parent));
      anchors.pop_back();
    }
  }

  void put_after(PartIndex part, std::span<const PathRun> runs) {
    if (runs.empty()) return;
    PartIndex next = part + 1;
    while (next < parts_.size() && !plan_.stays(next)) ++next;
    const std::size_t neighbour = next < parts_.size() ? parts_[next].begin() : SIZE_MAX;
    const Element* anchor = &markup_.element_of(part);
    for (const PathRun& run : runs) {
      anchor = outermost_anchor(anchor, run, neighbour);
      markup_.insert_after(*anchor, write_runs({&run, 1}, anchor->parent));
    }
  }

  // A layer's own lines come before its sublayers.
  void put_on_empty_layer(LayerId layer, std::span<const PathRun> runs) {
    const LayerLocation location = plan_.source().location_of_layer(*plan_.layer_origins()[layer]);
    const Element& group = location.kind == LayerLocation::Kind::stated
                               ? markup_.element_at(location.begin)
                               : markup_.tree().root();
    const Fragments fragments = write_runs(runs, &group);
    for (const Element& child : group.children()) {
      if (markup_.holds_a_layer(child.bytes)) return markup_.insert_before(child, fragments);
    }
    markup_.append_to(group, fragments);
  }

  SourceMarkup& markup_;
  const SavePlan& plan_;
  const std::vector<SourcePart>& parts_;
  ElementWriter writer_;
  VisibilityGuard visibility_{markup_, plan_};
};

}  // namespace

bool patch_lines(SourceMarkup& markup, const SavePlan& plan, const GroupMarks& groups,
                 LossReport& losses, const Progress& progress) {
  groups.mark_ends_of_untouched_parts(markup);
  const bool needs_unclipping = ElementPlacer(markup, plan, groups, losses).patch(progress);
  groups.mark_starts_of_untouched_parts(markup);
  return needs_unclipping;
}

}  // namespace linepick::svg
