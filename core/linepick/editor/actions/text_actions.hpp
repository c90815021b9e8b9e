// What the Text menu, the Text tool and the sidebar share.
#pragma once

#include <linepick/edit/text/text_edits.hpp>
#include <linepick/editor/actions/workspace_edits.hpp>
#include <linepick/editor/workspace/workspace.hpp>

namespace linepick {

// Submits an edit of texts, and returns whether the drawing changed. What it adds is selected,
// together with what was selected before if `keeps_selection` is set.
bool submit_text_edit(Workspace& workspace, Edit edit, bool keeps_selection);

// The dimension has the height of new text. See `make_dimension` for the rest.
ProposedEdit propose_dimension(const Workspace& workspace, Dimension::Kind kind, Point from,
                               Point to, Point line_point);

// Returns the editable text that is at the place.
std::optional<PlacedText> text_at(const Workspace& workspace, Point place);

// Returns the format of the first selected text or, if there is none, that of new text.
TextFormat current_text_format(const Workspace& workspace);
// Returns a sentence about the first of these texts whose font is not installed, or "".
std::string note_on_missing_font(std::span<const PlacedText> texts);

// Returns the single-stroke fonts, then the generic families, and then the installed ones.
std::vector<std::string> font_choices();

// These convert between a wording and one line of UTF-8 text, in which \n stands for a new line.
// Backslashes are doubled if they come before an n or a new line, and otherwise are themselves.
std::string escaped_wording(std::u32string_view wording);
std::u32string unescaped_wording(std::string_view typed);

}  // namespace linepick
