// Frees lines that a group's clip would now cut. The clip is taken off the group, and put on new
// groups round its other children, whose own bytes stay as they are.
#pragma once

#include <linepick/io/svg/patch/markup/source_markup.hpp>

namespace linepick::svg {

// Marks them for the function below, which takes the marks away again.
void mark_as_unclipped(Fragments& fragments);

// The source's bytes, with what was marked in them set free.
std::string lift_clips(const Source& source);

}  // namespace linepick::svg
