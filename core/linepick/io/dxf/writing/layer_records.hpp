// The rules for LAYER records that apply both to new files and to patched ones.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <linepick/io/dxf/pens.hpp>
#include <linepick/io/dxf/syntax/names.hpp>
#include <linepick/model/layers.hpp>

namespace linepick::dxf {

// Returns `name`, or if that is taken, the first free name that `with_number` gives for the layer's
// number or a higher one. Adds the result to `taken`, which holds case-folded names.
template <class WithNumber>
std::string claim_layer_name(std::string name, std::size_t layer, std::set<std::string>& taken,
                             WithNumber with_number) {
  for (std::size_t number = layer + 1; !taken.insert(case_folded(name)).second; ++number)
    name = with_number(number);
  return name;
}

// Returns the value for `OwnData::output`, which says whether a layer is sent to a plotter or
// cutter. A reader goes by the record's plot flag (group 290, which counts as set if it is missing)
// and its name, so the value is absent if those two give the right answer.
inline std::optional<bool> output_to_state(bool is_output, bool reads_as_plotted,
                                           std::string_view name) {
  if (is_output == (reads_as_plotted && is_output_by_name(name))) return std::nullopt;
  return is_output;
}

// AutoCAD refuses a file in which Defpoints has the plot flag.
inline bool may_have_plot_flag(std::string_view name) {
  return case_folded(name) != "defpoints";
}

// Returns the colour index for a layer that has none of its own: that of its first line in paint
// order.
inline int color_index_of_layer(const Drawing& drawing, LayerId layer, ColorIndexCache& indices) {
  const auto ids = drawing.ids_in(drawing.layer_range(layer));
  return ids.empty() ? CadLayer{}.pen.color_index : indices.of(drawing[ids.front()].style.color);
}

}  // namespace linepick::dxf
