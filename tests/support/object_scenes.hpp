// Drawings with fills, boundaries and groups, and a check of the model's rules for them.
#pragma once

#include <linepick/io/svg/svg.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/strokes/stroke_table.hpp>

#include "support/drawings.hpp"
#include "support/svg_text.hpp"

namespace linepick::test {

inline Drawing drawing_with_objects(std::string_view body) {
  return read_svg(svg_file(body, "width='600' height='600'"), {.objects = true}).drawing;
}

// Returns SVG with shapes that are filled, stroked or both, some with holes, gradients, markers or
// clips, among loose lines, in nested groups and on two layers. It is within about 0..400.
inline std::string random_objects_svg(Dice& dice) {
  const auto element = [&] {
    const auto [x, y] = dice.point(340);
    const auto [width, height] = Point{20, 20} + dice.point(60);
    const char* const paint = std::array{"fill='red'",
                                         "fill='blue' stroke='none'",
                                         "fill='url(#fade)'",
                                         "",
                                         "fill='green' clip-path='url(#half)'",
                                         "marker-start='url(#dot)'"}[dice.below(6)];
    switch (dice.below(4)) {
      case 0: return fmt::format("<circle cx='{}' cy='{}' r='{}' {}/>", x, y, width / 2, paint);
      case 1: return fmt::format("<path d='M{} {}l{} {}'/>", x, y, width, height);
      case 2:
        return fmt::format("<path d='M{0} {1}h{2}v{3}h-{2}zm5 5v9h9z' {4}/>", x, y, width, height,
                           paint);
      default:
        return fmt::format("<rect x='{}' y='{}' width='{}' height='{}' {}/>", x, y, width, height,
                           paint);
    }
  };
  const auto elements = [&](int count) {
    std::string text;
    while (count-- > 0) text += element();
    return text;
  };
  std::string body =
      "<linearGradient id='fade'><stop stop-color='red'/><stop offset='1'/></linearGradient>"
      "<clipPath id='half' clipPathUnits='objectBoundingBox'><rect width='.6' height='2'/>"
      "</clipPath><marker id='dot'><circle cx='1' cy='1' r='1' fill='red'/></marker>";
  for (const char* const layer : {"Lower", "Upper"}) {
    std::string inside = elements(3);
    inside += "<g>" + elements(2);
    inside += "<g opacity='.5'>" + elements(2) + "</g></g>";
    inside += "<g>" + elements(2) + "</g>";
    body += svg_layer(layer, inside + elements(2));
  }
  return svg_file(body,
                  "width='400' height='400' "
                  "xmlns:inkscape='http://www.inkscape.org/namespaces/inkscape'");
}

// Succeeds if the shapes and groups keep the rules in model/objects/object.hpp.
inline testing::AssertionResult objects_are_valid(const Drawing& drawing) {
  for (const SegmentId id : drawing.paint_order()) {
    const Object& object = object_of(drawing, id);
    if (membership_of(drawing, id) != membership_of(drawing, first_of_path(drawing[id], id)))
      return testing::AssertionFailure() << "the path of " << id << " is in two objects";
    if (is_boundary(drawing, id) && !(object.fill && object.has_boundary))
      return testing::AssertionFailure() << "the boundary " << id << " has no fill";
    if (!is_boundary(drawing, id) && !is_stroked(drawing, id) &&
        (drawing[id].style.width != 0 || detail_of(drawing, id).dashes))
      return testing::AssertionFailure() << "the unstroked edge " << id << " is no solid hairline";
  }
  const ObjectMembers members(drawing);
  for (ObjectId id = 1; id < object_id_limit(drawing); ++id) {
    const Object& object = object_with_id(drawing, id);
    if (members.of(id).empty()) continue;
    if (object_with_id(drawing, object.parent).is_a_shape())
      return testing::AssertionFailure() << "the object " << id << " is inside a shape";
    if (!object.fill) continue;
    std::vector<SegmentId> edges;
    std::ranges::copy_if(members.of(id), std::back_inserter(edges),
                         [&](SegmentId edge) { return fill_inside(drawing, edge) != nullptr; });
    if (edges.empty() || run_of(drawing, edges.front()).size() != edges.size())
      return testing::AssertionFailure() << "the fill of " << id << " is not inside one run";
  }
  return testing::AssertionSuccess();
}

// Succeeds if each segment has the same id, place and objects around it in both.
inline testing::AssertionResult same_objects(const Drawing& one, const Drawing& other) {
  if (!std::ranges::equal(one.paint_order(), other.paint_order()))
    return testing::AssertionFailure() << "the paint orders differ";
  for (const SegmentId id : one.paint_order()) {
    if (membership_of(one, id) != membership_of(other, id))
      return testing::AssertionFailure() << "the segment " << id << " is in another object";
    for (ObjectId outer = membership_of(one, id).object; outer != no_object;
         outer = object_with_id(one, outer).parent) {
      if (object_with_id(one, outer) != object_with_id(other, outer))
        return testing::AssertionFailure() << "the object " << outer << " differs";
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace linepick::test
