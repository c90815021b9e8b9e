// Fixes what `check` finds. Locked and hidden lines are left as they are.
#pragma once

#include <linepick/model/edit.hpp>
#include <linepick/query/check.hpp>

namespace linepick::detail {

// Drops lines of no length and repeats, closes the gaps, and joins what then touches into paths.
// An end that is moved shares a point with another line from then on, so it moves only once.
Edit fix_all(const Drawing& drawing, double gap, const Progress& progress = {});

// The same for just these findings, and the lines that they name.
Edit fix(const Drawing& drawing, const Findings& findings);

}  // namespace linepick::detail
