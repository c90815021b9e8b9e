#include <linepick/backdrop/svg_backdrop.hpp>

#include <fmt/core.h>

#include <linepick/io/svg/patch/markup/element_draft.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/setup/setup.hpp>

namespace linepick {
namespace {

using svg::Attribute;

// Removes the shapes that are nothing but a stroke. There may be a million, which a renderer would
// take minutes over. It also removes the shapes on the layer named Hidden, which the reader adds
// for shapes that the editor does not show. A page's background rectangle is among those, and since
// the file does not hide it, it would otherwise be painted.
void remove_plain_shapes(svg::SourceMarkup& markup) {
  const Source& source = markup.source();
  const auto is_dropped = [&](PartIndex index) {
    const SourcePart& part = source.map.parts[index];
    return part.kind() == SourcePart::Kind::stroke_only ||
           (part.kind() != SourcePart::Kind::reference &&
            source.holds_hidden_shapes(source.drawing[part.first()].layer));
  };
  for (const ByteRange range : svg::ranges_of_parts(markup.text(), source, is_dropped))
    markup.patches().replace(range, "");
}

// Turns off the stroke of each remaining shape. Strokes in markers, patterns and text are not lines
// of the drawing, so they stay.
void remove_strokes(svg::SourceMarkup& markup, const svg::Element& element) {
  if (is_a_definition(element.tag) ||
      element[Attribute::linepick_group] == svg::group_role::backdrop ||
      markup.is_from_an_entity(element))
    return;
  if (is_shape(element.tag)) {
    svg::ElementDraft shape(markup, element);
    shape.set(Attribute::inline_style,
              fmt::format("{};stroke:none !important", shape[Attribute::inline_style]));
    return shape.patch(markup.patches());
  }
  for (const svg::Element& child : element.children()) remove_strokes(markup, child);
}

// Returns the largest scale at which all of the text can be painted. librsvg 2.54 scales a font
// twice, and FreeType fails once the size times the square of the scale is about 24,000. The limit
// used here leaves room for a `tspan` that is larger than its text.
double largest_scale_for_text(svg::SourceMarkup& markup) {
  double max_scale = infinity;
  for (const svg::Element& element : markup.tree().elements()) {
    if (element.tag != svg::TagName::text) continue;
    const svg::ElementContext context =
        markup.scope_inside(element, markup.scope_inside(element.parent)).context;
    const double scale =
        context.transform.largest_scale() / markup.root().to_drawing.largest_scale();
    max_scale = std::min(max_scale, std::sqrt(16'000 / context.style.font_size) / scale);
  }
  return max_scale;
}

// Makes one user unit one px, and declares the usual namespace prefixes. Generated files often
// leave those out, and librsvg then refuses them.
void patch_root_tag(svg::SourceMarkup& markup, Point size) {
  svg::StartTag root = markup.root_tag();
  const std::size_t begin = markup.tree().root().bytes.begin;
  const ByteRange range{begin, begin + root.text().size()};
  root.set("width", fmt::format("{}", size.x));
  root.set("height", fmt::format("{}", size.y));
  root.remove("viewBox");
  for (const auto& [attribute, address] :
       {std::pair<const char*, std::string_view>{"xmlns", svg::svg_namespace},
        {"xmlns:xlink", svg::xlink_namespace},
        {"xmlns:inkscape", svg::inkscape_namespace},
        {"xmlns:sodipodi", svg::sodipodi_namespace}}) {
    if (!root.find(attribute)) root.set(attribute, address);
  }
  markup.patches().replace(range, root.text());
}

}  // namespace

Backdrop svg_backdrop(const Source& source) {
  // Plain shapes are about to be removed, so the element tree need not hold them.
  svg::SourceMarkup markup(source, [&](PartIndex part) {
    return source.map.parts[part].kind() != SourcePart::Kind::stroke_only;
  });
  const svg::RootSettings& root = markup.root();
  remove_plain_shapes(markup);
  // The underlay, a picture for tracing, is painted separately.
  if (source.drawing.setup().underlay)
    markup.replace(markup.element_at(source.map.underlay_begin), {});
  remove_strokes(markup, markup.tree().root());
  patch_root_tag(markup, root.viewport);

  const std::string text = markup.patches().text();
  std::string_view xml = trim(without_byte_order_mark(text));
  // The text has been decoded to UTF-8, so its declaration of an encoding would be wrong.
  if (!source.map.encoding.empty() && xml.starts_with("<?xml"))
    xml.remove_prefix(xml.find('>') + 1);
  return {.svg = std::string(xml),
          .size = root.viewport,
          .to_drawing = root.to_drawing,
          .dpi = root.dpi,
          .max_scale = largest_scale_for_text(markup)};
}

}  // namespace linepick
