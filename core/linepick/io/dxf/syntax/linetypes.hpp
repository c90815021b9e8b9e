// DXF's linetypes, as dashes and back. A linetype lists the lengths of its dashes, and of its gaps
// negated; a dot is 0.
#pragma once

#include <linepick/geometry/ink/dashes.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/text/output.hpp>

namespace linepick::dxf {

// The names of those that linepick makes start with this, and end with a number.
inline constexpr std::string_view own_linetype = "LINEPICK_";

struct Linetype {
  SharedDashes dashes{};
  bool has_symbols = false;  // or text, in its gaps
};

Linetype linetype_of(const Record& record);

// One of those that CAD programs know by name, so that a file need not define it. The name must be
// in lower case. The metric ones are in mm, and the others in inches.
std::optional<Linetype> standard_linetype(std::string_view name, bool is_metric);
// All of the record that comes after its name and its flags.
void write_pattern(std::span<const double> lengths, Output& out);

// `scale` is the file's, in the drawing's unit. An entity has one of its own, and may have our
// offset.
SharedDashes dashes_on(const Record& entity, const Linetype& linetype, double scale,
                       std::optional<double> offset);

}  // namespace linepick::dxf
