// Edits that need the workspace as well as the drawing, and that more than one of the tools, the
// commands and the sidebar make. Each is one undo step.
#pragma once

#include <linepick/edit/arranging/moving.hpp>
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/editor/workspace.hpp>

namespace linepick {

// Both return whether anything changed. With the second, the new pieces join the selection.
bool submit_or_say(Workspace& space, Edit edit, const char* if_nothing_changes);
bool submit_pieces(Workspace& space, Edit edit, const char* if_nothing_changes);

void transform_selection(Workspace& space, const Transform& transform, std::string name,
                         UndoStep step = UndoStep::own);
// From the anchor, or else its least corner. A side that is 0, or is to be, stays. With
// `in_proportion`, the side that differs sets the other too.
void resize_selection(Workspace& space, Point size, bool in_proportion);
// Here and below, a spline that is a circle counts as one. Absent if the first line is no arc.
std::optional<Arc> first_selected_arc(const Workspace& space);

// Gives each selected arc, circle or ellipse the shape that `change` makes of it, if any. What is
// joined to its ends follows. Returns whether there was one.
using ArcChange = std::function<std::optional<Curve>(const Arc&)>;
bool change_selected_arcs(Workspace& space, std::string name, const ArcChange& change);

// Puts one end of a selected line there, as dragging its handle would.
void move_selected_end(Workspace& space, SegmentEnd end, Point place);

// A slider calls this with every value it passes, and `finish_styling` once, when it is let go.
// With nothing selected, it is the pen that changes.
void preview_style(Workspace& space, const UniformChange& change);
// The same, for the widths at the ends of what is selected of each path.
void preview_taper(Workspace& space, Ends<double> widths, std::string label = "");
void finish_styling(Workspace& space);

// The pen, the tools' sizes and the view follow. The second is for an edit that makes that change
// among others, and returns whether it was made.
void change_unit_and_page(Workspace& space, const UnitAndPage& wanted);
bool change_unit_and_page(Workspace& space, const UnitAndPage& wanted, Edit edit);

}  // namespace linepick
