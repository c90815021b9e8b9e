// What a reader or a writer skipped or approximated, by kind, with counts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <linepick/model/unit.hpp>

namespace linepick {

enum class Loss {
  // On reading.
  curves,
  outlines,
  fills,
  text,
  images,
  dashes,
  markers,
  clips,
  filters,
  gradients,
  animations,
  stretched_widths,
  unpainted,
  unread_styles,
  malformed,
  references,
  unknown,
  columns,
  notes,
  unknown_walls,
  blocks,
  dimensions,
  points,
  paper_space,
  heights,
  converted_unit,
  // On writing.
  unit,
  y_axis,
  page,
  token,
  hidden_lines,
  layer_details,
  joins,
  closed_paths,
  caps,
  split_paths,
  negated_y,
  // On reading, too. Released programs know the others by number, so these come last.
  metadata,
  names,
  guides,
  pages,
  definitions,
  attributes,
  extended_data,
  settings,
  hidden_objects,
  // On writing.
  broad_curves,
  colors,
  grid,
  // On reading.
  clipped,
  lights,
  // On writing.
  picture,
  looks,
  no_walls,
  off_lattice,
};

// The name that scripts see, such as "curves".
std::string_view name_of(Loss kind);

class LossReport {
 public:
  void add(Loss kind, std::size_t count = 1) {
    if (count > 0) counts_[kind] += count;
  }
  // A curve was replaced by chords that stray no farther than this.
  void add_curve(double tolerance);

  bool empty() const { return counts_.empty(); }
  std::size_t count(Loss kind) const { return counts_.contains(kind) ? counts_.at(kind) : 0; }
  const std::map<Loss, std::size_t>& counts() const { return counts_; }

  // In plain words, one for each kind. `unit` is the drawing's.
  std::vector<std::string> sentences(Unit unit) const;

  // What a reader had to assume, or could not be sure of, in plain words. These are no losses.
  const std::vector<std::string>& notices() const { return notices_; }
  void add_notice(std::string notice) { notices_.push_back(std::move(notice)); }

 private:
  std::map<Loss, std::size_t> counts_;
  double curve_tolerance_ = 0;
  std::vector<std::string> notices_;
};

}  // namespace linepick
