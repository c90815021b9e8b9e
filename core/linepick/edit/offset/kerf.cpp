#include <linepick/edit/offset/kerf.hpp>

#include <algorithm>
#include <deque>
#include <map>
#include <ranges>
#include <set>

#include <linepick/edit/offset/outlines.hpp>
#include <linepick/edit/offset/overlaps.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/objects/objects.hpp>

namespace linepick {
namespace {

// Sorts the outlines into the lists at the end of this class, and then checks and offsets them. An
// outline is identified by its index in `counted_`, which starts with those of `moving_`. So an
// index below `moving_.size()` is that of a selected outline.
class KerfAllowance {
 public:
  KerfAllowance(const Drawing& drawing, std::span<const SegmentId> ids, Join corner)
      : drawing_(drawing), offsetter_(drawing, corner, "Kerf") {
    for (std::size_t layer = 0; layer < drawing.properties().layers.size(); ++layer)
      is_cut_.push_back(drawing.layer(layer).visible && is_output(drawing, layer));
    selected_ =
        connected_paths_of(drawing, lines_for_the_machine(drawing, lines_among(drawing, ids)));
    unselected_ = connected_paths_of(drawing, unselected_lines());
    classify_outlines();
  }

  OffsetResult apply(double kerf, Outermost outermost) && {
    refuse_if_broken();
    nesting_ = find_nesting(list_outlines(counted_), offsetter_.tolerance);
    if (outermost == Outermost::as_nested) {
      refuse_if_surrounded();
      refuse_if_framed();
    }

    std::vector<std::vector<Chain>> moved;
    const std::vector<bool> holes = find_holes(outermost);
    for (std::size_t i = 0; i < moving_.size(); ++i) {
      auto chains = offsetter_.offset(*moving_[i], holes[i] ? -kerf / 2 : kerf / 2);
      if (!chains && !is_a_speck(i))
        throw KerfRefusal(KerfRefusal::Cause::crosses_itself, start_of(i));
      if (chains && chains->empty()) throw KerfRefusal(KerfRefusal::Cause::too_narrow, start_of(i));
      moved.push_back(std::move(chains).value_or(std::vector<Chain>{}));
    }
    refuse_if_too_close(moved);

    for (std::size_t i = 0; i < moving_.size(); ++i) {
      if (!moved[i].empty()) offsetter_.edit.replace(moving_[i]->paths, std::move(moved[i]));
    }
    OffsetResult result = std::move(offsetter_).finish();
    for (const Chain* const path : open_) result.open.add(path->back().segment.b);
    return result;
  }

 private:
  PenKey pen_of(const Chain& chain) const {
    return linepick::pen_of(drawing_, chain.front().segment);
  }
  Point start_of(std::size_t outline) const { return counted_[outline]->front().segment.a; }

  // Whether the outline is so small that it is only rounding error, and has no inside.
  bool is_a_speck(std::size_t outline) const {
    return std::ranges::all_of(
        *counted_[outline], [&](const Line& line) { return length(line) <= offsetter_.tolerance; });
  }

  // Returns the lines that the machine would cut, other than those of the selected outlines.
  std::vector<SegmentId> unselected_lines() const {
    std::vector<bool> is_taken(drawing_.size());
    for (const ConnectedPaths& outline : selected_) {
      for (const IndexRange path : outline.paths) {
        for (std::size_t position = path.first; position < path.last; ++position)
          is_taken[position] = true;
      }
    }
    std::vector<SegmentId> others;
    for (std::size_t position = 0; position < drawing_.size(); ++position) {
      const SegmentId id = drawing_.paint_order()[position];
      if (!is_taken[position] && is_cut_[drawing_[id].layer] && !is_boundary(drawing_, id))
        others.push_back(id);
    }
    return others;
  }

  void classify_outlines() {
    std::set<PenKey> pens;
    for (const ConnectedPaths& outline : selected_) {
      if (!outline.is_closed()) {
        open_.push_back(&outline.chain);
        continue;
      }
      moving_.push_back(&outline);
      counted_.push_back(&outline.chain);
      pens.insert(pen_of(outline.chain));
    }
    for (const ConnectedPaths& outline : unselected_) {
      if (outline.is_closed()) {
        (pens.contains(pen_of(outline.chain)) ? counted_ : doubtful_).push_back(&outline.chain);
      } else if (auto closed = close_if_nearly_closed(outline.chain)) {
        doubtful_.push_back(&bridged_.emplace_back(std::move(*closed)));
      }
    }
  }

  // An open path is refused if no closed one is selected, or if it may be meant to enclose others.
  void refuse_if_broken() const {
    if (open_.empty()) return;
    constexpr std::size_t first_path = 0;
    const std::optional<std::size_t> broken =
        moving_.empty() ? first_path
                        : find_broken_outline(list_outlines(open_), list_outlines(counted_));
    if (broken) throw KerfRefusal(KerfRefusal::Cause::open, open_[*broken]->back().segment.b);
  }

  // An outline that seems to be a part could be a hole in an unselected outline that the nesting
  // ignores: one of another pen, or one that does not quite close. The selection is trusted if it
  // has holes of its own.
  void refuse_if_surrounded() const {
    const auto is_in_a_selected_one = [&](const Nesting& one) {
      return one.parent && *one.parent < moving_.size();
    };
    if (doubtful_.empty() || std::ranges::any_of(nesting_, is_in_a_selected_one)) return;

    std::vector<const Chain*> all = counted_;
    all.insert(all.end(), doubtful_.begin(), doubtful_.end());
    const std::vector<Nesting> among_all = find_nesting(list_outlines(all), offsetter_.tolerance);
    for (std::size_t i = 0; i < moving_.size(); ++i) {
      if (!nesting_[i].parent && among_all[i].parent)
        throw KerfRefusal(KerfRefusal::Cause::surrounded, start_of(i));
    }
  }

  // A frame round the whole sheet would turn every part into a hole. So an outline with two levels
  // of nesting inside it is suspect, if it is alone in its pen or its pen has only outermost
  // outlines.
  void refuse_if_framed() const {
    std::set<PenKey> inner_pens;
    std::map<PenKey, std::size_t> outlines_in_pen;
    for (std::size_t i = 0; i < counted_.size(); ++i) {
      ++outlines_in_pen[pen_of(*counted_[i])];
      if (nesting_[i].parent) inner_pens.insert(pen_of(*counted_[i]));
    }
    const auto may_be_a_frame = [&](std::size_t outline) {
      const PenKey pen = pen_of(*counted_[outline]);
      return !inner_pens.contains(pen) || outlines_in_pen.at(pen) == 1;
    };
    for (const Nesting& inner : nesting_) {
      const auto outer = inner.parent ? nesting_[*inner.parent].parent : std::nullopt;
      if (outer && *outer < moving_.size() && may_be_a_frame(*outer))
        throw KerfRefusal(KerfRefusal::Cause::may_be_the_frame, start_of(*outer));
    }
  }

  // Returns whether each moving outline is a hole. If `outermost` overrules the nesting for an
  // outline, parts and holes are swapped inside it too. Each outline's outermost selected ancestor
  // is found by climbing to one that is already known, and filling in on the way back down.
  std::vector<bool> find_holes(Outermost outermost) const {
    std::vector<std::optional<std::size_t>> tops(counted_.size());  // outermost selected ancestor
    std::vector<bool> is_known(counted_.size());
    std::vector<bool> holes;
    for (std::size_t i = 0; i < moving_.size(); ++i) {
      std::vector<std::size_t> climbed;
      for (std::optional up = i; up && !is_known[*up]; up = nesting_[*up].parent)
        climbed.push_back(*up);
      for (const std::size_t one : std::views::reverse(climbed)) {
        if (nesting_[one].parent) tops[one] = tops[*nesting_[one].parent];
        if (!tops[one] && one < moving_.size()) tops[one] = one;
        is_known[one] = true;
      }
      const bool is_swapped = outermost != Outermost::as_nested &&
                              nesting_[*tops[i]].is_a_hole != (outermost == Outermost::holes);
      holes.push_back(nesting_[i].is_a_hole != is_swapped);
    }
    return holes;
  }

  // Two cuts bite into each other's parts exactly when their offset centre lines cross. An outline
  // that already crossed another as drawn is assumed to be meant that way.
  void refuse_if_too_close(std::span<const std::vector<Chain>> moved) const {
    if (counted_.size() < 2) return;
    std::vector<const Chain*> cuts;
    std::vector<std::size_t> outline_of;
    for (std::size_t i = 0; i < counted_.size(); ++i) {
      if (i < moved.size()) {
        for (const Chain& chain : moved[i]) cuts.push_back(&chain);
      } else {
        cuts.push_back(counted_[i]);
      }
      outline_of.resize(cuts.size(), i);
    }

    std::optional<Overlaps> as_drawn;
    std::vector<std::optional<bool>> overlapped(counted_.size());
    const auto was_drawn_across_another = [&](std::size_t outline) {
      if (!as_drawn) as_drawn.emplace(counted_, offsetter_.tolerance);
      if (!overlapped[outline])
        overlapped[outline] =
            as_drawn->find_first(outline, [](std::size_t) { return true; }).has_value();
      return *overlapped[outline];
    };

    Overlaps after(cuts, offsetter_.tolerance);
    for (std::size_t cut = 0; cut < cuts.size() && outline_of[cut] < moved.size(); ++cut) {
      const std::size_t own = outline_of[cut];
      const auto overlap =
          after.find_first(cut, [&](std::size_t other) { return outline_of[other] != own; });
      if (overlap && !was_drawn_across_another(own))
        throw KerfRefusal(KerfRefusal::Cause::too_close, overlap->place);
    }
  }

  const Drawing& drawing_;
  Offsetter offsetter_;
  std::vector<bool> is_cut_;  // by layer
  std::vector<ConnectedPaths> selected_;
  std::vector<ConnectedPaths> unselected_;
  std::vector<const ConnectedPaths*> moving_;  // the selected closed outlines
  std::vector<const Chain*> counted_;   // those, then the other closed outlines of their pens
  std::vector<const Chain*> doubtful_;  // closed outlines of other pens, and `bridged_`
  std::deque<Chain> bridged_;           // unselected paths that nearly close, made closed
  std::vector<const Chain*> open_;      // the selected open paths
  std::vector<Nesting> nesting_;        // for each of `counted_`
};

}  // namespace

OffsetResult allow_for_kerf(const Drawing& drawing, std::span<const SegmentId> ids, double kerf,
                            Join corner, Outermost outermost) {
  return KerfAllowance(drawing, ids, corner).apply(kerf, outermost);
}

}  // namespace linepick
