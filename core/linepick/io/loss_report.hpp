// What a reader or a writer skipped or approximated, by kind, with counts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <linepick/model/unit.hpp>

namespace linepick {

// Programs built against a released library know these by number, so new kinds go at the end. The
// table in loss_report.cpp says what each one means.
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
  // On reading.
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
  groups,
  split_text,
  text_looks,
};

// Returns the name that scripts see, such as "curves".
std::string_view name_of(Loss kind);

class LossReport {
 public:
  void add(Loss kind, std::size_t count = 1) {
    if (count > 0) counts_[kind] += count;
  }
  void remove(Loss kind) { counts_.erase(kind); }
  // Records that a curve was replaced by chords that deviate from it by at most `tolerance`.
  void add_curve(double tolerance);

  bool empty() const { return counts_.empty(); }
  std::size_t count(Loss kind) const { return counts_.contains(kind) ? counts_.at(kind) : 0; }
  const std::map<Loss, std::size_t>& counts() const { return counts_; }

  // Returns one sentence for the user for each kind of loss. `unit` is the drawing's.
  std::vector<std::string> sentences(Unit unit) const;

  // Returns sentences about what a reader had to assume or could not be sure of. They are not
  // losses, so `empty()` ignores them.
  const std::vector<std::string>& notices() const { return notices_; }
  void add_notice(std::string notice) { notices_.push_back(std::move(notice)); }

 private:
  std::map<Loss, std::size_t> counts_;
  double curve_tolerance_ = 0;
  std::vector<std::string> notices_;
};

}  // namespace linepick
