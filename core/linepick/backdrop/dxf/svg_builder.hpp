// Collects fills, lines and text in the drawing's coordinates, and writes them as SVG once it is
// known where they all lie.
#pragma once

#include <optional>
#include <span>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/backdrop/dxf/flat_paths.hpp>
#include <linepick/backdrop/dxf/text_codes.hpp>
#include <linepick/io/dxf/syntax/coordinates.hpp>

namespace linepick::dxf::backdrop {

// Each member that adds something throws an Error, and adds nothing, for a number past the limit.
class SvgBuilder {
 public:
  explicit SvgBuilder(Legible legible) : legible_(std::move(legible)) {}

  Budget budget;

  // By the even-odd rule.
  void fill(FlatPaths outlines, Color color) { add({std::move(outlines), color}); }
  // With no width it is of the class "thin", to which the painter gives one.
  void stroke(FlatPaths outlines, Color color, double width = 0) {
    add({std::move(outlines), color, width});
  }
  // One line of text. In `frame`, y points up from the baseline, and the origin is at the start,
  // middle or end of the line, as `align` says. Its class is "emN" if an em is just under 2^N px,
  // so that the painter can hide what a zoom would make too large for FreeType.
  void write(std::span<const Letter> letters, const Transform& frame, Align align);

  Backdrop finish() const;

 private:
  struct PaintedPath {
    FlatPaths outlines;
    Color color;
    std::optional<double> width{};  // absent for a fill
    double size = 0;
  };
  struct PaintedText {
    Transform frame;  // from the font's px
    std::string markup;
  };

  void add(PaintedPath path);
  std::string paint_attributes(std::string_view property, Color color, Painted what) const;
  std::string attributes_of(const Font& font, const Font& around) const;
  void print(const PaintedPath& path, const Transform& to_svg, std::string& svg) const;

  Legible legible_;
  std::vector<PaintedPath> paths_;
  std::vector<PaintedText> labels_;
  Box bounds_;
};

// What an entity is drawn with.
struct PaintContext {
  SvgBuilder& builder;
  Transform3 space;  // from the entity's block into the drawing
  Color color;
};

}  // namespace linepick::dxf::backdrop
