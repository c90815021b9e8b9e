// Writes everything that a new DXF file needs besides its entities: the header, tables, blocks and
// objects. AutoCAD refuses a file that lacks any of them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <linepick/geometry/box.hpp>
#include <linepick/io/dxf/text/styles.hpp>
#include <linepick/io/dxf/writing/planned_entity.hpp>
#include <linepick/io/text/output.hpp>
#include <linepick/model/properties.hpp>
#include <linepick/model/setup/grid.hpp>

namespace linepick::dxf {

// Every record needs a handle, which is its id. `model_handle` is that of model space. The fixed
// records have low ones. The layers start at `first_layer_handle`, and are followed by linepick's
// linetypes and then the entities.
inline constexpr std::size_t model_handle = 0x20;
inline constexpr std::size_t first_layer_handle = 0x100;

// LibreCAD draws every dimension anew from these header variables, and ignores its own style.
inline constexpr std::array<std::string_view, 6> dimension_variables{
    "$DIMLFAC", "$DIMTXT", "$DIMASZ", "$DIMEXO", "$DIMEXE", "$DIMGAP"};

struct Skeleton {
  int unit_number = 0;                // $INSUNITS
  std::optional<bool> metric = true;  // $MEASUREMENT, which is left out if this is absent
  Box bounds{};
  // The names must be legal and distinct. A layer whose `output` is absent is plotted.
  std::span<const Layer> layers{};
  // This becomes $HANDSEED, so it must be above every handle in the file.
  std::size_t handle_limit = 0;
  // The dash lengths of the linetypes LINEPICK_1, LINEPICK_2 and so on.
  std::span<const std::vector<double>> patterns{};
  std::optional<Grid> grid{};
  bool is_unit_confirmed = false;  // if set, the user is not asked about the unit on opening
  // The text styles besides Standard, by their names. Their handles start at `first_style_handle`.
  std::span<const std::pair<std::string, FontChoice>> styles{};
  std::size_t first_style_handle = 0;
  std::optional<std::array<double, 6>> dimension_values{};  // of `dimension_variables`
  std::span<const PlannedBlock> blocks{};
  std::string_view block_records{};  // all that goes in the BLOCKS section for those
};

struct NewGroup {
  std::uint64_t handle = 0;
  std::vector<std::uint64_t> members{};
};

void write_up_to_entities(const Skeleton& skeleton, Output& out);
void write_after_entities(std::span<const NewGroup> groups, Output& out);

}  // namespace linepick::dxf
