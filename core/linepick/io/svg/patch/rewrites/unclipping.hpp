// Frees edited lines that a group's clip, mask or viewport would now cut.
//
// The clip is taken off the group, and put on new groups around its other children, whose own bytes
// stay as they are. This is a second pass over the patched file, so the first pass marks the
// elements to be freed with XML comments.
#pragma once

#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Puts the comments around the fragments.
void mark_as_unclipped(Fragments& fragments);

// Returns the source's bytes with the marked elements freed, and the comments removed.
std::string lift_clips(const Source& source);

}  // namespace linepick::svg
