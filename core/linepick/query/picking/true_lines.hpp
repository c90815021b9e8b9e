// Picking and area selection as the editor does them, by the true curves. The index knows only the
// straight chords that stand for a curve. So a search reaches farther by the largest *sag*, the
// distance between a curve and its chord, and then measures to the curve itself.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/query/pick.hpp>

namespace linepick {

// A pick must go by what the user sees: each line at its full width (its *ink*), or only its centre
// line.
enum class Shown { ink, centre_lines };

// On a curve, a hit gives the id of a chord, and `t` is the fraction of the way along that chord.
// The distance is measured to the true curve.
std::optional<Hit> pick_line(const Document& document, Point point, const PickOptions& options,
                             Shown shown = Shown::ink);
// A curve may be listed more than once, by several of its chords.
std::vector<Hit> pick_all_lines(const Document& document, Point point, const PickOptions& options,
                                Shown shown = Shown::ink);

// These two return all the segments of each line that they find, in no particular order. A line is
// enclosed if its centre line is.
std::vector<SegmentId> lines_enclosed_by(const Document& document, const Box& area);
std::vector<SegmentId> lines_touched_by(const Document& document, const Box& area,
                                        Shown shown = Shown::ink);

}  // namespace linepick
