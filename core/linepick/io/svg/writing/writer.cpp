// Writes a drawing as a fresh SVG file, which any program can draw and linepick reads back exactly.
//
// Each layer is a group that states the style of its first line. Each path is the element that
// `ElementPlanner` chooses, and states only what differs from its layer. The text is streamed, so
// the file is never whole in memory.
#include <utility>

#include <fmt/core.h>

#include <linepick/io/svg/extensions/cad_attribute.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/extensions/underlay_element.hpp>
#include <linepick/io/svg/reading/layers.hpp>
#include <linepick/io/svg/reading/root.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/svg/writing/element_plan.hpp>
#include <linepick/io/svg/xml/escaping.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {
namespace {

// Inkscape pastes a document's children without its root, and takes their numbers for px. So for
// the clipboard the root is in px, and each layer's group scales its lines to that.
enum class WriteTarget { file, clipboard };

// This leaves room under the limit on nesting for the group of a mixed path.
constexpr std::size_t deepest_sublayer = max_nesting - 2;

class SvgWriter {
 public:
  SvgWriter(const Drawing& drawing, WriteTarget target, Output& out, std::string_view prologue = "",
            std::string_view under_the_lines = "")
      : drawing_(drawing),
        target_(target),
        out_(out),
        prologue_(prologue),
        under_the_lines_(under_the_lines) {}

  LossReport write() && {
    Box bounds;
    for (const SegmentId id : drawing_.paint_order()) include_ink(bounds, drawing_.view(), id);
    hairline_ = hairline_width(drawing_.properties(), bounds);
    const auto& underlay = drawing_.setup().underlay;
    if (underlay) bounds.include(underlay->place.box());

    out_.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", prologue_);
    write_root(bounds.grown(hairline_));
    if (underlay) out_.print("{}\n", underlay_element(*underlay, y_flip_of(drawing_)));
    out_.print("{}", under_the_lines_);
    for (std::size_t layer = 0; layer < drawing_.properties().layers.size(); ++layer)
      write_layer(static_cast<LayerId>(layer));
    close_layers(0);
    write_marker_definitions();
    out_.print("</svg>\n");
    note_fitted_splines(fitted_splines_, losses_);
    return std::move(losses_);
  }

 private:
  // The value must need no escaping.
  template <class Value>
  void write_attribute(Attribute attribute, const Value& value) {
    out_.print(R"( {}="{}")", name_of(attribute), value);
  }

  void write_opacity(Attribute attribute, std::uint8_t alpha) {
    out_.print(R"( {}="{:.3g}")", name_of(attribute), alpha / 255.0);
  }

  void write_root_attributes(std::initializer_list<Attribute> attributes) {
    for (const Attribute attribute : attributes) {
      if (const auto value = root_attribute(drawing_, attribute))
        write_attribute(attribute, *value);
    }
  }

  void write_layer_attributes(const Layer& layer, std::initializer_list<Attribute> attributes) {
    for (const Attribute attribute : attributes) {
      if (const auto value = layer_attribute(layer, attribute))
        write_attribute(attribute, escaped(*value));
    }
  }

  // `bounds` is the box around all that is drawn, and is used if the drawing has no page.
  void write_root(const Box& bounds) {
    const Properties& properties = drawing_.properties();
    const Page page = properties.page.value_or(page_around(bounds));
    Page box = properties.y_up ? flipped_in_y(page) : page;
    Unit unit = svg_unit_for(properties.unit);
    Point size = box.size * std::round(convert(1, properties.unit, unit));
    if (target_ == WriteTarget::clipboard) {
      unit = Unit::px;
      const double scale = convert(1, properties.unit, unit);
      size = box.size * scale;
      box = {box.corner * scale, size};
    }

    out_.print("<svg xmlns=\"{}\"\n     xmlns:inkscape=\"{}\"\n     xmlns:sodipodi=\"{}\"\n",
               svg_namespace, inkscape_namespace, sodipodi_namespace);
    out_.print("     xmlns:linepick=\"{}\"\n", linepick_namespace);
    out_.print("     width=\"{0}{2}\" height=\"{1}{2}\" viewBox=\"{3}\"\n    ", size.x, size.y,
               name_of(unit), view_box_text(box));
    using enum Attribute;
    write_root_attributes({linepick_version, linepick_unit, linepick_y, linepick_page});
    if (properties.token) out_.print("\n    ");
    write_root_attributes({linepick_token, linepick_goal, linepick_grid, linepick_map});
    out_.print(">\n");
  }

  void close_layers(std::size_t depth) {
    for (; open_layers_.size() > depth; open_layers_.pop_back()) out_.print("</g>\n");
  }

  // Closes the groups that the layer is not inside. A sublayer inherits being hidden or locked, so
  // one that should not is written outside its parent, which is reported as a loss.
  void close_layers_before(const Layer& layer, std::size_t depth) {
    close_layers(depth);
    const auto overrules = [&](const Layer* outer) {
      return (layer.visible && !outer->visible) || (outer->locked && !layer.locked);
    };
    close_layers(static_cast<std::size_t>(std::ranges::find_if(open_layers_, overrules) -
                                          open_layers_.begin()));
    if (open_layers_.size() < depth) losses_.add(Loss::layer_details);
  }

  // Leaves the start tag unfinished.
  void open_layer(LayerId layer_number) {
    using enum Attribute;
    const Layer& layer = drawing_.layer(layer_number);
    if (target_ == WriteTarget::clipboard) {
      close_layers(0);
      out_.print(R"-(<g transform="scale({})")-", convert(1, drawing_.properties().unit, Unit::px));
      write_attribute(linepick_group, group_role::layer);
      write_attribute(linepick_name, percent_encoded(layer.name));
      write_layer_attributes(layer, {linepick_wall, linepick_output});
    } else {
      close_layers_before(layer, std::min(layer.depth, deepest_sublayer));
      out_.print(R"(<g id="{}" inkscape:groupmode="layer")", layer_id(layer_number));
      write_layer_attributes(layer, {label, linepick_cad, linepick_name, linepick_wall,
                                     linepick_output, linepick_unnamed, inline_style, insensitive});
    }
  }

  // A sublayer would inherit from the layer around it, so it states even SVG's defaults.
  void write_layer_style(bool is_a_sublayer) {
    const Style& style = layer_style_.style;
    write_attribute(Attribute::fill, "none");
    write_attribute(Attribute::stroke, hex_of(style.color));
    if (is_a_sublayer || style.color.alpha < 255)
      write_opacity(Attribute::stroke_opacity, style.color.alpha);
    write_width(style.width);
    // SVG's default mitre limit is 4.
    write_caps_and_joins(layer_style_,
                         is_a_sublayer ? CapsAndJoins{} : CapsAndJoins{.miter_limit = 4});
  }

  // Leaves the group open, for its sublayers.
  void write_layer(LayerId layer) {
    const SegmentIds ids = drawing_.ids_in(drawing_.layer_range(layer));
    layer_style_ = ids.empty() ? FullStyle{} : full_style_of(drawing_, ids.front());
    open_layer(layer);
    write_layer_style(!open_layers_.empty());
    open_layers_.push_back(&drawing_.layer(layer));
    out_.print(">\n");
    for_each_path(drawing_, ids, [&](SegmentIds path) {
      const Subpath lines = Subpath::of_whole_path(drawing_, path);
      write_element(planner_.plan({&lines, 1}));
      out_.advance(path.size(), drawing_.size());
    });
  }

  void write_element(const ElementPlan& plan) {
    if (!plan.group) {
      const ShapePlan& shape = plan.shapes.front();
      write_shape(shape, shape.style.style.color);
      return out_.print("/>\n");
    }
    out_.print("<g");
    for (const auto& [attribute, value] : plan.group->attributes) write_attribute(attribute, value);
    if (plan.group->alpha < 255) write_opacity(Attribute::opacity, plan.group->alpha);
    out_.print(">\n");
    for (const ShapePlan& shape : plan.shapes) {
      write_shape(shape, plan.group->color_inside(shape.style.style.color));
      for (const End end : both_ends) {
        const std::string url = markers_.add(shape.markers[end], end, drawing_.properties().y_up);
        if (!url.empty()) write_attribute(marker_property_at(end), url);
      }
      out_.print("/>\n");
    }
    out_.print("</g>\n");
  }

  // Leaves the tag unfinished.
  void write_shape(const ShapePlan& shape, Color color) {
    const double width = shape.style.style.width;
    if (shape.is_tapered()) {
      write_taper(shape.lines, color);
    } else {
      has_curves(drawing_, shape.lines.ids) ? write_curves(shape.lines)
                                            : write_polyline(shape.lines);
      write_stroke_color(color);
      if (width != layer_style_.style.width) write_width(width);
    }
    write_caps_and_joins(shape.style, CapsAndJoins::of(layer_style_));
    if (const SharedDashes& dashes = shape.style.detail.dashes) {
      write_attribute(Attribute::stroke_dasharray, dash_array_text(*dashes, 1));
      if (dashes->offset() != 0) write_attribute(Attribute::stroke_dashoffset, dashes->offset());
    }
    if (width == 0) write_attribute(Attribute::linepick_hairline, hairline_);
    if (const CadPen pen = drawing_.imported().pens[shape.lines.ids.front()]; pen != CadPen{})
      write_attribute(Attribute::linepick_cad, cad_attribute(pen));
  }

  void write_stroke_color(Color color) {
    const Color inherited = layer_style_.style.color;
    if (Color{color.red, color.green, color.blue, inherited.alpha} != inherited)
      write_attribute(Attribute::stroke, hex_of(color));
    if (color.alpha != inherited.alpha) write_opacity(Attribute::stroke_opacity, color.alpha);
  }

  void write_width(double width) {
    write_attribute(Attribute::stroke_width, width == 0 ? hairline_ : width);
  }

  void write_caps_and_joins(const FullStyle& wanted, const CapsAndJoins& inherited) {
    declare_caps_and_joins(wanted, inherited, [this](Attribute property, auto value) {
      write_attribute(property, value);
    });
  }

  // The points go straight to the output, since one path may have millions.
  void write_polyline(const Subpath& lines) {
    // Subtracting from 0, and not negating, keeps "-0" out of the file.
    const auto y_of = [y_up = drawing_.properties().y_up](Point point) {
      return y_up ? 0 - point.y : point.y;
    };
    const Point start = drawing_[lines.ids.front()].a;
    out_.print("<path d=\"M{},{}", start.x, y_of(start));
    for (const SegmentId id : drawn_before_closing(drawing_, lines))
      out_.print("L{},{}", drawing_[id].b.x, y_of(drawing_[id].b));
    out_.print("{}\"", lines.closed ? "Z" : "");
  }

  void write_curves(const Subpath& lines) {
    PathData data;
    data.add(drawing_, lines, placing_);
    if (const auto ellipse = find_upright_ellipse(drawing_, lines, placing_))
      return write_ellipse(*ellipse, data);
    out_.print(R"(<path d="{}")", data.plain);
    if (data.needs_exact(/*is_native=*/true))
      write_attribute(Attribute::linepick_exact, exact_attribute(data.plain, data.exact));
    fitted_splines_ += data.fitted;
  }

  void write_ellipse(const UprightEllipse& ellipse, const PathData& data) {
    const auto& [centre, radii, curve] = ellipse;
    // This is the text that `linepick:exact` has a checksum of.
    std::string values = fmt::format("{}{}{}", centre.x, centre.y, radii.x);
    if (curve.arc()->is_circular()) {
      out_.print(R"(<circle cx="{}" cy="{}" r="{}")", centre.x, centre.y, radii.x);
    } else {
      out_.print(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}")", centre.x, centre.y, radii.x,
                 radii.y);
      values += fmt::format("{}", radii.y);
    }
    if (ellipse.needs_exact(/*is_native=*/true))
      write_attribute(Attribute::linepick_exact, exact_attribute(values, data.exact));
  }

  void write_taper(const Subpath& lines, Color color) {
    const auto [outline, attribute] = format_taper(drawing_, lines, placing_, ruler_);
    out_.print(R"(<path d="{}" linepick:taper="{}" stroke="none" fill="{}")", outline, attribute,
               hex_of(color));
    if (color.alpha < 255) write_opacity(Attribute::fill_opacity, color.alpha);
  }

  void write_marker_definitions() {
    if (markers_.elements_by_id().empty()) return;
    out_.print("<defs>\n");
    for (const auto& [id, marker] : markers_.elements_by_id()) out_.print("{}\n", marker);
    out_.print("</defs>\n");
  }

  const Drawing& drawing_;
  WriteTarget target_;
  Output& out_;
  std::string_view prologue_;
  std::string_view under_the_lines_;
  FileCoordinateMapper placing_{y_flip_of(drawing_)};
  ElementPlanner planner_{drawing_};
  MarkerTable markers_{drawing_};
  PathRuler ruler_{drawing_};
  double hairline_ = 0;    // the width that is written for a line of width 0
  FullStyle layer_style_;  // what the current layer's group states
  std::vector<const Layer*> open_layers_;
  std::size_t fitted_splines_ = 0;
  LossReport losses_;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

LossReport write_svg(const Drawing& drawing, Output& out) {
  return svg::SvgWriter(drawing, svg::WriteTarget::file, out).write();
}

LossReport write_svg_over(std::string_view prologue, std::string_view markup,
                          const Drawing& drawing, Output& out) {
  return svg::SvgWriter(drawing, svg::WriteTarget::file, out, prologue, markup).write();
}

LossReport write_svg_for_pasting(const Drawing& drawing, Output& out) {
  return svg::SvgWriter(drawing, svg::WriteTarget::clipboard, out).write();
}

}  // namespace linepick
