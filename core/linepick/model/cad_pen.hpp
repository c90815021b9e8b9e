// Colours and line widths as CAD programs state them: by palette index and by lineweight.
#pragma once

#include <optional>

namespace linepick::detail {

// A line's colour and width in DXF's own terms. Plot styles and cutting operations are keyed on
// these numbers, so a save must write them back, and not just the colour and width that they
// resolve to.
struct CadPen {
  static constexpr int color_by_layer = 256;
  static constexpr int lineweight_by_layer = -1;

  int color_index = color_by_layer;
  std::optional<int> true_color{};       // 0xRRGGBB
  int lineweight = lineweight_by_layer;  // hundredths of a mm, or a negative code
  bool is_point = false;                 // the zero-length line was a POINT entity

  friend bool operator==(const CadPen&, const CadPen&) = default;
};

// A DXF layer's own pen, and which of DXF's two ways of hiding a layer it uses.
struct CadLayer {
  CadPen pen{.color_index = 7, .lineweight = -3};  // DXF's default colour and lineweight
  bool frozen = false;
  bool off = false;

  friend bool operator==(const CadLayer&, const CadLayer&) = default;
};

}  // namespace linepick::detail
