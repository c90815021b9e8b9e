// linepick's own data: what DXF cannot say about a line, a layer or a file. It is stored as
// extended data (XDATA), which other programs ignore. docs/formats.md lists the settings.
#pragma once

#include <array>

#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/properties.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick::dxf {

// The own data of an entity or a layer.
struct OwnData {
  std::optional<double> width{};  // the exact width, if no standard lineweight gives it
  Cap cap = Cap::round;
  Join join = Join::round;
  double miter_limit = 4;
  Ends<double> taper{1, 1};  // the ratio of the widths at a curve's two ends
  std::optional<double> dash_offset{};
  // One path may take several entities. These say that the entity continues the path of the one
  // before it, and that it closes that path.
  bool continues = false;
  bool closes = false;
  // DXF's arcs all run counter-clockwise, and its circles are closed and start at 0 degrees. These
  // three say where the curve differs from that.
  bool reversed = false;
  bool open = false;
  double start_degrees = 0;
  std::optional<std::array<Point, 2>> ends{};  // a curve's exact ends, where its neighbours meet it
  bool is_joined = false;  // of a SPLINE: it stands for several lines; see joined_beziers.hpp
  // A shape that has a fill inside its lines is written as a hatch and the entities that it
  // follows. These say that those are the shape's own lines, and that they have no stroke.
  bool owns_outline = false;
  bool hides_outline = false;
  bool is_an_annotation = false;  // of an INSERT: its block's entities are not lines
  bool is_stale = false;          // of a DIMENSION: see `Dimension::is_stale`

  // Whether a layer's lines stop the token, a disc that the user moves to test what fits.
  bool is_a_wall = true;
  // Whether a layer is sent to a plotter or cutter. It is absent if the layer's plot flag and name
  // give the right answer.
  std::optional<bool> output{};

  friend bool operator==(const OwnData&, const OwnData&) = default;
};

OwnData own_data_of(const Record& entity);
// Writes nothing if all members have their defaults.
void write_own_data(const OwnData& data, Output& out);
// Returns the text of the comment that stands for one tag of own data. See `is_own_comment`.
std::string as_own_comment(int code, std::string_view value);
constexpr std::string_view output_setting(bool is_output) {
  return is_output ? "output" : "no-output";
}

// The own data of the whole file. It is stored on linepick's APPID record.
struct OwnFileData {
  std::optional<Page> page{};
  std::optional<Token> token{};
  std::optional<Grid> grid{};
  int confirmed_unit = 0;  // the value of $INSUNITS that the user has confirmed, or 0

  friend bool operator==(const OwnFileData&, const OwnFileData&) = default;
};

OwnFileData own_file_data_of(const Record& application);
void write_own_file_data(const OwnFileData& file_data, Output& out);

}  // namespace linepick::dxf
