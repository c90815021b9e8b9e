// Walks an SVG file's tree and draws its shapes.
#include <linepick/io/css_color.hpp>
#include <linepick/io/svg/background.hpp>
#include <linepick/io/svg/cad_attribute.hpp>
#include <linepick/io/svg/computed_style.hpp>
#include <linepick/io/svg/layers.hpp>
#include <linepick/io/svg/reference_limits.hpp>
#include <linepick/io/svg/root.hpp>
#include <linepick/io/svg/shapes.hpp>
#include <linepick/io/svg/svg.hpp>
#include <linepick/io/svg/tracing_pen.hpp>
#include <linepick/io/svg/unread_content.hpp>
#include <linepick/io/text.hpp>
#include <linepick/io/tracer.hpp>

namespace linepick::svg {
namespace {

// What an element gets from those around it.
struct Context {
  ComputedStyle style{};
  Transform transform{};
  Point viewport{};
  double opacity = 1;
  bool displayed = true;
  bool referenced = false;          // reached through a `use`
  std::optional<Cap> mixed_path{};  // inside a group that is one path of ours, with this cap
};

bool passes_conditions(const Element& element) {
  if (element.find(Attribute::required_extensions)) return false;
  auto languages = element.find(Attribute::system_language);
  while (languages && !languages->empty()) {
    std::string_view language = detail::trim(detail::take_until(*languages, ','));
    if (detail::take_until(language, '-') == "en") return true;
  }
  return !languages;
}

std::optional<Loss> loss_for(Tag tag) {
  switch (tag) {
    case Tag::text: return Loss::text;
    case Tag::image: return Loss::images;
    case Tag::foreign_object:
    case Tag::unknown: return Loss::unknown;
    default: return std::nullopt;
  }
}

class Reader {
 public:
  Reader(const Tree& tree, std::optional<Unit> unit, std::optional<double> dpi,
         detail::Tracer& tracer, Progress progress)
      : tree_(tree),
        progress_(std::move(progress)),
        unit_(unit),
        dpi_(dpi),
        tracer_(tracer),
        styler_(tree, tracer_.losses),
        layers_(tree, tracer_) {}

  void read() && {
    try {
      line_ = tree_.root().line;
      settle_size();
      visit(tree_.root(), {.transform = root_.to_drawing, .viewport = root_.viewport});
    } catch (const Error& error) {
      throw detail::error_on_line(line_, error.what());
    }
    if (root_.native) pass_our_markers();
    count_unread_content(tree_, losses());
    losses().add(Loss::definitions, styler_.unused_rules());
    if (has_background_)
      losses().add_notice(
          "A filled rectangle behind the whole page is taken for the paper, and is on the layer "
          "Hidden");
  }

 private:
  DrawingBuilder& builder() { return tracer_.builder; }
  LossReport& losses() { return tracer_.losses; }

  void settle_size() {
    root_ = read_root(tree_.root(), dpi_.value_or(standard_dpi));
    // Someone who says what the px really are has said how big they are.
    const bool told = dpi_ || (unit_ && root_.properties.unit == Unit::px);
    if (const auto maker = told ? std::nullopt : maker_of(tree_)) {
      root_ = read_root(tree_.root(), maker->dpi);
      if (root_.size_is_in_px)
        losses().add_notice(
            fmt::format("Read at {} px to the inch, as {} counts them", maker->dpi, maker->name));
    }
    builder().properties = root_.properties;
    builder().properties.unit = unit_.value_or(root_.properties.unit);
    tracer_.details.size = {.certain = root_.native || unit_ || dpi_,
                            .dpi = root_.size_is_in_px ? std::optional(root_.dpi) : std::nullopt};
  }

  // The writer makes these afresh, for the caps of mixed paths.
  void pass_our_markers() const {
    for (const Element& element : tree_.elements()) {
      if (element.tag != Tag::definition) continue;
      std::string_view id = element[Attribute::id];
      element.reached = detail::cap_named(detail::take_until(id, '-')) && id.size() == 8;
    }
  }

  Rulers rulers_of(const Context& context) const {
    return {context.viewport, context.style.font_size, root_.dpi};
  }

  // `use` is the element that refers to this one, if any.
  void visit(const Element& element, Context context, const Element* use = nullptr) {
    line_ = element.line;
    if (++visited_ % 4096 == 0)
      detail::report(progress_, std::min(visited_, tree_.elements().size()),
                     tree_.elements().size());
    if (!passes_conditions(element)) return;
    const auto loss = loss_for(element.tag);
    const bool container =
        element.tag <= Tag::use || (element.tag == Tag::symbol && use != nullptr);
    if (!loss && !container && !is_shape(element.tag)) return;
    element.reached = true;
    if (loss) return losses().add(*loss);

    context.style = styler_.compute(element, context.style, rulers_of(context));
    const ComputedStyle& style = context.style;
    if (style.clipped || style.masked) losses().add(Loss::clips);
    if (style.filtered) losses().add(Loss::filters);
    context.transform = context.transform * style.transform;
    if (root_.native && container) context.transform = without_rounded_scale(context.transform);
    context.opacity *= style.opacity;
    context.displayed = context.displayed && (style.displayed || element.tag == Tag::symbol);

    if (is_shape(element.tag)) {
      draw(element, style, context);
    } else if (element.tag == Tag::use) {
      follow(element, context);
    } else if (element.parent == nullptr) {
      visit_children(element, context);
    } else if (element.tag == Tag::svg || element.tag == Tag::symbol) {
      visit_viewport(element, use, !style.overflows, context);
    } else {
      visit_group(element, context);
    }
  }

  void visit_children(const Element& element, const Context& context) {
    for (const Element* child = element.first_child; child != nullptr;
         child = child->next_sibling) {
      visit(*child, context);
      const bool chosen = passes_conditions(*child) && child->tag < Tag::animation;
      if (element.tag == Tag::switch_group && chosen) return;
    }
  }

  void visit_group(const Element& group, Context context) {
    if (const auto path = group.find(Attribute::own_path)) {
      context.mixed_path = detail::cap_named(group[Attribute::own_cap]).value_or(Cap::round);
      builder().move_to(builder().position());
      visit_children(group, context);
      if (path == "closed") builder().close();
    } else if (!context.referenced && layers_.is_layer(group)) {
      layers_.enter(group, context.displayed, context.style.visible);
      context.displayed = true;
      visit_children(group, context);
      layers_.leave();
    } else {
      visit_children(group, context);
    }
  }

  void follow(const Element& use, Context context) {
    const Element* target = tree_.target_of(use[Attribute::href]);
    if (target == nullptr) {
      losses().add(Loss::references);
      return;
    }
    losses().add(Loss::blocks);
    Measure measure(use, rulers_of(context));
    context.transform =
        context.transform * Transform::translation(measure.point(Attribute::x, Attribute::y));
    context.referenced = true;
    visit(*target, context, &use);
  }

  void visit_viewport(const Element& element, const Element* use, bool clips, Context context) {
    Measure own(element, rulers_of(context));
    Measure outer(use != nullptr ? *use : element, rulers_of(context));
    const Point size{outer.horizontal(Attribute::width)
                         .value_or(own.horizontal(Attribute::width).value_or(context.viewport.x)),
                     outer.vertical(Attribute::height)
                         .value_or(own.vertical(Attribute::height).value_or(context.viewport.y))};
    if (size.x <= 0 || size.y <= 0) return;

    context.transform =
        context.transform * Transform::translation(own.point(Attribute::x, Attribute::y));
    Box window = Box::around(context.transform({}), context.transform(size));
    window.include(Box::around(context.transform({size.x, 0}), context.transform({0, size.y})));

    const auto view_box = parse_view_box(element[Attribute::view_box]);
    context.viewport = view_box ? view_box->size : size;
    if (view_box) {
      context.transform = context.transform *
                          fit_view_box(*view_box, size, element[Attribute::preserve_aspect_ratio]);
    }
    const std::size_t first = builder().size();
    visit_children(element, context);
    if (clips && !builder().stays_within(first, window.grown(1e-6 * length(window.size())))) {
      losses().add(Loss::clips);
    }
  }

  std::optional<Color> color_of(const Paint& paint, double opacity, const Context& context) {
    auto color = styler_.color_of(paint, context.style);
    if (color) color->alpha = detail::to_byte(color->alpha / 255.0 * opacity * context.opacity);
    return color;
  }

  double width_of(const Element& shape, const ComputedStyle& style, const Context& context) const {
    const double stated =
        style.stroke_width.in_px(Measure::diagonal_of(context.viewport), rulers_of(context));
    // Ours holds the width that stood in for a hairline; any other was set on purpose since.
    const auto stand_in = detail::parse_number(shape[Attribute::own_hairline]);
    if (style.hairline || (stand_in && std::abs(*stand_in - stated) <= 1e-3 * stated)) return 0;
    if (style.non_scaling_stroke) return stated * root_.px;

    // A stretch widens a line according to its direction. A path would then have many widths, and
    // fall into pieces when saved, so only a lone line gets its true one.
    const double mean = context.transform.mean_scale();
    if (shape.tag != Tag::line || context.transform.keeps_circles_round()) return stated * mean;
    Measure measure(shape, rulers_of(context));
    const Point along =
        measure.point(Attribute::x2, Attribute::y2) - measure.point(Attribute::x1, Attribute::y1);
    const double stretched = length(context.transform.of_vector(along));
    return stated * mean * (stretched > 0 ? mean * length(along) / stretched : 1);
  }

  void draw(const Element& shape, const ComputedStyle& style, const Context& context) {
    const auto stroke = color_of(style.stroke, style.stroke_opacity, context);
    const auto fill = color_of(style.fill, style.fill_opacity, context);
    const bool filled = fill && fill->alpha > 0 && shape.tag != Tag::line;
    const bool stroked = stroke && style.stroke_width.value > 0 && (stroke->alpha > 0 || !filled);
    if (!stroked && !filled) {
      losses().add(Loss::unpainted);
      return;
    }

    const Color color = stroked ? *stroke : *fill;
    const bool clear = color.alpha == 0 && !root_.native;
    const auto& page = builder().properties.page;
    const bool background =
        !stroked && page && is_background(shape, rulers_of(context), context.transform, *page);
    has_background_ = has_background_ || background;
    builder().layer = layers_.for_shape(context.displayed && !clear && !background, style.visible);
    tracer_.use_pen(parse_cad_pen(shape[Attribute::own_cad]));
    builder().style = {
        stroked ? width_of(shape, style, context) : 0, context.mixed_path.value_or(style.cap),
        color, style.join,
        static_cast<std::uint8_t>(std::lround(std::clamp(style.miter_limit, 1.0, 255.0)))};

    using Mode = TracingPen::Mode;
    const Mode stroking = context.mixed_path ? Mode::run_of_a_path : Mode::stroke;
    TracingPen pen(tracer_, stroked ? stroking : Mode::outline);
    const std::size_t size_before = builder().size();
    tracer_.transform = context.transform;
    const bool sound = draw_shape(shape, rulers_of(context), pen);
    if (!sound) losses().add(Loss::malformed);
    pen.end_subpath();
    if (builder().size() == size_before) return losses().add(Loss::unpainted, sound ? 1 : 0);

    if (!stroked) losses().add(Loss::outlines);
    if (stroked && filled && pen.has_area()) losses().add(Loss::fills);
    if (stroked) note_what_a_stroke_loses(style, context);
  }

  void note_what_a_stroke_loses(const ComputedStyle& style, const Context& context) {
    if (style.dashed) losses().add(Loss::dashes);
    if (style.join == Join::miter && style.miter_limit != builder().style.miter_limit)
      losses().add(Loss::joins);
    if (style.stroke.kind == Paint::Kind::server) losses().add(Loss::gradients);
    if (style.markers != std::array<bool, 3>{} && !context.mixed_path) losses().add(Loss::markers);
    if (!style.non_scaling_stroke && !context.transform.keeps_circles_round()) {
      losses().add(Loss::stretched_widths);
    }
  }

  const Tree& tree_;
  Progress progress_;
  std::optional<Unit> unit_;
  std::optional<double> dpi_;
  detail::Tracer& tracer_;
  Styler styler_;
  Layers layers_;
  Root root_;
  std::size_t line_ = 0;
  std::size_t visited_ = 0;
  bool has_background_ = false;
};

}  // namespace
}  // namespace linepick::svg

namespace linepick {

ReadResult read_svg(std::string_view bytes, const ReadOptions& options) {
  return read_svg_at(bytes, options, std::nullopt);
}

ReadResult read_svg_at(std::string_view bytes, const ReadOptions& options,
                       std::optional<double> dpi) {
  const svg::Tree tree(bytes, detail::stage(options.progress, 0, 0.5));
  svg::check_references(tree);
  return detail::Tracer::trace(options, detail::stage(options.progress, 0.5, 1),
                               [&](detail::Tracer& tracer, const Progress& progress) {
                                 svg::Reader(tree, options.unit, dpi, tracer, progress).read();
                               });
}

}  // namespace linepick
