// Writes the shape of a run of lines: an element's name, and the attributes that give its outline.
#pragma once

#include <span>

#include <linepick/io/output.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick::svg {

// Leaves the tag open. Returns how many splines could only be approximated.
std::size_t write_outline(const Drawing& drawing, std::span<const SegmentId> run, bool closed,
                          Output& out);

}  // namespace linepick::svg
