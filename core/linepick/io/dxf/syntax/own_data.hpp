// What a record cannot say about a line or a layer, kept as linepick's extended data (XDATA), which
// other programs pass over.
#pragma once

#include <array>

#include <linepick/geometry/ink/end_shapes.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/properties.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick::dxf {

struct OwnData {
  std::optional<double> width{};  // exactly, in the file's unit
  Cap cap = Cap::round;
  Join join = Join::round;
  double miter_limit = 4;
  Ends<double> taper{1, 1};  // of a curve that no polyline can hold
  std::optional<double> dash_offset{};
  // An entity has one lineweight, so a path may take several.
  bool continues = false;
  bool closes = false;
  // DXF's arcs all run counter-clockwise, and its circles are closed and start at the right.
  bool reversed = false;
  bool open = false;
  double start_degrees = 0;
  std::optional<std::array<Point, 2>> ends{};  // of a curve in a path, free of rounding
  bool is_a_wall = true;                       // of a layer
  std::optional<bool> output{};                // of a layer, where its flag for plotting cannot say

  friend bool operator==(const OwnData&, const OwnData&) = default;
};

OwnData own_data_of(const Record& entity);
// Writes nothing if there is nothing to say.
void write_own_data(const OwnData& data, Output& out);
// Returns the text of the comment that stands for one tag of own data. See `is_own_comment`.
std::string as_own_comment(int code, std::string_view value);
constexpr std::string_view output_setting(bool is_output) {
  return is_output ? "output" : "no-output";
}

// What the file as a whole cannot say, kept on the record that registers the application.
struct OwnFileData {
  std::optional<Page> page{};
  std::optional<Token> token{};
  std::optional<Grid> grid{};
  int confirmed_unit = 0;  // the $INSUNITS that a person has said is right

  friend bool operator==(const OwnFileData&, const OwnFileData&) = default;
};

OwnFileData own_file_data_of(const Record& application);
void write_own_file_data(const OwnFileData& file_data, Output& out);

}  // namespace linepick::dxf
