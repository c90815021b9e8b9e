#include <linepick/backdrop/svg_with_backdrop.hpp>

#include <fmt/core.h>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

// The source's style sheet would apply to the freshly written lines too, so its rules are first
// copied into the backdrop's own elements.
Backdrop self_contained_backdrop(const Source& source) {
  const Legible as_it_is = [](Color color, Painted /*kind*/) { return color; };
  auto simpler =
      source.format->simplify != nullptr ? source.format->simplify(source) : std::nullopt;
  const SharedSource other = simpler ? read_again(source, std::move(*simpler), {}) : nullptr;
  const Source& shown = other ? *other : source;
  return backdrop_of(shown, shown.drawing, as_it_is);
}

}  // namespace

LossReport write_svg_with_backdrop(const Drawing& drawing, const Source* source, Output& out) {
  const Backdrop backdrop = source != nullptr ? self_contained_backdrop(*source) : Backdrop{};
  if (backdrop.svg.empty()) return write_svg(drawing, out);

  // The backdrop becomes a nested `svg` element, in a group that maps it to the drawing.
  const svg::ElementTree tree(backdrop.svg, {});
  const ByteRange root = tree.root().bytes;
  std::string_view prologue = tree.text().substr(0, root.begin);
  if (prologue.starts_with("<?xml")) prologue.remove_prefix(prologue.find('>') + 1);

  const std::string_view markup = root.of(tree.text());
  svg::StartTag inner(markup);
  const std::string_view content = markup.substr(inner.text().size());
  inner.set("overflow", "visible");
  for (const char* const place : {"x", "y"}) inner.remove(place);
  // A DXF's backdrop leaves the width of its thin lines to whoever paints it.
  if (backdrop.has_classes) inner.set("stroke-width", "0.5");

  const double scale = drawing.setup().scale;
  const Transform placing =
      Transform::scaling(scale, drawing.properties().y_up ? -scale : scale) * backdrop.to_drawing;
  const std::string group =
      fmt::format("<g linepick:group=\"backdrop\" transform=\"{}\">{}{}</g>\n",
                  svg::matrix_text(placing), inner.text(), content);
  LossReport losses = write_svg_over(prologue, group, drawing, out);
  losses.add_notice("Its text, fills and pictures are as they were when the file was opened");
  return losses;
}

}  // namespace linepick
