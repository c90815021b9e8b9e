// Writes a drawing as a fresh SVG file, which any program can draw and linepick reads back exactly.
//
// This writes the root and the layers' groups, and `ElementPrinter` what is in them. The text is
// streamed, so the file is never whole in memory.
#include <utility>

#include <fmt/core.h>

#include <linepick/io/svg/extensions/underlay_element.hpp>
#include <linepick/io/svg/reading/layers.hpp>
#include <linepick/io/svg/reading/root.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/svg/writing/element_printer.hpp>
#include <linepick/io/svg/xml/escaping.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>

namespace linepick::svg {
namespace {

// Inkscape pastes a document's children without its root, and takes their numbers for px. So for
// the clipboard the root is in px, and each layer's group scales its lines to that.
enum class WriteTarget { file, clipboard };

// This leaves room under the limit on nesting for the groups of a filled shape and a mixed path.
constexpr std::size_t deepest_sublayer = max_nesting - 3;

class SvgWriter {
 public:
  SvgWriter(const Drawing& drawing, WriteTarget target, Output& out)
      : drawing_(drawing), target_(target), out_(out) {}

  LossReport write() && {
    Box bounds;
    for (const SegmentId id : drawing_.paint_order()) include_ink(bounds, drawing_.view(), id);
    const double hairline = hairline_width(drawing_.properties(), bounds);
    const auto& underlay = drawing_.setup().underlay;
    if (underlay) bounds.include(underlay->place.box());

    out_.print("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write_root(bounds.grown(hairline));
    if (underlay) out_.print("{}\n", underlay_element(*underlay, y_flip_of(drawing_)));
    ElementPrinter printer(drawing_, hairline, definitions_, out_);
    for (std::size_t id = 0; id < drawing_.properties().layers.size(); ++id) {
      // The group is left open, for its sublayers.
      open_layer(static_cast<LayerId>(id));
      open_layers_.push_back(&drawing_.layer(id));
      printer.print_layer(static_cast<LayerId>(id), open_layers_.size() > 1, open_layers_.size());
    }
    close_layers(0);
    printer.finish(losses_);
    write_definitions();
    out_.print("</svg>\n");
    return std::move(losses_);
  }

 private:
  // The value must need no escaping.
  template <class Value>
  void write_attribute(Attribute attribute, const Value& value) {
    out_.print(R"( {}="{}")", name_of(attribute), value);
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

  void write_definitions() {
    if (definitions_.elements_by_id().empty()) return;
    out_.print("<defs>\n");
    for (const auto& [id, element] : definitions_.elements_by_id()) out_.print("{}\n", element);
    out_.print("</defs>\n");
  }

  const Drawing& drawing_;
  WriteTarget target_;
  Output& out_;
  std::vector<const Layer*> open_layers_;
  LossReport losses_;
  Definitions definitions_{losses_};
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

LossReport write_svg(const Drawing& drawing, Output& out) {
  return svg::SvgWriter(drawing, svg::WriteTarget::file, out).write();
}

LossReport write_svg_for_pasting(const Drawing& drawing, Output& out) {
  return svg::SvgWriter(drawing, svg::WriteTarget::clipboard, out).write();
}

}  // namespace linepick
