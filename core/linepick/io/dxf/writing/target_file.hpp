// Describes the DXF file that is being written: its coordinates, and what it can hold.
#pragma once

#include <linepick/geometry/curves/curve.hpp>
#include <linepick/io/dxf/syntax/codes.hpp>
#include <linepick/io/loss_report.hpp>
#include <linepick/model/drawing.hpp>

namespace linepick::dxf {

// Converts lengths, points and curves from a drawing's unit and axes to those that the file will
// be read in.
struct FileCoordinates {
  Unit drawing_unit;
  Unit unit;
  bool negates_y = false;

  double operator()(double length) const { return convert(length, drawing_unit, unit); }
  Point operator()(Point point) const {
    return {(*this)(point.x), (*this)(negates_y ? 0 - point.y : point.y)};
  }
  Curve operator()(const Curve& curve) const;
};

enum class WritingMode {
  // A new file. Widths are lineweights wherever possible, because some programs import a
  // polyline's own width as two edges.
  fresh,
  // A new file for a machine, with no widths, dashes or extended data on its entities.
  centre_lines,
  // An existing file. Its entities change as little as possible, and each line must read back as
  // one line, because a save is verified by reading it back and comparing it line by line.
  patch,
};

struct TargetFile {
  WritingMode mode;
  AcadVersion version;
  bool has_lineweights;
  FileCoordinates coordinates;
};

// Returns the target for a new file, and reports what every new file loses. DXF's y axis points up,
// so a drawing whose y axis points down is negated. DXF has no px or pt, so those become mm.
TargetFile prepare_fresh_file(const Drawing& drawing, WritingMode mode, AcadVersion version,
                              LossReport& losses);

}  // namespace linepick::dxf
