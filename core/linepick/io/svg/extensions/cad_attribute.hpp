// Reads and writes the attribute `linepick:cad`, which carries a DXF's pens and layer states
// through a save as SVG. A pen is a line's colour number and lineweight in DXF's own terms. A
// typical value is "color=144 weight=25 frozen".
#pragma once

#include <string>
#include <string_view>

#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {

std::string cad_attribute(const CadPen& pen);
std::string cad_attribute(const CadLayer& layer);

CadPen parse_cad_pen(std::string_view text);
// Returns nothing for empty text.
std::optional<CadLayer> parse_cad_layer(std::string_view text);

// Files in version 2 of the format mark a DXF's non-plotting layer with the word "unplotted".
bool says_unplotted(std::string_view text);

}  // namespace linepick::svg
