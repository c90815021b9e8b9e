// Collects fills, lines and text in the drawing's coordinates. It writes them as SVG at the end,
// because the SVG's scale depends on their bounds.
#pragma once

#include <optional>
#include <span>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/backdrop/dxf/flat_paths.hpp>
#include <linepick/backdrop/dxf/text_codes.hpp>
#include <linepick/io/dxf/syntax/coordinates.hpp>

namespace linepick::dxf::backdrop {

// A function that is given a coordinate that `check_point` rejects throws an Error, and adds
// nothing.
class SvgBuilder {
 public:
  explicit SvgBuilder(Legible legible) : legible_(std::move(legible)) {}

  Budget budget;

  // Fills by the even-odd rule.
  void fill(FlatPaths outlines, Color color) { add({std::move(outlines), color}); }
  // A stroke of width 0 gets the class "thin", whose width the painter chooses.
  void stroke(FlatPaths outlines, Color color, double width = 0) {
    add({std::move(outlines), color, width});
  }
  // Adds one line of text. In `frame`, y points up from the baseline, and the origin is at the
  // start, middle or end of the line, as `align` says. The element gets the class "emN" if its font
  // size is at least half of 2^N px but less than that, so that the painter can hide text that a
  // zoom makes too large for FreeType.
  void write(std::span<const Letter> letters, const Transform& frame, Align align);

  Backdrop finish() const;

 private:
  struct PaintedPath {
    FlatPaths outlines;
    Color color;
    std::optional<double> width{};  // absent for a fill
    double size = 0;                // the diagonal of its bounds
  };
  struct PaintedText {
    Transform frame;     // maps the font's px to the drawing
    std::string markup;  // the rest of the start tag, and then the content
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
  Transform3 space;  // maps the coordinates of the entity's block to the drawing's
  Color color;
};

}  // namespace linepick::dxf::backdrop
