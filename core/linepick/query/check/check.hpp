// The Check command, which finds the faults that would spoil a plot or a cut: gaps, open ends,
// doubled lines, lines of no length and lines off the page. The editor, the command line and the
// Fix command, which mends the faults, call it here. Other programs use <linepick/check.hpp>.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/query/check/faults.hpp>
#include <linepick/query/connections/endpoint_pairs.hpp>

namespace linepick {

// `gap` is the farthest that an end may be from a line and still be meant to meet it.
Findings check(const Document& document, double gap, const Progress& progress = {});
// Adds the points where lines touch and could be joined into paths, which `check` leaves out.
void add_unjoined(Findings& findings, const Drawing& drawing, double gap);

// Whether a line of no length paints something that its neighbours do not.
bool is_dot(const Drawing& drawing, SegmentId id);
// Returns a function that gives two lines the same key if joining them would not move the edge of
// what they paint by more than `gap`.
JoinKeyOf ink_join_key(double gap);

}  // namespace linepick
