#include <linepick/io/svg/reading/shape_reader.hpp>

#include <linepick/io/svg/extensions/cad_attribute.hpp>
#include <linepick/io/svg/reading/background.hpp>
#include <linepick/io/svg/reading/importer_sink.hpp>
#include <linepick/io/svg/reading/marker_reader.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/css_color.hpp>

namespace linepick::svg {
namespace {

// The markers in a path of mixed styles are only its caps and joints, so they do not count.
bool has_markers(const ElementContext& context) {
  return context.style.has_markers() && !context.mixed_path_cap;
}

// Whether plain lines would say all that the object does.
bool is_only_lines(const Object& object) {
  return !object.fill && object.has_stroke && !object.has_placed_paint();
}

}  // namespace

ShapeReader::ShapeJob ShapeReader::prepare(const Element& shape, const ElementContext& context) {
  ShapeJob job(shape, context, contexts_.resolve_shape_style(shape, context));
  if (!job.style.stroked) job.taper = read_taper(shape);
  // A taper, which is a line of varying width, is written as a fill but is really a stroke.
  if (job.taper) job.style.filled = false;
  if (job.is_stroked()) return job;

  job.style.detail.dashes = nullptr;
  // `linepick:edge` marks lines that are the edge of a fill, and that other programs do not paint.
  if (const auto stated = shape.find(Attribute::linepick_edge)) {
    const auto color = parse_color(*stated);
    job.is_an_edge = color.has_value();
    job.style.style.color = color.value_or(job.style.style.color);
  }
  return job;
}

bool ShapeReader::draw_into(PathSink& sink, const ShapeJob& job) const {
  return job.taper ? draw_path_data(job.taper->path_data, sink, PathGrammar::extended)
                   : draw_shape(job.element, contexts_.length_basis_of(job.context), sink);
}

bool ShapeReader::fills_the_page(const Element& shape, const ElementContext& context) const {
  const auto& page = importer_.builder.properties.page;
  return page &&
         is_a_rectangle_over(shape, contexts_.length_basis_of(context), context.transform, *page) &&
         (!context.clips || context.clips->show_whole_page(*page));
}

Object ShapeReader::describe(const ShapeJob& job) {
  const ElementContext& context = job.context;
  if (!importer_.reads_objects() || context.open_shape != no_object) return {};
  Object object{.parent = context.group, .has_stroke = !job.is_an_edge};

  if (job.style.filled) object.fill = contexts_.resolve_fill(job.element, context);
  if (object.fill) object.has_stroke = job.is_stroked();
  if (job.style.stroked)
    object.stroke_gradient = contexts_.resolve_stroke_gradient(job.element, context);
  if (has_markers(context) && !job.taper)
    object.markers = markers_->markers_for(job.element, context, job.style.style.width > 0);
  object.strokes_under_fill = context.style.strokes_under_fill && object.fill;
  // Only parts that may overlap need to be painted by themselves first.
  if ((object.fill && object.has_stroke) || object.markers)
    object.opacity = static_cast<float>(context.style.opacity);
  return object;
}

void ShapeReader::draw_boundary(const Element& shape, const ElementContext& context, ObjectId id) {
  const FullStyle line_style = importer_.style();
  importer_.begin_boundary(id);
  importer_.transform = context.transform;
  ImporterSink sink(importer_, SinkMode::stroke);
  draw_shape(shape, contexts_.length_basis_of(context), sink);
  importer_.use_style(line_style);
}

void ShapeReader::draw_cut_lines(const PlacedOutline& outline) {
  const FullStyle full_style = importer_.style();
  ImporterSink sink(importer_, SinkMode::stroke);
  importer_.transform = {};  // the outline is already in the drawing's coordinates
  outline.draw(sink, [&](double start) {
    FullStyle shifted = full_style;
    if (start > 0) shifted.detail.dashes = full_style.detail.dashes->advanced(start);
    importer_.use_style(shifted);
  });
}

ShapeReader::Drawn ShapeReader::draw_whole_lines(const ShapeJob& job) {
  const SinkMode stroke_mode =
      job.context.mixed_path_cap ? SinkMode::mixed_path_run : SinkMode::stroke;
  ImporterSink sink(importer_,
                    job.is_stroked() || job.is_an_edge ? stroke_mode : SinkMode::outline);
  importer_.transform = job.context.transform;
  if (job.taper) sink.use_widths(job.taper->widths);
  const bool is_valid = draw_into(sink, job);
  sink.end_subpath();
  return {is_valid, sink.has_area()};
}

// Gives the object the clips that show on it. Returns what they leave of its lines, or nothing if
// those are to be drawn whole.
std::optional<PlacedOutline> ShapeReader::apply_clips(const ShapeJob& job, Object& object,
                                                      Drawn& drawn) {
  const ElementContext& context = job.context;
  PlacedOutline outline(context.transform, importer_.builder.properties.unit);
  drawn = {draw_into(outline, job), outline.has_area()};
  const Box bounds = outline.bounds();
  if (!job.is_stroked() && !job.is_an_edge) outline.close_all();
  const bool is_cut = outline.crop(context.clips->regions(), job.style.detail.dashes != nullptr);
  // A taper or a path of mixed styles cannot be read in pieces, so it is left whole and reported.
  const bool can_be_cut = !job.taper && !context.mixed_path_cap;
  importer_.losses.add(can_be_cut ? Loss::clipped : Loss::clips, is_cut ? 1 : 0);
  if (!can_be_cut) return std::nullopt;

  // A clip that cuts no line may still make a hole in their fill. A marker's shapes often just fill
  // its viewport, which then trims their strokes.
  const bool is_touched =
      is_cut || (markers_->is_inside_a_marker() && job.is_stroked()) ||
      (job.style.stroked && context.clips->has_an_edge_along(outline.spans())) ||
      (object.fill && context.clips->may_have_a_hole_in(bounds));
  if (is_touched && importer_.reads_objects() && context.open_shape == no_object) {
    object.clip = context.clips->clip();
    object.clips_strokes = true;
    object.has_boundary = is_cut && object.fill && drawn.has_area;
    if (is_cut && object.clip->bounds().overlap(bounds).empty()) object = {};
  }
  return is_cut ? std::optional(std::move(outline)) : std::nullopt;
}

ShapeOutcome ShapeReader::read(const Element& shape, const ElementContext& context) {
  LossReport& losses = importer_.losses;
  const ShapeJob job = prepare(shape, context);
  if (!job.is_stroked() && !job.style.filled && !job.is_an_edge) {
    losses.add(Loss::unpainted);
    return {};
  }
  const bool is_transparent = job.style.style.color.alpha == 0 && !contexts_.root().is_native;
  importer_.builder.layer =
      choose_layer_(context.displayed && !is_transparent, context.style.visible);
  importer_.use_pen(parse_cad_pen(shape[Attribute::linepick_cad]),
                    {.has_markers = job.is_stroked() && has_markers(context),
                     .has_unread_clip = context.may_be_hidden});
  if (!job.is_stroked() && !job.is_an_edge && fills_the_page(shape, context) &&
      has_shapes_over_it(shape)) {
    read_fill(shape, context, /*as_boundary=*/true);
    return {.is_decorated = true, .is_background = true};
  }
  importer_.use_style(job.style);

  Object object = describe(job);
  const bool was_filled = object.fill.has_value();
  Drawn drawn;
  const std::optional<PlacedOutline> cut =
      context.clips ? apply_clips(job, object, drawn) : std::nullopt;

  const ObjectId id = is_only_lines(object) ? no_object : importer_.add_object(object);
  const std::size_t size_before = importer_.builder.size();
  if (object.has_boundary) draw_boundary(shape, context, id);
  const ObjectId around = context.open_shape != no_object ? context.open_shape : context.group;
  importer_.put_in(id != no_object ? id : around);
  if (context.open_shape != no_object && job.is_an_edge)
    importer_.change_object(context.open_shape, [](Object& open) { open.has_stroke = false; });
  cut ? draw_cut_lines(*cut) : void(drawn = draw_whole_lines(job));

  // A fill that has no area would never show, and would hide the edge that stands for it.
  if (was_filled && !drawn.has_area) {
    importer_.change_object(id, [](Object& flat) {
      flat.fill.reset();
      flat.has_stroke = true;
    });
  }
  if (!drawn.is_valid) losses.add(Loss::malformed);
  if (importer_.builder.size() == size_before) {
    losses.add(Loss::unpainted, drawn.is_valid && !cut ? 1 : 0);
    return {};
  }
  count_losses(job, object, drawn.has_area);
  return {.is_decorated =
              (job.style.filled && drawn.has_area) || (job.is_stroked() && has_markers(context)),
          .is_clipped = cut.has_value()};
}

ObjectId ShapeReader::read_fill(const Element& shape, const ElementContext& context,
                                bool as_boundary) {
  const auto fill = contexts_.resolve_fill(shape, context);
  if (!fill) return no_object;
  if (!importer_.reads_objects()) {
    importer_.losses.add(Loss::fills);
    return no_object;
  }
  Object object{.parent = context.group,
                .fill = fill,
                .has_boundary = as_boundary,
                .is_background = as_boundary && fills_the_page(shape, context)};
  if (context.clips && !object.is_background) {
    PlacedOutline outline(context.transform, importer_.builder.properties.unit);
    draw_shape(shape, contexts_.length_basis_of(context), outline);
    outline.close_all();
    const Box bounds = outline.bounds();
    if (outline.crop(context.clips->regions(), /*is_dashed=*/false) ||
        context.clips->may_have_a_hole_in(bounds))
      object.clip = context.clips->clip();
  }
  const ObjectId id = importer_.add_object(object);
  if (as_boundary) {
    importer_.builder.layer = choose_layer_(context.displayed, context.style.visible);
    importer_.use_pen({});
    draw_boundary(shape, context, id);
  }
  return id;
}

void ShapeReader::count_losses(const ShapeJob& job, const Object& object, bool has_area) {
  LossReport& losses = importer_.losses;
  const ComputedStyle& style = job.context.style;
  if (!importer_.reads_objects() && !job.is_stroked()) losses.add(Loss::outlines);
  if (job.style.filled && has_area) {
    const bool is_a_pattern = style.fill.server != nullptr &&
                              !is_a_gradient(style.fill.server->tag) &&
                              !(object.fill && object.fill->pattern);
    if (!importer_.reads_objects() && job.is_stroked()) losses.add(Loss::fills);
    if (importer_.reads_objects() && is_a_pattern) losses.add(Loss::gradients);
  }
  if (markers_->is_inside_a_marker() && has_markers(job.context) && !object.markers)
    losses.add(Loss::markers);
  if (!job.is_stroked()) return;

  if (style.stroke.kind == SvgPaint::Kind::server && !object.stroke_gradient)
    losses.add(Loss::gradients);
  if (has_markers(job.context) && !object.markers) losses.add(Loss::markers);
  if (!style.non_scaling_stroke && !job.context.transform.keeps_circles_round())
    losses.add(Loss::stretched_widths);
}

}  // namespace linepick::svg
