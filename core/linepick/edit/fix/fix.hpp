// The Fix command repairs the faults that the Check command finds: gaps between two ends, near
// misses (ends that stop just short of the middle of a line), doubled lines, lines of no length,
// and lines that touch but are not one path. A *pen* is a layer and a colour. Fix never joins a
// line to one of another pen, or removes it in favour of one, and it leaves locked and hidden lines
// alone.
//
// `gap` is the farthest that an end may be from a line and still be meant to meet it. Fix promises
// that a line is removed only where another lies within a fifth of `gap`, that no *ink* (any point
// of a drawn line) ends up farther than `gap` from where it was, and that a second run changes
// nothing. docs/check.md has the rules, and fix.cpp the method.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/faults.hpp>

namespace linepick {

Edit fix_all(const Drawing& drawing, double gap, Faults faults = Faults::all(),
             const Progress& progress = {});

// Repairs one finding, which must come from a check of the drawing as it is now.
Edit fix_one(const Drawing& drawing, double gap, const Finding& finding,
             const Progress& progress = {});

}  // namespace linepick
