// Picking and area selection as the editor does them, by the true curves. The index knows only
// chords, so each search reaches farther by the largest sag, and then measures to the curve itself.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/query/pick.hpp>

namespace linepick {

// How the lines are displayed, since a pick must go by what the user sees.
enum class Shown { ink, centre_lines };

// On a curve, a hit names the chord and the t along that, and gives the distance to the true ink.
std::optional<Hit> pick_line(const Document& document, Point point, const PickOptions& options,
                             Shown shown = Shown::ink);
// A curve may be listed more than once, by several of its chords.
std::vector<Hit> pick_all_lines(const Document& document, Point point, const PickOptions& options,
                                Shown shown = Shown::ink);

// These two return all the segments of each line that they find, in no particular order.
std::vector<SegmentId> lines_enclosed_by(const Document& document, const Box& area);
std::vector<SegmentId> lines_touched_by(const Document& document, const Box& area,
                                        Shown shown = Shown::ink);

}  // namespace linepick
