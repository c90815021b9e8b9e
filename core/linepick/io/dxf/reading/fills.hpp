// Reads the entities that cover an area: HATCH, MPOLYGON, SOLID and TRACE. Each becomes a shape
// with a boundary and no lines (model/objects/object.hpp).
//
// The counts that a hatch states are ignored, so reading one takes time and memory in proportion to
// its bytes.
#pragma once

#include <linepick/io/dxf/filled_area.hpp>
#include <linepick/io/dxf/syntax/records.hpp>
#include <linepick/io/importing/importer.hpp>

namespace linepick::dxf {

// A pattern's further families of lines, and a family's further dashes, are not shown.
inline constexpr std::size_t most_pattern_families = 4096;
inline constexpr std::size_t most_pattern_dashes = 64;

struct FillEntity {
  FilledArea area;
  Transform3 plane{};            // from the area's coordinates to those of the entity's block
  std::optional<Color> color{};  // this overrides the entity's own, but not its opacity
  bool is_associative = false;
  // This is set if the pattern is not shown as it is meant to be.
  std::optional<Loss> loss{};
};

// Returns nothing if the entity is faulty or has no loops. A pattern that is named but not defined
// gets diagonal lines, which are spaced for mm if `is_metric` and otherwise for inches.
std::optional<FillEntity> read_fill(const Record& entity, bool is_metric = true);

// Returns one family of a pattern's lines, as the file states it.
PatternLines family_of(const Record& line);
// Returns the turn (group 52) and the scale (41) that a hatch applies to its pattern.
Transform placement_of_pattern(const Record& hatch);

// Returns the fill for an entity of this colour. `to_drawing` maps the area's coordinates.
Fill fill_of(const FillEntity& entity, Color color, const Transform& to_drawing);

// Draws the loops through the importer's transform.
void draw_loops(std::span<const FillLoop> loops, Importer& importer);

}  // namespace linepick::dxf
