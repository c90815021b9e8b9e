// Writes a drawing as SVG that any program can draw, and that comes back exactly.
#include <utility>

#include <linepick/io/svg/cad_attribute.hpp>
#include <linepick/io/svg/escaping.hpp>
#include <linepick/io/svg/layers.hpp>
#include <linepick/io/svg/root.hpp>
#include <linepick/io/svg/strokes.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/tapers.hpp>
#include <linepick/io/svg/underlay_element.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/paths.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/model/strokes/drawing_end_shapes.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {
namespace {

// It leaves room under the limit on nesting for the group of a mixed path.
constexpr std::size_t deepest_sublayer = deepest_nesting - 2;

class Writer {
 public:
  Writer(const Drawing& drawing, Destination destination, Output& out,
         std::string_view prologue = "", std::string_view under_the_lines = "")
      : drawing_(drawing),
        destination_(destination),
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
    write_root(drawing_, bounds.grown(hairline_), version_needed_by(drawing_), destination_, out_);
    if (underlay) {
      const Transform placing = Transform::scaling(1, drawing_.properties().y_up ? -1 : 1);
      out_.print("{}\n", underlay_element(*underlay, placing));
    }
    out_.print("{}", under_the_lines_);
    for (std::size_t layer = 0; layer < drawing_.properties().layers.size(); ++layer) {
      write_layer(static_cast<LayerId>(layer));
    }
    close_layers(0);
    write_markers();
    out_.print("</svg>\n");
    note_fitted_splines(fitted_splines_, losses_);
    return std::move(losses_);
  }

 private:
  void close_layers(std::size_t depth) {
    for (; open_layers_.size() > depth; open_layers_.pop_back()) out_.print("</g>\n");
  }

  // A sublayer would be hidden or locked with the layer around it, so one that is not gets out.
  void make_way_for(const Layer& layer, std::size_t depth) {
    close_layers(depth);
    const auto overrules = [&](const Layer* outer) {
      return (layer.visible && !outer->visible) || (outer->locked && !layer.locked);
    };
    close_layers(static_cast<std::size_t>(std::ranges::find_if(open_layers_, overrules) -
                                          open_layers_.begin()));
    if (open_layers_.size() < depth) losses_.add(Loss::layer_details);
  }

  void write_layer_flags(LayerId id) {
    const Layer& layer = drawing_.layer(id);
    if (!layer.is_a_wall) out_.print(R"( linepick:wall="no")");
    if (layer.output) out_.print(R"( linepick:output="{}")", *layer.output ? "yes" : "no");
  }

  void start_layer(LayerId id) {
    const Layer& layer = drawing_.layer(id);
    make_way_for(layer, std::min(layer.depth, deepest_sublayer));
    out_.print(R"(<g id="{}" inkscape:groupmode="layer" inkscape:label="{}")", layer_id(id),
               escaped(layer.name));
    if (layer.source.cad) out_.print(R"( linepick:cad="{}")", cad_attribute(*layer.source.cad));
    if (!fits_xml(layer.name)) out_.print(R"( linepick:name="{}")", percent_encoded(layer.name));
    write_layer_flags(id);
    if (layer.source.is_unnamed) out_.print(R"( linepick:unnamed="yes")");
    if (!layer.visible) out_.print(R"( style="display:none")");
    if (layer.locked) out_.print(R"( sodipodi:insensitive="true")");
  }

  // Leaves the group open, for its sublayers.
  void write_layer(LayerId id) {
    if (destination_ == Destination::clipboard) {
      close_layers(0);
      out_.print(R"-(<g transform="scale({})")-", convert(1, drawing_.properties().unit, Unit::px));
      out_.print(R"( linepick:group="layer" linepick:name="{}")",
                 percent_encoded(drawing_.layer(id).name));
      write_layer_flags(id);
    } else {
      start_layer(id);
    }
    // The layer states its first line's look, and each line only what it has that differs.
    const Ids ids = drawing_.ids_in(drawing_.layer_range(id));
    layer_style_ = ids.empty() ? FullStyle{} : full_style_of(drawing_, ids.front());
    out_.print(R"( fill="none")");
    write_style(layer_style_, nullptr, !open_layers_.empty());
    open_layers_.push_back(&drawing_.layer(id));
    out_.print(">\n");
    for_each_path(drawing_, ids, [&](Ids path) {
      if (is_uniform(drawing_, path)) {
        write_run(path, full_style_of(drawing_, path.front()), drawing_[path.front()].joined_a);
        out_.print("/>\n");
      } else {
        write_mixed_path(path);
      }
      out_.advance(path.size(), drawing_.size());
    });
  }

  // In a sublayer, not even SVG's defaults go without saying.
  void write_style(const FullStyle& look, const FullStyle* around, bool in_full = false) {
    const Style& style = look.style;
    const Style* const given = around != nullptr ? &around->style : nullptr;
    const Color color = style.color;
    if (given == nullptr ||
        Color{color.red, color.green, color.blue, given->color.alpha} != given->color) {
      out_.print(R"( stroke="{}")", hex_of(color));
    }
    if (in_full || color.alpha != (given != nullptr ? given->color.alpha : 255)) {
      out_.print(R"( stroke-opacity="{:.3g}")", color.alpha / 255.0);
    }
    if (given == nullptr || style.width != given->width) {
      out_.print(R"( stroke-width="{}")", style.width == 0 ? hairline_ : style.width);
    }
    if (given == nullptr || style.cap != given->cap) {
      out_.print(R"( stroke-linecap="{}")", name_of(style.cap));
    }
    if (given == nullptr || style.join != given->join) {
      out_.print(R"( stroke-linejoin="{}")", name_of(style.join));
    }
    if (in_full || look.miter_limit() != (around != nullptr ? around->miter_limit() : 4)) {
      out_.print(R"( stroke-miterlimit="{}")", look.miter_limit());
    }
  }

  void write_dashes(const SharedDashes& dashes) {
    if (!dashes) return;
    out_.print(R"( stroke-dasharray="{}")", text_of(*dashes, 1));
    if (dashes->offset() != 0) out_.print(R"( stroke-dashoffset="{}")", dashes->offset());
  }

  // Its stroke is not painted, but still says what its caps, corners and dashes are.
  void write_taper(Ids run, FullStyle look, bool closed) {
    const Placing placing(Transform::scaling(1, drawing_.properties().y_up ? -1 : 1));
    const auto [outline, attribute] = text_of_taper(drawing_, run, closed, placing, ruler_);
    const Color color = std::exchange(look.style.color, layer_style_.style.color);
    out_.print(R"(<path d="{}" linepick:taper="{}" stroke="none" fill="{}")", outline, attribute,
               hex_of(color));
    if (color.alpha < 255) out_.print(R"( fill-opacity="{:.3g}")", color.alpha / 255.0);
    look.style.width = layer_style_.style.width;
    write_style(look, &layer_style_);
  }

  // Leaves the tag open.
  void write_run(Ids run, const FullStyle& look, bool closed) {
    if (look.detail.is_tapered()) {
      write_taper(run, look, closed);
    } else {
      fitted_splines_ += write_outline(drawing_, run, closed, out_);
      write_style(look, &layer_style_);
    }
    write_dashes(look.detail.dashes);
    if (look.style.width == 0) out_.print(R"( linepick:hairline="{}")", hairline_);
    if (const CadPen pen = drawing_.imported().pens[run.front()]; pen != CadPen{})
      out_.print(R"( linepick:cad="{}")", cad_attribute(pen));
  }

  void write_mixed_path(Ids path) {
    const Segment& first = drawing_[path.front()];
    out_.print(R"(<g linepick:path="{}" linepick:cap="{}")", first.joined_a ? "closed" : "open",
               name_of(first.style.cap));
    const std::uint8_t alpha = shared_alpha(drawing_, path);
    if (alpha < 255) out_.print(R"( opacity="{:.3g}")", alpha / 255.0);
    out_.print(">\n");
    for (const MixedRun& run :
         runs_of_mixed_path(drawing_, path, drawing_.properties().y_up, markers_)) {
      write_run(run.ids, run.look, false);
      if (!run.start_marker.empty()) out_.print(R"( marker-start="{}")", run.start_marker);
      if (!run.end_marker.empty()) out_.print(R"( marker-end="{}")", run.end_marker);
      out_.print("/>\n");
    }
    out_.print("</g>\n");
  }

  void write_markers() {
    if (markers_.empty()) return;
    out_.print("<defs>\n");
    for (const auto& [id, marker] : markers_) out_.print("{}\n", marker);
    out_.print("</defs>\n");
  }

  const Drawing& drawing_;
  Destination destination_;
  Output& out_;
  std::string_view prologue_;
  std::string_view under_the_lines_;
  double hairline_ = 0;
  FullStyle layer_style_;
  PathRuler ruler_{drawing_};
  std::size_t fitted_splines_ = 0;
  Markers markers_;
  std::vector<const Layer*> open_layers_;
  LossReport losses_;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

LossReport write_svg(const Drawing& drawing, Output& out) {
  return svg::Writer(drawing, svg::Destination::file, out).write();
}

LossReport write_svg_over(std::string_view prologue, std::string_view markup,
                          const Drawing& drawing, Output& out) {
  return svg::Writer(drawing, svg::Destination::file, out, prologue, markup).write();
}

LossReport write_svg_for_pasting(const Drawing& drawing, Output& out) {
  return svg::Writer(drawing, svg::Destination::clipboard, out).write();
}

}  // namespace linepick
