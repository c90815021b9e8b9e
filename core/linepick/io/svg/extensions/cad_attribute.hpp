// The attribute `linepick:cad`, in which a DXF's pens and layer states last through a save as SVG:
// "color=144 weight=25 frozen unplotted".
#pragma once

#include <string>
#include <string_view>

#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {

std::string cad_attribute(const CadPen& pen);
std::string cad_attribute(const CadLayer& layer);

CadPen parse_cad_pen(std::string_view text);
// Absent for empty text.
std::optional<CadLayer> parse_cad_layer(std::string_view text);

// This is how version 2 noted a DXF's non-plotting layer.
bool says_unplotted(std::string_view text);

}  // namespace linepick::svg
