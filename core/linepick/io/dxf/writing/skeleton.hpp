// All that a DXF file must hold besides its entities: AutoCAD refuses one that lacks any of it.
#pragma once

#include <span>
#include <string>

#include <linepick/geometry/box.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/properties.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::dxf {

// Every record has a handle. The entities belong to the model, and are numbered from the first free
// one.
inline constexpr std::size_t model_handle = 0x20;
inline constexpr std::size_t first_layer_handle = 0x100;

struct Skeleton {
  int unit_number = 0;
  std::optional<bool> metric = true;
  Box bounds{};
  // Each layer's name must be legal, and its output flag resolved if it is not to be plotted.
  std::span<const Layer> layers{};
  std::size_t handle_limit = 0;
  // The lengths of our own linetypes. They have the handles that follow the layers'.
  std::span<const std::vector<double>> patterns{};
  std::optional<Grid> grid{};
  bool is_unit_confirmed = false;
};

void write_up_to_entities(const Skeleton& skeleton, Output& out);
void write_after_entities(Output& out);

}  // namespace linepick::dxf
