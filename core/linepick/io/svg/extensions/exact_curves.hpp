// SVG has no splines, and gives an arc by its ends, from which its centre cannot be had exactly. So
// such a shape also has `linepick:exact`: a checksum of what it says in SVG's terms, and then path
// data with two more commands. docs/formats.md lists their numbers.
#pragma once

#include <optional>
#include <string>

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/io/svg/dom/element_tree.hpp>
#include <linepick/io/svg/dom/values.hpp>

namespace linepick::svg {

inline constexpr std::array checksummed_attributes{Attribute::cx, Attribute::cy, Attribute::r,
                                                   Attribute::rx, Attribute::ry, Attribute::d};

// FNV-1a. It only has to notice a change, and to be the same on every machine.
std::string checksum_of(std::string_view text);
// `values` are those of these attributes, run together.
std::string exact_attribute(std::string_view values, std::string_view path_data);
// Absent if the shape has none, or another program has changed the shape since.
std::optional<std::string_view> verified_data(const Element& shape, Attribute attribute);
inline std::optional<std::string_view> exact_path_data(const Element& shape) {
  return verified_data(shape, Attribute::linepick_exact);
}

// Each command ends with the point that it goes to, which these leave to the caller.
std::string exact_command(const Arc& arc);
std::string exact_command(const Spline& spline);
// From after the command's letter. Absent if the numbers make no such thing.
std::optional<Shape> take_exact_arc(NumberScanner& scanner);
std::optional<Shape> take_exact_spline(NumberScanner& scanner);

}  // namespace linepick::svg
