// What has become of each part of a source, and where in the file each path of the drawing belongs.
// It is the same for every format.
//
// Ids never change, so a path is known by the part that its oldest line came from, or was cut or
// copied from. As many paths as can stay where they are do. The others are put beside those.
#pragma once

#include <map>

#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/provenance.hpp>

namespace linepick {

// Paths that follow each other in a layer, and come from one part or are all new.
struct PathRun {
  IndexRange lines;  // of the paint order
  PartIndex part = no_part;
  Provenance provenance{};  // of its first path
  bool stays = false;
  bool is_heir = false;  // it takes the part's id or handle, which only one can

  bool is_a_copy() const { return part != no_part && provenance.copy != 0; }
  bool is_of_its_part() const { return part != no_part && provenance.copy == 0; }
};

// What is to stand where a part does.
struct Slot {
  std::vector<PathRun> before;
  std::vector<PathRun> within;  // the part's own that stay, and whatever comes between them
  std::vector<PathRun> after;
};

// For each layer of a drawing, which of its source's it is.
using LayerOrigins = std::vector<std::optional<LayerId>>;

// A layer that stands for hidden shapes is a new one once it has been renamed.
LayerOrigins layer_origins(const Source& source, const Drawing& drawing);

class SavePlan {
 public:
  // `base` is the source as it reads once it has the drawing's unit and page, and may be the source
  // itself. `alike` tells whether a line of it has changed.
  SavePlan(const Source& source, const Source& base, const Drawing& drawing, LayerOrigins origins,
           LineComparer alike);

  const Source& source() const { return source_; }
  const Drawing& drawing() const { return drawing_; }
  const LayerOrigins& origins() const { return origins_; }
  const LineComparer& alike() const { return alike_; }

  // Of the parts that have changed, been copied, or have something put beside them.
  const std::map<PartIndex, Slot>& places() const { return places_; }
  // By layer: what goes on one that has no part to put it beside.
  const std::map<LayerId, std::vector<PathRun>>& unplaced() const { return unplaced_; }

  bool is_untouched(PartIndex part) const { return is_as_it_was(part) && stays(part); }
  // It may have another place in the paint order, or another layer.
  bool is_as_it_was(PartIndex part) const { return fates_[part].as_it_was; }
  // It has all of its lines and no others, strung as they were, and they are still together.
  bool is_whole(PartIndex part) const { return fates_[part].whole; }
  // Some of it is still in its place.
  bool stays(PartIndex part) const { return fates_[part].stays; }
  bool is_gone(PartIndex part) const { return !fates_[part].has_heir; }
  // A reference that is gone, but has text or fills that the user has not deleted.
  bool leaves_its_backdrop(PartIndex part) const { return fates_[part].leaves_its_backdrop; }
  // Some of its lines are in one path with those of another.
  bool is_merged(PartIndex part) const { return fates_[part].merged; }

  bool has_something_beside(PartIndex part) const {
    return needs(part) && !(places_.at(part).before.empty() && places_.at(part).after.empty());
  }
  // It is among the places.
  bool needs(PartIndex part) const { return fates_[part].needed; }

  // Whether what is worked out for one of its runs is worth keeping for the next.
  bool is_large(PartIndex part) const { return source_.ids_of(part).size() > 256; }

  // A part's lines: the id that each has in the drawing, and how the file has it.
  std::vector<std::pair<SegmentId, LineView>> lines_of(PartIndex part) const;
  // Where what is left of these parts has gone as a whole, `last` excluded.
  Transform motion_of_block(PartIndex first, PartIndex last) const;

  // These are for a part that is whole. `change` is what the file will make of an old style.
  std::optional<Transform> motion_of(PartIndex part) const;
  bool keeps_its_styles(PartIndex part, const std::function<void(FullStyle&)>& change = {}) const;

  // For a copy. Absent unless it is one of all of its part, in the same shape.
  std::optional<Transform> motion_of(const PathRun& copy) const;
  // The same, if it also has the part's size, styles and layer.
  std::optional<Transform> motion_of_exact(const PathRun& copy) const;

  // What the file will not keep, whatever its format.
  void report(LossReport& losses) const;

 private:
  struct Fate {
    SegmentId lines = 0;  // that its runs have
    std::uint16_t runs = 0;
    bool whole : 1 = true;
    bool stays : 1 = false;
    bool moves : 1 = false;
    bool as_it_was : 1 = false;
    bool has_heir : 1 = false;
    bool needed : 1 = false;
    bool merged : 1 = false;
    bool leaves_its_backdrop : 1 = false;
  };

  Provenance eldest_of(std::span<const SegmentId> path) const;
  void note_merging(std::span<const SegmentId> path, Provenance eldest, PartIndex part);
  std::vector<std::pair<LineView, LineView>> beside_originals(const PathRun& copy) const;
  std::vector<PathRun> runs_on(LayerId layer);
  void choose_what_stays(std::span<PathRun> runs, std::optional<LayerId> origin) const;
  void weigh(std::span<const PathRun> runs);
  void settle_fates();
  void find_backdrop_left_behind();
  void choose_heirs(std::span<std::vector<PathRun>> layers);
  void place(LayerId layer, std::span<const PathRun> runs);
  template <class Test>
  bool all_lines(PartIndex part, Test test) const;

  const Source& source_;
  const Source& base_;
  const Drawing& drawing_;
  LayerOrigins origins_;
  LineComparer alike_;
  std::vector<Fate> fates_;
  std::map<PartIndex, Slot> places_;
  std::map<LayerId, std::vector<PathRun>> unplaced_;
  std::size_t redecorated_ = 0;
};

}  // namespace linepick
