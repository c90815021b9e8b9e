// Converts between DXF's linetypes and dash patterns. A linetype is a list of lengths, in which a
// dash is positive, a gap is negative and a dot is 0.
#pragma once

#include <linepick/geometry/ink/dashes.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

// The linetypes that linepick defines are named with this prefix and a number.
inline constexpr std::string_view own_linetype = "LINEPICK_";

struct Linetype {
  SharedDashes dashes{};
  bool has_symbols = false;  // it has shapes or text in its gaps, which linepick does not draw
};

Linetype linetype_of(const Record& record);

// Returns a linetype that CAD programs know by name, so that files often do not define it. The name
// must be in lower case. The lengths are in mm if `is_metric`, and otherwise in inches.
std::optional<Linetype> standard_linetype(std::string_view name, bool is_metric);
// Writes the groups of an LTYPE record that follow its name and its flags. `lengths` alternates
// between dashes and gaps, and none is negative.
void write_pattern(std::span<const double> lengths, Output& out);

// Returns the dashes that a linetype gives an entity. `scale` is $LTSCALE times the size of the
// file's unit, and the entity's own scale (group 48) is applied too. `offset`, if present, replaces
// the linetype's dash offset.
SharedDashes dashes_on(const Record& entity, const Linetype& linetype, double scale,
                       std::optional<double> offset);

}  // namespace linepick::dxf
