// Adds and removes the `g` elements of the groups that the user has made or ungrouped. The elements
// inside them keep their own bytes as far as they can.
//
// The "source" is the file as it was opened, and a "part" is one of its elements that draws lines.
#pragma once

#include <linepick/io/patch/save_plan.hpp>
#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Returns the source without the groups that the drawing no longer has, or null if there are none.
// It reads as the same segments and layers. `unlinked_count` is raised by the number of `use`
// elements that had to be replaced by copies.
SharedSource without_ungrouped(const Source& source, const Drawing& drawing,
                               std::size_t& unlinked_count, const Progress& progress);

// Marks where the drawing's groups need new `g` elements: those that the user has made, copied or
// pasted, and those that have left their old place in the file.
//
// A new group may hold untouched elements and new ones, at any depth. So it is only bracketed with
// XML comments while the lines are patched, and `wrap_marked_groups` makes a second pass.
class GroupMarks {
 public:
  explicit GroupMarks(const SavePlan& plan);

  bool empty() const { return stretches_.empty(); }

  // Returns the opacity that the new `g` elements around the segment will apply to it.
  double opacity_around(SegmentId id) const;

  // Adds the comments for the groups that start or end with these segments, which are consecutive
  // in the paint order. With `is_a_use`, a group of exactly these needs none, as the `use` is one.
  void mark(Fragments& fragments, std::span<const SegmentId> ids, bool is_a_use) const;
  // These do the same for the parts that stay as they are. The first must be called before any
  // other element is inserted beside those, and the second after.
  void mark_ends_of_untouched_parts(SourceMarkup& markup) const;
  void mark_starts_of_untouched_parts(SourceMarkup& markup) const;

 private:
  struct Stretch : IndexRange {
    float opacity;
    const Text* lettering;
  };

  float opacity_to_write(ObjectId group) const;
  // Returns the untouched part that draws the segment at this position, or `no_part`.
  PartIndex untouched_part_at(std::size_t position) const;
  // Whether the stretch is all or some of what one `use` draws.
  bool is_inside_a_use(IndexRange stretch) const;

  const SavePlan& plan_;
  // These two are by object. The second also has the groups that share their `g` with a layer.
  std::vector<bool> has_no_element_;
  std::vector<bool> needs_element_;
  // The consecutive members of each group, as positions in the paint order, sorted by start.
  std::vector<Stretch> stretches_;
  std::vector<Stretch> by_end_;  // the same, sorted by end
};

// Returns the source's bytes with a `g` in place of each pair of those comments.
std::string wrap_marked_groups(const Source& source);

}  // namespace linepick::svg
