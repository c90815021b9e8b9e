#include <linepick/io/dxf/writing/target_file.hpp>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick::dxf {

Curve FileCoordinates::operator()(const Curve& curve) const {
  const double scale = (*this)(1.0);
  Curve converted = transformed(curve, Transform::scaling(scale, negates_y ? -scale : scale));
  // Mirroring makes an arc's angles negative.
  if (auto* arc = std::get_if<Arc>(&converted.shape); arc != nullptr && negates_y) {
    arc->start_degrees = wrap_degrees(arc->start_degrees);
    arc->end_degrees = wrap_degrees(arc->end_degrees);
  }
  return with_ends(std::move(converted), (*this)(curve.from), (*this)(curve.to));
}

TargetFile prepare_fresh_file(const Drawing& drawing, WritingMode mode, AcadVersion version,
                              LossReport& losses) {
  const Properties& properties = drawing.properties();
  const Unit unit = number_of(properties.unit) ? properties.unit : Unit::mm;
  if (unit != properties.unit) losses.add(Loss::converted_unit);
  if (!properties.y_up) losses.add(Loss::negated_y);
  if (properties.page) losses.add(Loss::page);
  // The token is a disc that the user moves among the lines, and the underlay a picture to trace.
  if (properties.token) losses.add(Loss::token);
  if (drawing.setup().underlay) losses.add(Loss::picture);
  return {mode, version, version >= AcadVersion::r2000, {properties.unit, unit, !properties.y_up}};
}

}  // namespace linepick::dxf
