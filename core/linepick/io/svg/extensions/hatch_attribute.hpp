// `linepick:hatch`, which holds the exact definition of a hatch pattern that came from a DXF. Other
// programs paint the tiles of the `pattern` element that has the attribute.
//
// Its value is the pattern's percent-encoded name, and then, after a semicolon for each family of
// lines, that family's base, direction, step and dashes.
#pragma once

#include <linepick/model/objects/paint.hpp>

namespace linepick::svg {

std::string hatch_attribute(const HatchPattern& pattern);
// The result has no transform. Returns nothing if the text is malformed.
std::optional<HatchPattern> parse_hatch_attribute(std::string_view text);

}  // namespace linepick::svg
