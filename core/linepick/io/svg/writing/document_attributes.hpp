// The values that the root element and the layers' groups are to have. The writer of fresh files
// prints them all, and the patcher sets those that have changed.
#pragma once

#include <optional>
#include <string>

#include <linepick/geometry/box.hpp>
#include <linepick/geometry/transform.hpp>
#include <linepick/io/svg/dom/vocabulary.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick::svg {

// Each returns the attribute's value, or nothing if the element is not to have that attribute.
std::optional<std::string> root_attribute(const Drawing& drawing, Attribute attribute);
std::optional<std::string> layer_attribute(const Layer& layer, Attribute attribute);

// Returns the oldest version of the format whose readers would not misread the drawing.
int version_needed_by(const Drawing& drawing);

// Returns the unit for the root's size. SVG has no m or ft, and takes a bare number for px.
Unit svg_unit_for(Unit unit);
// Returns the area to show for a drawing that has no page. It is never empty.
Page page_around(const Box& bounds);
std::string view_box_text(const Page& page);

// Returns the transform between the drawing and a fresh file's user space, whose y points down. It
// is its own inverse.
inline Transform y_flip_of(const Drawing& drawing) {
  return Transform::scaling(1, drawing.properties().y_up ? -1 : 1);
}

}  // namespace linepick::svg
