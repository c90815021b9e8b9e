#include <linepick/io/svg/patch/paths/element_placer.hpp>

#include <linepick/io/svg/patch/paths/element_writer.hpp>
#include <linepick/io/svg/patch/paths/visibility.hpp>
#include <linepick/model/work/progress_reporting.hpp>

namespace linepick::svg {
namespace {

class Placer {
 public:
  Placer(Markup& markup, const SavePlan& plan, LossReport& losses)
      : markup_(markup),
        plan_(plan),
        parts_(plan.source().map.parts),
        writer_(markup, plan, losses) {}

  bool patch(const Progress& progress) {
    std::size_t done = 0;
    for (const auto& [part, place] : plan_.places()) {
      if (++done % 4096 == 0) report(progress, done, plan_.places().size());
      const Element& element = markup_.element_of(part);
      put_before(part, place.before);
      if (!plan_.is_untouched(part)) {
        sight_.note_change_in(*element.parent);
        Rows rows = writer_.remains_of(part);
        std::ranges::move(rows_for(place.within, element.parent), std::back_inserter(rows));
        markup_.replace(element, rows);
      }
      put_after(part, place.after);
    }
    for (const auto& [layer, runs] : plan_.unplaced()) put_on_empty_layer(layer, runs);
    writer_.finish();
    sight_.finish();
    return sight_.has_marked_rows();
  }

 private:
  Rows rows_for(std::span<const PathRun> runs, const Element* container) {
    Rows rows;
    for (const PathRun& run : runs) {
      Rows own = writer_.rows_for(run, markup_.site_in(container));
      sight_.watch(run, *container, own);
      std::ranges::move(own, std::back_inserter(rows));
    }
    return rows;
  }

  // A line should not get the clip or the opacity of a group that it only happens to be next to. So
  // it goes beside the outermost one that it can, unless that is its own. `neighbour` is where the
  // part on its other side begins.
  const Element* outermost(const Element* element, const PathRun& run,
                           std::size_t neighbour) const {
    const std::size_t own = run.part != no_part ? parts_[run.part].begin() : SIZE_MAX;
    for (const Element* outer = element->parent; outer->parent != nullptr; outer = outer->parent) {
      const bool is_home = outer->bytes.holds(own) && outer->tag != Tag::switch_group;
      if (is_home || outer->bytes.holds(neighbour) || markup_.holds_a_layer(outer->bytes)) break;
      element = outer;
    }
    return element;
  }

  void put_before(PartIndex part, std::span<const PathRun> runs) {
    if (runs.empty()) return;
    PartIndex previous = part;
    while (previous > 0 && !plan_.stays(previous - 1)) --previous;
    const std::size_t neighbour = previous > 0 ? parts_[previous - 1].begin() : SIZE_MAX;
    std::vector<const Element*> beside{&markup_.element_of(part)};
    for (const PathRun& run : std::views::reverse(runs))
      beside.push_back(outermost(beside.back(), run, neighbour));
    for (const PathRun& run : runs) {
      markup_.insert_before(*beside.back(), rows_for({&run, 1}, beside.back()->parent));
      beside.pop_back();
    }
  }

  void put_after(PartIndex part, std::span<const PathRun> runs) {
    if (runs.empty()) return;
    PartIndex next = part + 1;
    while (next < parts_.size() && !plan_.stays(next)) ++next;
    const std::size_t neighbour = next < parts_.size() ? parts_[next].begin() : SIZE_MAX;
    // It is shown over the backdrop, so it should not come under a picture.
    const auto is_passed = [&](const Element* element) {
      return element != nullptr && (element->tag == Tag::text || element->tag == Tag::image) &&
             element->bytes.begin <
                 (part + 1U < parts_.size() ? parts_[part + 1].begin() : SIZE_MAX);
    };
    const Element* beside = &markup_.element_of(part);
    for (const PathRun& run : runs) {
      beside = outermost(beside, run, neighbour);
      while (is_passed(beside->next_sibling)) beside = beside->next_sibling;
      markup_.insert_after(*beside, rows_for({&run, 1}, beside->parent));
    }
  }

  // A layer's own lines come before its sublayers.
  void put_on_empty_layer(LayerId layer, std::span<const PathRun> runs) {
    const LayerSite site = plan_.source().site_of(*plan_.origins()[layer]);
    const Element& group = site.kind == LayerSite::Kind::stated ? markup_.element_at(site.begin)
                                                                : markup_.tree().root();
    const Rows rows = rows_for(runs, &group);
    for (const Element& child : group.children()) {
      if (markup_.holds_a_layer(child.bytes)) return markup_.insert_before(child, rows);
    }
    markup_.append_to(group, rows);
  }

  Markup& markup_;
  const SavePlan& plan_;
  const std::vector<SourcePart>& parts_;
  RunWriter writer_;
  Sight sight_{markup_, plan_};
};

}  // namespace

bool patch_lines(Markup& markup, const SavePlan& plan, LossReport& losses,
                 const Progress& progress) {
  return Placer(markup, plan, losses).patch(progress);
}

}  // namespace linepick::svg
