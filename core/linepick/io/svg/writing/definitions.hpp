// Collects the definitions that shapes refer to: gradients, hatch patterns, clips and markers. The
// writer of fresh files and the patcher both use this.
//
// Each is written in the user space of the shape that needs it. An id is a checksum of the text, so
// equal definitions are shared, also with those of an earlier save.
#pragma once

#include <map>

#include <linepick/io/loss_report.hpp>
#include <linepick/io/svg/css/font_properties.hpp>
#include <linepick/model/objects/object.hpp>

namespace linepick::svg {

class Definitions {
 public:
  explicit Definitions(LossReport& losses) : losses_(losses) {}

  // In each of these, `to_user_space` maps the drawing into the shape's user space.

  // Returns the value for `fill`, without its opacity. `bounds` must hold the shape.
  std::string paint_for(const Fill& fill, const Box& bounds, const Transform& to_user_space);
  std::string paint_for(const Gradient& gradient, const Transform& to_user_space);
  // Returns the values for `clip-path` and, if the clip needs one, `mask`.
  PropertyValues properties_for(const Clip& clip, const Transform& to_user_space);
  // `opacity` is that which the shape and its groups will apply.
  PropertyValues properties_for(const Markers& markers, const Transform& to_user_space,
                                double opacity);

  // Returns the id of a path that has this data, for a text to follow.
  std::string define_path(const std::string& data);

  // Adds an element that has its id already.
  void add(const std::string& id, std::string element) { elements_by_id_[id] = std::move(element); }
  const std::map<std::string, std::string>& elements_by_id() const { return elements_by_id_; }

 private:
  // `rest` is the element's text from its first attribute to just before its end tag. Returns the
  // value that refers to it.
  std::string define(std::string_view tag, const std::string& rest);
  std::string define_tile(const PatternLines& family, Color color);
  std::string define_marker(const Marker& marker, const Transform& axes, double opacity);

  LossReport& losses_;
  std::map<std::string, std::string> elements_by_id_;
  // Many shapes in a row have the same markers, which are costly to write.
  std::map<std::pair<const Marker*, double>, std::string> marker_contents_;
};

std::string matrix_text(const Transform& transform);

}  // namespace linepick::svg
