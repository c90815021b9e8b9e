// The parts of Check, for the program and for Fix. Other programs use <linepick/check.hpp>.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/query/check/faults.hpp>
#include <linepick/query/connections/endpoint_pairs.hpp>

namespace linepick {

// `gap` is the farthest that an end may be from a line and still be meant to meet it.
Findings check(const Document& document, double gap, const Progress& progress = {});
// The places where lines only wait to be joined into paths, which `check` leaves out.
void add_unjoined(Findings& findings, const Drawing& drawing, double gap);

// A line of no length that leaves a mark of its own.
bool is_dot(const Drawing& drawing, SegmentId id);
// Lines are alike if they can be joined with no change to their ink.
JoinKeyOf ink_join_key(double gap);

}  // namespace linepick
