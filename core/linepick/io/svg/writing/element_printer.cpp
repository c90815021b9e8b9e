#include <linepick/io/svg/writing/element_printer.hpp>

#include <linepick/io/svg/extensions/cad_attribute.hpp>
#include <linepick/io/svg/extensions/content_attributes.hpp>
#include <linepick/io/svg/extensions/exact_curves.hpp>
#include <linepick/io/svg/extensions/tapers.hpp>
#include <linepick/io/svg/writing/content_element.hpp>
#include <linepick/io/svg/writing/document_attributes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/strokes/imported_attributes.hpp>

namespace linepick::svg {

ElementPrinter::ElementPrinter(const Drawing& drawing, double hairline, Definitions& definitions,
                               Output& out)
    : drawing_(drawing),
      hairline_(hairline),
      definitions_(definitions),
      out_(out),
      placing_(y_flip_of(drawing)) {}

void ElementPrinter::print_properties(const PropertyValues& properties) {
  for (const auto& [property, value] : properties) print_attribute(property, value);
}

// An alpha includes the opacity of the elements around, which is therefore divided out.
void ElementPrinter::print_opacity(Attribute attribute, std::uint8_t alpha) {
  const double fraction = alpha / 255.0;
  out_.print(R"( {}="{:.3g}")", name_of(attribute), fraction < opacity_ ? fraction / opacity_ : 1);
}

void ElementPrinter::apply_opacity(const Object& object) {
  if (object.opacity == 1) return;
  print_attribute(Attribute::opacity, object.opacity);
  opacity_ *= object.opacity;
}

void ElementPrinter::print_layer(LayerId layer, bool is_a_sublayer, std::size_t depth,
                                 double opacity) {
  const SegmentIds ids = drawing_.ids_in(drawing_.layer_range(layer));
  const auto first =
      std::ranges::find_if(ids, [this](SegmentId id) { return !is_boundary(drawing_, id); });
  layer_style_ = first == ids.end() ? FullStyle{} : full_style_of(drawing_, *first);
  opacity_ = opacity;
  // This leaves room under the limit on nesting for the groups of a filled shape and a mixed path.
  most_open_groups_ = max_nesting - std::min(depth + 2, max_nesting);

  const Style& style = layer_style_.style;
  print_attribute(Attribute::fill, "none");
  print_attribute(Attribute::stroke, hex_of(style.color));
  if (is_a_sublayer || style.color.alpha < 255)
    print_opacity(Attribute::stroke_opacity, style.color.alpha);
  print_width(style.width);
  // SVG's default mitre limit is 4.
  print_caps_and_joins(layer_style_,
                       is_a_sublayer ? CapsAndJoins{} : CapsAndJoins{.miter_limit = 4});
  out_.print(">\n");

  for_each_piece(drawing_, ids, [this](const ShapePiece& piece) {
    enter_groups_of(piece.ids.front());
    print_piece(piece);
  });
  close_groups(0);
}

void ElementPrinter::close_groups(std::size_t count_left) {
  for (; open_groups_.size() > count_left; open_groups_.pop_back()) {
    out_.print("</g>\n");
    opacity_ = open_groups_.back().opacity_outside;
  }
}

// A group whose members are not consecutive is written once for each stretch of them.
void ElementPrinter::enter_groups_of(SegmentId id) {
  wanted_groups_.clear();
  for (ObjectId group = group_around(drawing_, id); group != no_object;
       group = object_with_id(drawing_, group).parent) {
    const Object& object = object_with_id(drawing_, group);
    if (object.kind == Object::Kind::group || object.opacity < 1) wanted_groups_.push_back(group);
  }
  std::ranges::reverse(wanted_groups_);
  const auto wanted =
      std::span(wanted_groups_).first(std::min(wanted_groups_.size(), most_open_groups_));

  const auto unopened = std::ranges::mismatch(wanted, open_groups_, {}, {}, &OpenGroup::id).in1;
  close_groups(static_cast<std::size_t>(unopened - wanted.begin()));
  for (const ObjectId group : std::span(unopened, wanted.end())) {
    const Object& object = object_with_id(drawing_, group);
    open_groups_.push_back({group, opacity_});
    out_.print("<g");
    if (object.kind != Object::Kind::group) print_attribute(Attribute::linepick_object, "no");
    if (object.lettering && object.kind == Object::Kind::group)
      print_attribute(Attribute::linepick_lettering, lettering_attribute(*object.lettering));
    apply_opacity(object);
    out_.print(">\n");
  }
}

void ElementPrinter::print_content(const Object& shape) {
  ContentScope scope{
      .to_user_space = placing_.from_drawing(), .opacity = opacity_, .hairline = hairline_};
  // These are the font size that SVG starts with, and the stroke that the layer's group states.
  scope.inherited = {.size = 16, .stroke = TextStroke{}};
  ContentElement element = plan_content(shape, scope, definitions_);
  if (shape.clip) {
    const auto transform = std::ranges::find(element.attributes, Attribute::transform,
                                             &PropertyValues::value_type::first);
    const Transform own =
        transform != element.attributes.end() ? *parse_transform(transform->second) : Transform{};
    std::ranges::move(definitions_.properties_for(
                          *shape.clip, own.inverse().value_or(Transform{}) * scope.to_user_space),
                      std::back_inserter(element.attributes));
  }
  out_.print("{}\n", element.text(scope));
}

void ElementPrinter::print_piece(const ShapePiece& piece) {
  if (piece.object.content) return print_content(piece.object);
  const double opacity_outside = opacity_;
  piece.fill != nullptr ? print_filled_shape(piece) : print_strokes(piece);
  opacity_ = opacity_outside;
}

void ElementPrinter::print_filled_shape(const ShapePiece& piece) {
  const std::vector<Subpath> outlines = subpaths_of(drawing_, piece.outline());
  out_.advance(piece.boundary().size(), drawing_.size());
  if (planner_.is_one_element(piece, outlines)) {
    const ShapePlan shape = planner_.plan_shape(outlines.front());
    print_geometry(outlines);
    apply_opacity(piece.object);
    print_fill(piece);
    if (piece.object.strokes_under_fill) print_attribute(Attribute::paint_order, "stroke");
    if (piece.object.has_stroke || shape.style.style.color != piece.fill->color ||
        needs_edge_attribute(drawing_, outlines)) {
      print_stroked({}, shape, shape.style.style.color, piece.object);
    } else {
      print_attribute(Attribute::stroke, "none");
      print_caps_and_joins(shape.style, CapsAndJoins::of(layer_style_));
    }
    if (piece.object.markers)
      print_properties(
          definitions_.properties_for(*piece.object.markers, placing_.from_drawing(), opacity_));
    print_clip(piece.object.clip.get());
    out_.advance(piece.ids.size(), drawing_.size());
    return out_.print("/>\n");
  }

  // The group's fill comes first, so strokes that go under it must stand before the group.
  if (piece.object.strokes_under_fill) print_strokes(piece);
  out_.print("<g");
  for (const auto& [attribute, value] : ElementPlanner::plan_fill_group(piece).attributes)
    print_attribute(attribute, value);
  apply_opacity(piece.object);
  out_.print(">\n");
  print_geometry(outlines);
  print_fill(piece);
  print_attribute(Attribute::stroke, "none");
  print_clip(piece.object.clip.get());
  out_.print("/>\n");
  if (!piece.object.strokes_under_fill) print_strokes(piece);
  out_.print("</g>\n");
}

void ElementPrinter::print_clip(const Clip* clip) {
  if (clip != nullptr)
    print_properties(definitions_.properties_for(*clip, placing_.from_drawing()));
}

void ElementPrinter::print_fill(const ShapePiece& piece) {
  const Fill& fill = *piece.fill;
  const Box bounds = fill.pattern ? bounds_of_centre_lines(drawing_, piece.outline()) : Box{};
  print_attribute(Attribute::fill, definitions_.paint_for(fill, bounds, placing_.from_drawing()));
  if (fill.color.alpha < 255) print_opacity(Attribute::fill_opacity, fill.color.alpha);
  if (fill.rule != FillRule::nonzero) print_attribute(Attribute::fill_rule, name_of(fill.rule));
}

// Each path gets an element of its own, except that those of a shape with markers share one, since
// its first and last vertices are marked differently from the others.
void ElementPrinter::print_strokes(const ShapePiece& piece) {
  const auto print_paths = [&](std::span<const Subpath> paths) {
    const ElementPlan& plan = planner_.plan(paths);
    const ShapePlan& shape = plan.shapes.front();
    const bool is_marked = piece.object.markers && !plan.group && !shape.is_tapered();
    if (piece.object.markers && shape.is_tapered()) ++lost_markers_;
    if (piece.object.stroke_gradient && (plan.group || shape.is_tapered())) ++lost_gradients_;
    if (plan.group) {
      print_mixed_path(plan, piece.object.markers.get());
      return plan.path_count;
    }
    const double opacity_outside = opacity_;
    const std::size_t count = is_marked ? plan.path_count : 1;
    if (is_marked) print_geometry(paths.first(count));
    if (is_marked && piece.fill == nullptr) apply_opacity(piece.object);
    print_stroked(paths.first(is_marked ? 0 : 1), shape, shape.style.style.color, piece.object);
    if (is_marked)
      print_properties(
          definitions_.properties_for(*piece.object.markers, placing_.from_drawing(), opacity_));
    if (!shape.is_tapered()) print_clip(clip_of_strokes(piece.object, paths.first(count)));
    out_.print("/>\n");
    opacity_ = opacity_outside;
    return count;
  };

  if (piece.object.markers) {
    const std::vector<Subpath> paths = subpaths_of(drawing_, piece.lines());
    for (std::span rest(paths); !rest.empty();) rest = rest.subspan(print_paths(rest));
    return out_.advance(piece.lines().size(), drawing_.size());
  }
  for_each_path(drawing_, piece.lines(), [&](SegmentIds path) {
    const Subpath lines = Subpath::of_whole_path(drawing_, path);
    print_paths({&lines, 1});
    out_.advance(path.size(), drawing_.size());
  });
}

// The path's own markers, which may be null, take the place of those for its two caps.
void ElementPrinter::print_mixed_path(const ElementPlan& plan, const Markers* markers) {
  out_.print("<g");
  for (const auto& [attribute, value] : plan.group->attributes) print_attribute(attribute, value);
  if (plan.group->alpha < 255) print_opacity(Attribute::opacity, plan.group->alpha);
  out_.print(">\n");
  for (const ShapePlan& shape : plan.shapes) {
    print_stroked({&shape.lines, 1}, shape, plan.group->color_inside(shape.style.style.color),
                  Object{});
    Markers own = markers != nullptr && !shape.is_tapered() ? *markers : Markers{};
    if (&shape != &plan.shapes.front()) own.start.reset();
    if (&shape != &plan.shapes.back()) own.end.reset();
    print_properties(definitions_.properties_for(own, placing_.from_drawing(),
                                                 opacity_ * plan.group->alpha / 255));
    for (const End end : both_ends) {
      if (end == End::a ? own.start : own.end) continue;
      const std::string url = markers_.add(shape.markers[end], end, drawing_.properties().y_up);
      if (!url.empty()) print_attribute(marker_property_at(end), url);
    }
    out_.print("/>\n");
  }
  out_.print("</g>\n");
}

// If `paths` is empty, the caller has started the tag and printed the geometry.
void ElementPrinter::print_stroked(std::span<const Subpath> paths, const ShapePlan& shape,
                                   Color color, const Object& object) {
  const double width = shape.style.style.width;
  if (shape.is_tapered()) {
    print_taper(shape.lines, color);
  } else {
    if (!paths.empty()) print_geometry(paths);
    if (!object.has_stroke) {
      print_attribute(Attribute::stroke, "none");
      print_attribute(Attribute::linepick_edge, hex_with_alpha(color));
      return print_caps_and_joins(shape.style, CapsAndJoins::of(layer_style_));
    }
    print_stroke_color(color, object);
    if (width != layer_style_.style.width) print_width(width);
  }
  print_caps_and_joins(shape.style, CapsAndJoins::of(layer_style_));
  if (const SharedDashes& dashes = shape.style.detail.dashes) {
    print_attribute(Attribute::stroke_dasharray, dash_array_text(*dashes, 1));
    if (dashes->offset() != 0) print_attribute(Attribute::stroke_dashoffset, dashes->offset());
  }
  if (width == 0) print_attribute(Attribute::linepick_hairline, hairline_);
  if (const CadPen pen = drawing_.imported().pens[shape.lines.ids.front()]; pen != CadPen{})
    print_attribute(Attribute::linepick_cad, cad_attribute(pen));
}

void ElementPrinter::print_stroke_color(Color color, const Object& object) {
  const Color inherited = layer_style_.style.color;
  if (object.stroke_gradient) {
    print_attribute(Attribute::stroke,
                    definitions_.paint_for(*object.stroke_gradient, placing_.from_drawing()));
  } else if (with_alpha(color, inherited.alpha) != inherited) {
    print_attribute(Attribute::stroke, hex_of(color));
  }
  if (color.alpha != inherited.alpha || opacity_ < 1)
    print_opacity(Attribute::stroke_opacity, color.alpha);
}

void ElementPrinter::print_width(double width) {
  print_attribute(Attribute::stroke_width, width == 0 ? hairline_ : width);
}

void ElementPrinter::print_caps_and_joins(const FullStyle& wanted, const CapsAndJoins& inherited) {
  declare_caps_and_joins(wanted, inherited, [this](Attribute property, auto value) {
    print_attribute(property, value);
  });
}

void ElementPrinter::print_geometry(std::span<const Subpath> paths) {
  const auto is_curved = [this](const Subpath& lines) { return has_curves(drawing_, lines.ids); };
  if (std::ranges::none_of(paths, is_curved)) {
    out_.print("<path d=\"");
    for (const Subpath& lines : paths) print_polyline(lines);
    return out_.print("\"");
  }

  PathData data;
  for (const Subpath& lines : paths) data.add(drawing_, lines, placing_);
  // SVG's circles and ellipses have no vertices for markers.
  const bool may_be_an_ellipse =
      paths.size() == 1 && !object_of(drawing_, paths.front().ids.front()).markers;
  if (const auto ellipse = may_be_an_ellipse
                               ? find_upright_ellipse(drawing_, paths.front(), placing_)
                               : std::nullopt)
    return print_ellipse(*ellipse, data);
  out_.print(R"(<path d="{}")", data.plain);
  if (data.needs_exact(/*is_native=*/true))
    print_attribute(Attribute::linepick_exact, exact_attribute(data.plain, data.exact));
  fitted_splines_ += data.fitted;
}

// The points go straight to the output, since one path may have millions.
void ElementPrinter::print_polyline(const Subpath& lines) {
  // Subtracting from 0, and not negating, keeps "-0" out of the file.
  const auto y_of = [y_up = drawing_.properties().y_up](Point point) {
    return y_up ? 0 - point.y : point.y;
  };
  const Point start = drawing_[lines.ids.front()].a;
  out_.print("M{},{}", start.x, y_of(start));
  for (const SegmentId id : drawn_before_closing(drawing_, lines))
    out_.print("L{},{}", drawing_[id].b.x, y_of(drawing_[id].b));
  if (lines.closed) out_.print("Z");
}

void ElementPrinter::print_ellipse(const UprightEllipse& ellipse, const PathData& data) {
  const auto& [centre, radii, curve] = ellipse;
  // This is the text that `linepick:exact` has a checksum of.
  std::string values = fmt::format("{}{}{}", centre.x, centre.y, radii.x);
  if (curve.arc()->is_circular()) {
    out_.print(R"(<circle cx="{}" cy="{}" r="{}")", centre.x, centre.y, radii.x);
  } else {
    out_.print(R"(<ellipse cx="{}" cy="{}" rx="{}" ry="{}")", centre.x, centre.y, radii.x, radii.y);
    values += fmt::format("{}", radii.y);
  }
  if (ellipse.needs_exact(/*is_native=*/true))
    print_attribute(Attribute::linepick_exact, exact_attribute(values, data.exact));
}

void ElementPrinter::print_taper(const Subpath& lines, Color color) {
  const auto [outline, attribute] = format_taper(drawing_, lines, placing_, ruler_);
  out_.print(R"(<path d="{}" linepick:taper="{}" stroke="none" fill="{}")", outline, attribute,
             hex_of(color));
  if (color.alpha < 255) print_opacity(Attribute::fill_opacity, color.alpha);
}

void ElementPrinter::finish(LossReport& losses) {
  for (const auto& [id, marker] : markers_.elements_by_id()) definitions_.add(id, marker);
  note_fitted_splines(fitted_splines_, losses);
  losses.add(Loss::markers, lost_markers_);
  losses.add(Loss::gradients, lost_gradients_);
}

std::string print_marker_content(const Drawing& content, double opacity, Definitions& definitions) {
  std::string text;
  Output out([&](std::string_view block) { text += block; });
  ElementPrinter printer(content, hairline_width({}, visible_bounds(content)), definitions, out);
  // A marker inherits from the root, which in another program's file may state anything.
  out.print(
      R"(<g xmlns:linepick="{}" fill-opacity="1" fill-rule="nonzero" stroke-dasharray="none")",
      linepick_namespace);
  printer.print_layer(0, /*is_a_sublayer=*/true, /*depth=*/0, opacity);
  out.print("</g>");
  out.flush();
  std::erase(text, '\n');
  return text;
}

}  // namespace linepick::svg
