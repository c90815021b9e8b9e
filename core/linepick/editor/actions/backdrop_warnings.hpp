// Warnings that are shown before a command changes the whole drawing. Most say that the file's
// backdrop (its text and pictures) will not change along with the lines. A warning is an
// empty string if there is nothing to warn of.
#pragma once

#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// Whether the selection holds every editable line, and at least one.
bool is_everything_selected(const Workspace& workspace);
// Returns a sentence to append to the result of a command that is usually applied to everything.
std::string note_if_only_some_are_selected(const Workspace& workspace);

// This is for moving, rotating or scaling the selection, and applies only if all is selected.
std::string_view warning_about_moving(const Workspace& workspace);
// This is for Lay Out on Paper, which scales and moves every line to fit a sheet.
std::string_view warning_about_laying_out(const Workspace& workspace);
// This is for multiplying the coordinates to suit another unit.
std::string_view warning_about_converting(const Workspace& workspace);
// This is for fitting the page to the lines. It is also for removing the page, since an SVG with no
// page is saved with one that fits its lines.
std::string_view warning_about_fitting_the_page(const Workspace& workspace);

}  // namespace linepick
