#include <linepick/editor/jobs/checker.hpp>

#include <set>

#include <linepick/edit/fix/fix.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/model/limits.hpp>

namespace linepick {

namespace {

// A curve counts as one line, however many of its chords have changed.
std::size_t lines_changed_by(const Edit& edit, const Drawing& drawing) {
  std::set<const TessellatedCurve*> curves;
  std::size_t other_lines = 0;  // straight lines, and new curves by their first chords
  edit.for_each_change([&](SegmentId id, const Segment& /*segment*/, const Chord* chord,
                           const StrokeDetail* /*stroke*/) {
    if (const auto* curve = curve_at(drawing, id)) {
      curves.insert(curve);
    } else if (chord == nullptr || chord->index == 0) {
      ++other_lines;
    }
  });
  return other_lines + curves.size();
}

}  // namespace

Checker::Checker(Workspace& workspace, BackgroundEdit& edits, const Wake& wake)
    : workspace_(workspace),
      edits_(edits),
      query_(
          [this] {
            return shown ? std::optional(std::pair{workspace_.version(), gap()}) : std::nullopt;
          },
          wake) {}

double Checker::gap() {
  if (gap_chosen_for_ != std::pair{workspace_.generation(), workspace_.properties().unit})
    set_gap(default_gap(workspace_.drawing()));
  return gap_;
}

void Checker::set_gap(double gap) {
  gap_ = gap;
  gap_chosen_for_ = {workspace_.generation(), workspace_.properties().unit};
}

void Checker::update() {
  query_.update([this] {
    return [snapshot = workspace_.drawing(), max_gap = gap_](const Progress& progress) {
      Findings found = check(Document(snapshot), max_gap, progress);
      add_unjoined(found, snapshot, max_gap);
      return found;
    };
  });
}

const Finding* Checker::finding_at(Fault fault, std::size_t index) const {
  return findings() && index < (*findings())[fault].size() ? &(*findings())[fault][index] : nullptr;
}

void Checker::show(Fault fault, std::size_t index) {
  const Finding* const found = finding_at(fault, index);
  if (found == nullptr) return;
  const Finding& finding = *found;
  // The margin round the finding is chosen so that even a tiny gap can be seen.
  const double gap_margin = std::max({4 * finding.size(), gap_ / 10, workspace_.extent() / 1e6});
  const bool is_wider_than_a_gap = finding.size() > gap_;
  const Box box = Box::around(finding.from, finding.to);
  const double margin = is_wider_than_a_gap ? finding.size() / 2 : gap_margin;
  const bool is_a_point = finding.size() == 0;
  workspace_.camera.fit(box.grown(is_a_point ? workspace_.extent() / 40 : margin));
  // A finding on a curve covers only one chord, so the view is widened to the whole doubled part.
  if (const SharedCurvePart* curve_part = findings()->curve_part_of(finding))
    workspace_.camera.fit(box.grown(curve_part->length / 2));
  workspace_.selection.set({finding.id});
}

void Checker::fix_one(Fault fault, std::size_t index) {
  const Finding* const found = finding_at(fault, index);
  if (found == nullptr) return;
  start_fix([finding = *found, max_gap = gap_](const Drawing& drawing, const Progress& progress) {
    return linepick::fix_one(drawing, max_gap, finding, progress);
  });
}

void Checker::fix_chosen() {
  shown = true;
  start_fix([max_gap = gap(), faults = chosen](const Drawing& drawing, const Progress& progress) {
    return fix_all(drawing, max_gap, faults, progress);
  });
}

const char* Checker::message_if_unchanged() const {
  if (workspace_.drawing().curves() != nullptr && chosen.has(Fault::duplicate) && findings() &&
      !(*findings())[Fault::duplicate].empty())
    return "There is nothing that Fix can change. Curves that lie a little apart need a wider gap.";
  return chosen.has(Fault::near_miss)
             ? "There is nothing that Fix can change"
             : "There is nothing that Fix can change. It has not looked for near misses.";
}

void Checker::start_fix(std::function<Edit(const Drawing&, const Progress&)> work) {
  edits_.start("Fixing", [work = std::move(work), snapshot = workspace_.drawing(),
                          otherwise = message_if_unchanged()](const Progress& progress) {
    Edit edit = work(snapshot, progress);
    std::string words =
        edit.segments.empty()
            ? otherwise
            : "Fixed or joined " + format_count(lines_changed_by(edit, snapshot), "line");
    return ProposedEdit{std::move(edit), std::move(words), ProposedEdit::NewLines::stay_unselected};
  });
}

}  // namespace linepick
