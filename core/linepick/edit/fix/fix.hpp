// Fixes what `check` finds, within each pen. Locked and hidden lines are left as they are.
//
// No ink is lost, to within a fifth of the gap; none ends up farther than the gap from where it
// was; and a second run changes nothing.
#pragma once

#include <linepick/model/editing/edit.hpp>
#include <linepick/model/progress.hpp>
#include <linepick/query/check/faults.hpp>

namespace linepick {

Edit fix_all(const Drawing& drawing, double gap, Faults faults = Faults::all(),
             const Progress& progress = {});

// Just the one, which `check` found in this very drawing.
Edit fix_one(const Drawing& drawing, double gap, const Finding& finding,
             const Progress& progress = {});

}  // namespace linepick
