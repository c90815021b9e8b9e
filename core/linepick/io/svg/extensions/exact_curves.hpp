// Reads and writes the attribute `linepick:exact`, which lets curves be read back to the bit.
//
// SVG has no splines, and it gives an arc by its ends, from which the centre cannot be recovered
// exactly. So such a shape also has this attribute. It holds a checksum of the shape's SVG
// geometry, and then path data with two more commands: O for an arc and B for a B-spline. If
// another program edits the shape, the checksum fails and the attribute is ignored. docs/formats.md
// lists the commands' numbers.
#pragma once

#include <optional>
#include <string>

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/io/svg/dom/element_tree.hpp>
#include <linepick/io/svg/dom/values.hpp>

namespace linepick::svg {

inline constexpr std::array checksummed_attributes{Attribute::cx, Attribute::cy, Attribute::r,
                                                   Attribute::rx, Attribute::ry, Attribute::d};

// Returns an FNV-1a hash. It only has to notice a change, and to be the same on every machine.
std::string checksum_of(std::string_view text);
// `values` is the text of the shape's `checksummed_attributes`, concatenated in that order.
std::string exact_attribute(std::string_view values, std::string_view path_data);
// Returns what follows the attribute's checksum. It returns nothing if the attribute is absent, or
// if the checksum shows that the shape has been changed.
std::optional<std::string_view> verified_data(const Element& shape, Attribute attribute);
inline std::optional<std::string_view> exact_path_data(const Element& shape) {
  return verified_data(shape, Attribute::linepick_exact);
}

// Each returns a command without its end point, which the caller must append.
std::string exact_command(const Arc& arc);
std::string exact_command(const Spline& spline);
// Each parses the numbers after a command's letter, and returns nothing if they are not valid.
std::optional<CurveShape> take_exact_arc(NumberScanner& scanner);
std::optional<CurveShape> take_exact_spline(NumberScanner& scanner);

}  // namespace linepick::svg
