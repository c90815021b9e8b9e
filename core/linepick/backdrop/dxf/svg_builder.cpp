#include <linepick/backdrop/dxf/svg_builder.hpp>

#include <utility>

#include <fmt/format.h>

#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::dxf::backdrop {
namespace {

// The SVG is scaled so that the longer side of its bounds has this length.
constexpr double longer_side_px = 1000;
// Text is set at this size and then scaled. librsvg lays out small fonts badly, and FreeType fails
// once the size times the square of the scale exceeds 65535: here, at an em of 8000 pixels.
constexpr double font_px = 1000;
// The time that librsvg takes over a line grows with the square of its length.
constexpr std::size_t most_letters_in_a_line = 500;

std::string xml_of(std::span<const Letter> letters) {
  std::string xml;
  for (const Letter& letter : letters) {
    switch (letter.character) {
      case '<': xml += "&lt;"; break;
      case '>': xml += "&gt;"; break;
      case '&': xml += "&amp;"; break;
      default: xml += to_utf8(letter.character);
    }
  }
  return xml;
}

// Removes the leading letters that share one font, and returns them.
std::span<const Letter> take_run(std::span<const Letter>& letters) {
  std::size_t count = 1;
  while (count < letters.size() && letters[count].font == letters.front().font) ++count;
  return std::exchange(letters, letters.subspan(count)).first(count);
}

// Returns enough decimals to resolve a hundred-thousandth of a shape. One distant entity can make
// all the others tiny in the SVG's coordinates.
int decimals_for(double size_px) {
  return size_px > 0 ? static_cast<int>(std::clamp(std::ceil(5 - std::log10(size_px)), 4.0, 12.0))
                     : 12;
}

// librsvg reads a transform's numbers as floats, so the translation is split into a coarse part and
// a fine part to keep its precision.
std::string transform_attribute(const Transform& frame) {
  const Point coarse{std::round(frame.origin.x * 8) / 8, std::round(frame.origin.y * 8) / 8};
  const Point fine = frame.origin - coarse;
  return fmt::format(
      R"~(transform="translate({} {}) matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.6g} {:.6g})")~",
      coarse.x, coarse.y, frame.x_axis.x, frame.x_axis.y, frame.y_axis.x, frame.y_axis.y, fine.x,
      fine.y);
}

}  // namespace

void SvgBuilder::add(PaintedPath path) {
  std::erase_if(path.outlines, [](const FlatPath& outline) { return outline.size() < 2; });
  const double points = count_points(path.outlines);
  if (points == 0 || points > most_points_in_a_shape || budget.is_spent()) return;
  Box box;
  for (const FlatPath& outline : path.outlines) {
    for (const Point point : outline) {
      check_point(point);
      box.include(point);
    }
  }
  path.size = length(box.size());
  bounds_.include(box.grown(path.width.value_or(0) / 2));
  budget.elements -= 1;
  budget.points -= points;
  paths_.push_back(std::move(path));
}

void SvgBuilder::write(std::span<const Letter> letters, const Transform& frame, Align align) {
  letters = letters.first(std::min(letters.size(), most_letters_in_a_line));
  if (std::ranges::all_of(letters, &Letter::is_blank) || budget.is_spent()) return;
  const double height = height_of(letters);
  const double width = width_of(letters);
  Box box;
  for (const double x : {-share_before(align) * width, (1 - share_before(align)) * width}) {
    for (const double y : {-descender_depth * height, height}) {
      check_point(frame({x, y}));
      box.include(frame({x, y}));
    }
  }
  const double px = height / cap_height_in_ems / font_px;
  PaintedText label{frame * Transform::scaling(px, -px), ""};
  // Skip text that is seen edge-on or is vanishingly small, because its matrix has no inverse.
  if (!(label.frame.mean_scale() > std::max(label.frame.largest_scale() * 0.01, 1e-15))) return;

  // librsvg 2.54 measures stretched text wrongly, so there each span is placed by the estimated
  // widths instead.
  const bool is_stretched = !label.frame.keeps_circles_round();
  const Font plain{.height = height, .color = letters.front().font.color};
  label.markup = paint_attributes("fill", plain.color, Painted::text);
  if (align != Align::left && !is_stretched)
    label.markup += align == Align::centre ? R"( text-anchor="middle")" : R"( text-anchor="end")";
  label.markup += '>';
  for (double x = -share_before(align) * width; !letters.empty() && !budget.is_spent();) {
    const auto run = take_run(letters);
    std::string attributes = attributes_of(run.front().font, plain);
    if (is_stretched && x != 0) attributes += fmt::format(R"( x="{:.0f}")", x / px);
    x += width_of(run);
    const std::string xml = xml_of(run);
    label.markup += attributes.empty() ? xml : fmt::format("<tspan{}>{}</tspan>", attributes, xml);
    budget.elements -= 1;
    budget.text_bytes -= static_cast<double>(xml.size());
  }
  bounds_.include(box);
  labels_.push_back(std::move(label));
}

std::string SvgBuilder::paint_attributes(std::string_view property, Color color,
                                         Painted what) const {
  std::string attributes =
      fmt::format(R"( {}="{}")", property, hex_of(legible_ ? legible_(color, what) : color));
  if (color.alpha != 255)
    attributes += fmt::format(R"( {}-opacity="{:.3g}")", property, color.alpha / 255.0);
  return attributes;
}

std::string SvgBuilder::attributes_of(const Font& font, const Font& around) const {
  std::string attributes =
      font.color == around.color ? "" : paint_attributes("fill", font.color, Painted::text);
  if (font.height != around.height) {
    attributes +=
        fmt::format(R"( font-size="{:.0f}")", std::max(font_px * font.height / around.height, 1.0));
  }
  const std::string lines =
      fmt::format("{}{}{}", font.underlined ? " underline" : "", font.overlined ? " overline" : "",
                  font.struck ? " line-through" : "");
  if (!lines.empty()) attributes += fmt::format(R"( text-decoration="{}")", trim(lines));
  return attributes;
}

void SvgBuilder::print(const PaintedPath& path, const Transform& to_svg, std::string& svg) const {
  const double scale = to_svg.x_axis.x;
  svg += "<path";
  if (path.width == 0) svg += R"( class="thin" stroke-linecap="round")";
  if (path.width > 0) svg += fmt::format(R"( stroke-width="{:.6g}")", *path.width * scale);
  svg += paint_attributes(path.width ? "stroke" : "fill", path.color, Painted::shape) + R"( d=")";
  const int decimals = decimals_for(path.size * scale);
  for (const FlatPath& outline : path.outlines) {
    for (const Point& point : outline) {
      const Point px = to_svg(point);
      fmt::format_to(std::back_inserter(svg), "{}{:.{}f} {:.{}f}",
                     &point == outline.data() ? 'M' : 'L', px.x, decimals, px.y, decimals);
    }
    if (!path.width || (outline.size() > 2 && outline.front() == outline.back())) svg += 'Z';
  }
  svg += "\"/>\n";
}

Backdrop SvgBuilder::finish() const {
  if (bounds_.empty()) return {};
  const Point extent = bounds_.size();
  const double scale = longer_side_px / std::max({extent.x, extent.y, 1e-100});
  const Point corner{bounds_.min.x, bounds_.max.y};
  const Transform to_svg = Transform::scaling(scale, -scale) * Transform::translation(-corner);

  Backdrop made;
  made.size = {std::clamp(std::ceil(extent.x * scale), 1.0, longer_side_px),
               std::clamp(std::ceil(extent.y * scale), 1.0, longer_side_px)};
  made.to_drawing = Transform::translation(corner) * Transform::scaling(1 / scale, -1 / scale);
  made.svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" xml:space="preserve")"
      R"( fill="none" fill-rule="evenodd" stroke-linejoin="round")"
      R"( font-family="sans-serif" font-size="{}">)"
      "\n",
      made.size.x, made.size.y, font_px);
  for (const PaintedPath& path : paths_) print(path, to_svg, made.svg);
  // The backdrop ignores the file's draw order, so text goes on top, where no fill can hide it.
  for (const PaintedText& label : labels_) {
    const Transform frame = to_svg * label.frame;
    made.svg += fmt::format("<text class=\"em{}\" {}{}</text>\n",
                            std::ilogb(font_px * frame.largest_scale()) + 1,
                            transform_attribute(frame), label.markup);
  }
  made.svg += "</svg>\n";
  return made;
}

}  // namespace linepick::dxf::backdrop
