// Plans a save in place, for SVG and DXF alike. It compares the edited drawing with its source, the
// file as it was read, and decides what has happened to each part (an SVG element or DXF entity
// that draws lines) and where in the file each path belongs. The format's patcher then rewrites
// only the parts that the plan lists.
//
// The file must end up with each layer's paths in their paint order, while as few elements as
// possible are moved. No geometric matching is needed, because ids never change and a new segment's
// provenance names the one that it was cut or copied from. The method is:
//
// 1. Attribute each path to the part that it came from, and group consecutive paths into runs.
// 2. On each layer, find the longest subsequence of runs that are still in the file's order. Those
//    stay where they are.
// 3. Classify each part by comparing its runs with the lines that were read from it.
// 4. Choose one run of each surviving part to keep the part's id or handle.
// 5. Attach every run that does not stay, new or moved, to a neighbouring part that does.
//
// Every path is then in an untouched part, or in exactly one run of `affected_parts()` or
// `unattached_runs()`. The cost is O(n log n) for n segments at worst, and nearly linear if little
// was reordered.
#pragma once

#include <map>

#include <linepick/io/patch/line_comparer.hpp>
#include <linepick/io/patch/source.hpp>
#include <linepick/model/editing/provenance.hpp>

namespace linepick {

// Consecutive paths on one layer that all come from one part, are one copy of it, or are all new.
struct PathRun {
  IndexRange positions;         // of its segments in the drawing's paint order
  PartIndex part = no_part;     // `no_part` for new paths
  Provenance provenance{};      // the provenance of its first path
  bool stays = false;           // it is written where its part is in the file
  bool keeps_identity = false;  // it keeps the part's id or handle, which only one run can

  bool is_a_copy() const { return part != no_part && provenance.is_a_copy(); }
  // Whether it is the part's own lines, or pieces of them, and not a copy or new lines.
  bool is_original() const { return part != no_part && !provenance.is_a_copy(); }
};

// The runs to write at one part's position in the file.
struct RunsAtPart {
  std::vector<PathRun> before;
  // The part's own runs that stay, and any others between them. They are written in place of the
  // part. The list is empty if the part is untouched.
  std::vector<PathRun> within;
  std::vector<PathRun> after;
};

// For each layer of a drawing, the id that it had in the source, or nothing if it is new.
using LayerOrigins = std::vector<std::optional<LayerId>>;

// A reader may add a layer, which the file does not have, to hold hidden shapes. That layer counts
// as new once the user has renamed it.
LayerOrigins layer_origins(const Source& source, const Drawing& drawing);

// Says whether a filled shape must be one part of the file, as in SVG, or its paths may each be
// one.
enum class FilledShapes { one_part, any_parts };

class SavePlan {
 public:
  // `base` is what the drawing's lines are compared with. If the unit or the page has changed, it
  // is the source read again with that change, so that lines which were only rescaled count as
  // unchanged. Otherwise it is the source itself. `comparer` sets the tolerance of the comparison.
  // `must_rewrite` lets a format count a part as changed although its lines are not.
  // Throws an Error if `base` does not have as many parts as the source.
  SavePlan(const Source& source, const Source& base, const Drawing& drawing, LayerOrigins origins,
           LineComparer comparer, FilledShapes filled_shapes = FilledShapes::any_parts,
           const std::function<bool(PartIndex)>& must_rewrite = {});

  const Source& source() const { return source_; }
  const Drawing& drawing() const { return drawing_; }
  const LayerOrigins& layer_origins() const { return layer_origins_; }
  const LineComparer& comparer() const { return comparer_; }

  // Returns the parts that have changed, have been copied, or get a run written beside them.
  const std::map<PartIndex, RunsAtPart>& affected_parts() const { return affected_parts_; }
  // Returns the runs of each layer that has no part to attach them to, such as a new layer.
  const std::map<LayerId, std::vector<PathRun>>& unattached_runs() const {
    return unattached_runs_;
  }

  // Whether the part's bytes can be left as they are and where they are.
  bool is_untouched(PartIndex part) const { return is_unchanged(part) && stays(part); }
  // Whether the part is whole, and its lines have their old shapes and styles. It may still have
  // moved in the paint order or to another layer.
  bool is_unchanged(PartIndex part) const { return statuses_[part].unchanged; }
  // Whether the part still has all of its lines and no others, joined as before and consecutive in
  // the paint order. Their shapes and styles may have changed.
  bool is_whole(PartIndex part) const { return statuses_[part].whole; }
  // Whether at least one of its runs stays at its position in the file.
  bool stays(PartIndex part) const { return statuses_[part].stays; }
  // Whether no path is attributed to it: its lines were deleted, or joined onto another part's.
  bool is_gone(PartIndex part) const { return !statuses_[part].survives; }
  // Whether it is a `use` or an INSERT that is gone, but shows unpainted items that must be kept.
  bool leaves_unpainted_items(PartIndex part) const {
    return statuses_[part].leaves_unpainted_items;
  }
  // Whether some of its lines now share a path with lines of another part.
  bool is_merged(PartIndex part) const { return statuses_[part].merged; }

  bool has_runs_beside(PartIndex part) const {
    return is_affected(part) &&
           !(affected_parts_.at(part).before.empty() && affected_parts_.at(part).after.empty());
  }
  // Whether the part is listed in `affected_parts()`.
  bool is_affected(PartIndex part) const { return statuses_[part].affected; }

  // Whether the part is costly enough to parse that a writer should cache it between its runs.
  bool is_large(PartIndex part) const { return source_.ids_of(part).size() > 256; }

  // Returns each line that was read from the part: its id, and its geometry and style in `base`.
  // The drawing may no longer contain that id.
  std::vector<std::pair<SegmentId, LineView>> lines_of(PartIndex part) const;
  // Returns the transform that best describes how the surviving lines of the parts from `first` up
  // to, but not including, `last` have moved as a group. A block's unpainted items follow it.
  Transform overall_motion_of(PartIndex first, PartIndex last) const;

  // For a whole part: returns the similarity transform that maps all of its old lines onto the
  // present ones, or nothing if it was reshaped.
  // This and the next leave out any lines whose ids are `limit` or more.
  std::optional<Transform> motion_of(PartIndex part, SegmentId limit = no_segment) const;
  // For a whole part: whether its lines have their old styles. `change` is first applied to each
  // old style, to model what the file will do to it, such as scaling the width along with the
  // shape.
  bool keeps_its_styles(PartIndex part, const std::function<void(FullStyle&)>& change = {},
                        SegmentId limit = no_segment) const;

  // Returns the similarity transform from a part to a copy of it, or nothing if the copy is partial
  // or was reshaped.
  std::optional<Transform> motion_of(const PathRun& copy) const;
  // Like `motion_of`, but the copy must also have the part's size, styles and layer.
  std::optional<Transform> motion_of_exact_copy(const PathRun& copy) const;

  // Adds notices about what the save cannot keep in any format.
  void report(LossReport& losses) const;

 private:
  // What has happened to one part. The accessors above explain most of the flags.
  struct PartStatus {
    SegmentId lines = 0;     // how many lines its runs have, counted while it may be whole
    std::uint16_t runs = 0;  // 0, 1, or 2 for any more
    bool whole : 1 = true;
    bool stays : 1 = false;
    bool moves : 1 = false;  // at least one of its runs does not stay
    bool unchanged : 1 = false;
    bool survives : 1 = false;  // some path is attributed to it
    bool affected : 1 = false;
    bool merged : 1 = false;
    bool leaves_unpainted_items : 1 = false;
  };

  Provenance primary_provenance(std::span<const SegmentId> path) const;
  void record_merged_parts(std::span<const SegmentId> path, Provenance primary, PartIndex part);
  std::vector<std::pair<LineView, LineView>> pair_with_originals(const PathRun& copy) const;
  std::vector<PathRun> find_runs(LayerId layer);
  void choose_staying_runs(std::span<PathRun> runs, std::optional<LayerId> origin) const;
  void tally_runs(std::span<const PathRun> runs);
  void classify_parts(const std::function<bool(PartIndex)>& must_rewrite);
  void find_items_left_behind();
  void assign_identities(std::span<std::vector<PathRun>> layers);
  bool is_in_same_group(const PathRun& run, const PathRun& other) const;
  void attach_runs(LayerId layer, std::span<const PathRun> runs);
  // Whether `test(id, base_id)` holds for each line that was read from the part, given its id in
  // the source and in `base`. It is false if the two have different numbers of lines.
  template <class Test>
  bool holds_for_all_lines(PartIndex part, Test test) const;

  const Source& source_;
  const Source& base_;
  const Drawing& drawing_;
  LayerOrigins layer_origins_;
  LineComparer comparer_;
  FilledShapes filled_shapes_;
  std::vector<PartStatus> statuses_;  // by part
  std::map<PartIndex, RunsAtPart> affected_parts_;
  std::map<LayerId, std::vector<PathRun>> unattached_runs_;
  std::size_t redecorated_paths_ = 0;  // joined paths whose lines had different dashes or markers
};

}  // namespace linepick
