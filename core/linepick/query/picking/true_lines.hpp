// Picking and areas as the editor does them: by the true curves, where the index knows only chords.
#pragma once

#include <linepick/model/editing/document.hpp>
#include <linepick/query/pick.hpp>

namespace linepick {

// What is picked is what is seen.
enum class Shown { ink, centre_lines };

// On a curve, a hit names the chord and the t along that, and gives the distance to the true ink.
std::optional<Hit> pick_line(const Document& document, Point point, const PickOptions& options,
                             Shown shown = Shown::ink);
// A curve may come more than once, by several of its chords.
std::vector<Hit> pick_all_lines(const Document& document, Point point, const PickOptions& options,
                                Shown shown = Shown::ink);

// Each gives whole lines, in no particular order.
std::vector<SegmentId> lines_enclosed_by(const Document& document, const Box& area);
std::vector<SegmentId> lines_touched_by(const Document& document, const Box& area,
                                        Shown shown = Shown::ink);

}  // namespace linepick
