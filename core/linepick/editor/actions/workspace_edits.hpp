// Edits that need the workspace as well as the drawing, and that are shared by the tools, the
// commands and the sidebar. Each is one undo step.
#pragma once

#include <linepick/edit/arranging/moving.hpp>
#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// These submit the edit, or show `if_nothing_changes`, and return whether the drawing changed. The
// second also adds the edit's new lines to the selection, unless nothing is selected.
bool submit_or_notify(Workspace& workspace, Edit edit, const char* if_nothing_changes);
bool submit_and_select(Workspace& workspace, Edit edit, const char* if_nothing_changes);

// Returns "text", "picture", "dimension" or, for a leader or a table, "annotation".
std::string_view kind_of(const Content& content);
// Returns words such as "4 lines, 1 fill and 2 texts".
std::string describe_selection(const Workspace& workspace);

void transform_selection(Workspace& workspace, const Transform& transform, std::string name,
                         UndoStep step = UndoStep::own);
// Scales the selection to this size, about the anchor (see anchor.hpp) or, if none is chosen, the
// corner with the lowest coordinates. A side is left alone if its current or its wanted size is 0.
// With `in_proportion`, the side that changes decides the factor for both.
void resize_selection(Workspace& workspace, Point size, bool in_proportion);
// Returns the first selected line as an arc, if it is one. Here and below, a spline that has the
// shape of a circle counts as an arc.
std::optional<Arc> first_selected_arc(const Workspace& workspace);

// Replaces each selected arc, circle or ellipse with the curve that `change` returns for it, if
// any. Lines that are joined to its ends follow. Returns whether any was replaced.
using ArcChange = std::function<std::optional<Curve>(const Arc&)>;
bool change_selected_arcs(Workspace& workspace, std::string name, const ArcChange& change);

// Moves one end of a selected line, as dragging its handle would.
void move_selected_end(Workspace& workspace, SegmentEnd end, Point place);

// A slider calls this with every value that it passes, and `submit_style_preview` when it is
// released. With nothing selected, it changes the style for new lines at once.
void preview_style(Workspace& workspace, const UniformChange& change);
// Previews new widths at the two ends of the selected part of each path.
void preview_taper(Workspace& workspace, Ends<double> widths, std::string label = "");
void submit_style_preview(Workspace& workspace);

// These change the drawing's unit and page, and rescale the style for new lines, the tools' sizes
// and the view to match. The second takes a ready-made `edit`, which must include that change, and
// returns whether the drawing changed.
void change_unit_and_page(Workspace& workspace, const UnitAndPage& wanted);
bool change_unit_and_page(Workspace& workspace, const UnitAndPage& wanted, Edit edit);

}  // namespace linepick
