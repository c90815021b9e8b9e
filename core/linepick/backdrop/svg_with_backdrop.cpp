#include <linepick/backdrop/svg_with_backdrop.hpp>

#include <fmt/core.h>

#include <linepick/backdrop/backdrop.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/patch/patch_result.hpp>
#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/model/editing/edit.hpp>
#include <linepick/model/objects/objects.hpp>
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

Drawing without_background(Drawing drawing) {
  if (!has_boundaries(drawing)) return drawing;
  Edit edit;
  for (const SegmentId id : drawing.objects()->boundary_ids()) {
    if (object_of(drawing, id).is_background) edit.set(id, absent_segment);
  }
  drawing.exchange(edit);
  return drawing;
}

// Returns what comes before the root element, without any XML declaration.
std::string_view prologue_of(const svg::ElementTree& tree) {
  std::string_view prologue = tree.text().substr(0, tree.root().bytes.begin);
  if (prologue.starts_with("<?xml")) prologue.remove_prefix(prologue.find('>') + 1);
  return prologue;
}

// Makes a part of the backdrop a nested `svg` element, in a group that maps it to the drawing.
std::string backdrop_group(const svg::ElementTree& tree, const Backdrop& backdrop,
                           const Drawing& drawing) {
  const std::string_view markup = tree.root().bytes.of(tree.text());
  svg::StartTag inner(markup);
  const std::string_view content = markup.substr(inner.text().size());
  inner.set("overflow", "visible");
  for (const char* const place : {"x", "y"}) inner.remove(place);
  // A DXF's backdrop leaves the width of its thin lines to whoever paints it.
  if (backdrop.has_classes) inner.set("stroke-width", "0.5");

  const double scale = drawing.setup().scale;
  const Transform placing =
      Transform::scaling(scale, drawing.properties().y_up ? -scale : scale) * backdrop.to_drawing;
  return fmt::format("<g linepick:group=\"backdrop\" transform=\"{}\">{}{}</g>\n",
                     svg::matrix_text(placing), inner.text(), content);
}

}  // namespace

LossReport write_svg_with_backdrop(const Drawing& drawing, const Source* source, Output& out) {
  const Backdrop backdrop = source != nullptr ? self_contained_backdrop(*source) : Backdrop{};
  if (backdrop.svg.empty() && backdrop.svg_under.empty()) return write_svg(drawing, out);

  std::string prologue;  // the two parts have the same one
  const auto group_for = [&](const std::string& part) {
    if (part.empty()) return std::string();
    const svg::ElementTree tree(part, {});
    prologue = prologue_of(tree);
    return backdrop_group(tree, backdrop, drawing);
  };
  const std::string under = group_for(backdrop.svg_under);
  const std::string over = group_for(backdrop.svg);
  LossReport losses = write_svg_between(prologue, under, over,
                                        under.empty() ? drawing : without_background(drawing), out);
  losses.add_notice("Its text and pictures are as they were when the file was opened");
  return losses;
}

}  // namespace linepick
