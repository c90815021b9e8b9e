#include <linepick/io/svg/reading/content_reader.hpp>

#include <linepick/io/importing/picture_header.hpp>
#include <linepick/io/svg/extensions/content_attributes.hpp>
#include <linepick/io/svg/shapes/outline_sink.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/objects/frames.hpp>

namespace linepick::svg {
namespace {

// The result has no place yet.
Picture picture_at(std::string_view address) {
  std::string base64 = trim(address).starts_with("data:") ? extract_base64(address) : "";
  const auto header = read_picture_header(base64);
  if (!header) return {.address = std::string(address)};
  return {.base64 = std::make_shared<const std::string>(std::move(base64)),
          .pixels = header->pixels,
          .is_opaque = header->is_opaque};
}

// A side that is not stated keeps the picture's proportions, or its own size.
Point viewport_of(LengthReader& lengths, Point pixels) {
  const auto width = lengths.horizontal(Attribute::width);
  const auto height = lengths.vertical(Attribute::height);
  if (pixels == Point{}) return {width.value_or(0), height.value_or(0)};
  return {width.value_or(height ? *height * pixels.x / pixels.y : pixels.x),
          height.value_or(width ? *width * pixels.y / pixels.x : pixels.y)};
}

bool is_cut_by(const ClipStack& clips, const Content& content, Unit unit) {
  PlacedOutline frame(content.to_drawing, unit);
  frame.add_rectangle(content.bounds());
  const Box bounds = frame.bounds();
  return frame.crop(clips.regions(), /*is_dashed=*/false) || clips.may_have_a_hole_in(bounds);
}

}  // namespace

bool ContentReader::is_content(const Element& element, const ElementContext& outer) {
  if (element.tag == TagName::text || element.tag == TagName::image) return true;
  if (!is_shape(element.tag) && element.tag != TagName::g) return false;
  return element.find(Attribute::linepick_annotation) ||
         (outer.has_no_lines && is_shape(element.tag));
}

std::optional<Object> ContentReader::read(const Element& element, const ElementContext& context) {
  std::optional<Object> shape;
  if (element.tag == TagName::text) {
    shape = read_text_shape(element, context);
  } else {
    shape = element.tag == TagName::image ? read_picture(element, context)
                                          : read_annotation(element, context);
  }
  if (!shape || !shape->content->is_within_limits()) return std::nullopt;
  shape->parent = context.group;
  if (context.clips && is_cut_by(*context.clips, *shape->content, contexts_.root().properties.unit))
    shape->clip = context.clips->clip();
  return shape;
}

SharedText ContentReader::set(const Element& element, Text text) {
  if (latest_text_.first != &element || latest_text_.second->text != text)
    latest_text_ = {&element, typeset(std::move(text), shaper_)};
  return latest_text_.second;
}

std::optional<Object> ContentReader::read_text_shape(const Element& element,
                                                     const ElementContext& context) {
  std::optional<ReadText> read = read_text(element, context, tree_, contexts_);
  if (!read) return std::nullopt;
  const SharedText text = set(element, std::move(read->text));
  const Transform placing = Transform::translation(read->anchor);
  Object shape = shape_holding({.text = text, .to_drawing = context.transform * placing}, {});
  shape.fill =
      contexts_.resolve_fill(*read->filled, read->fill_context, placing.bounds_of(text->bounds))
          .value_or(Fill{.color = {.alpha = 0}});
  shape.fill->rule = FillRule::nonzero;
  shape.fill->pattern.reset();
  fix_in_place(shape.fill->gradient);
  return shape;
}

std::optional<Object> ContentReader::read_picture(const Element& element,
                                                  const ElementContext& context) {
  const auto [file, is_new] = files_.try_emplace(&element);
  if (is_new) file->second = picture_at(element[Attribute::href]);
  Picture picture = file->second;
  LengthReader lengths(element, contexts_.length_basis_of(context));
  const Point size = viewport_of(lengths, picture.pixels);
  if (size.x <= 0 || size.y <= 0 || trim(element[Attribute::href]).empty()) return std::nullopt;
  if (is_new &&
      (!picture.base64 || std::max(picture.pixels.x, picture.pixels.y) > largest_picture_side))
    ++placeholder_count_;

  const Box viewport{{}, size};
  const std::string_view fit = element[Attribute::preserve_aspect_ratio];
  picture.place =
      !picture.base64 || trim(fit) == "none"
          ? viewport
          : fit_view_box({{}, picture.pixels}, size, fit).bounds_of({{}, picture.pixels});
  picture.window = picture.place.overlap(viewport);
  picture.is_smoothed = context.style.smooths_pictures;
  const Point corner = lengths.point(Attribute::x, Attribute::y);
  return shape_holding({.picture = std::make_shared<const Picture>(std::move(picture)),
                        .to_drawing = context.transform * Transform::translation(corner)},
                       {.alpha = to_byte(context.opacity)});
}

// The context's transform leads into the annotation's own coordinates.
void ContentReader::add_to(Annotation& annotation, const Element& element,
                           const ElementContext& context) {
  element.was_read = true;
  if (element.tag == TagName::text) {
    if (const auto label = read_text_shape(element, context))
      annotation.labels.push_back(
          {label->content->text, label->content->to_drawing, label->fill->color});
  } else if (is_shape(element.tag)) {
    OutlineSink sink(context.transform);
    draw_shape(element, contexts_.length_basis_of(context), sink);
    if (sink.outline.paths().empty()) return;
    const auto outline = std::make_shared<const Outline>(std::move(sink.outline));
    if (const auto fill = contexts_.resolve_fill(element, context))
      annotation.outlines.push_back({.outline = outline, .color = fill->color, .rule = fill->rule});
    if (const ShapeStyle stroke = contexts_.resolve_shape_style(element, context); stroke.stroked)
      annotation.outlines.push_back(
          {.outline = outline, .color = stroke.style.color, .stroke_width = stroke.style.width});
  } else if (is_container(element.tag)) {
    for (const Element& child : element.children()) {
      ElementContext inner = context;
      contexts_.enter(child, inner);
      if (inner.style.displayed) add_to(annotation, child, inner);
    }
  }
}

std::optional<Object> ContentReader::read_annotation(const Element& element,
                                                     const ElementContext& context) {
  Annotation annotation{.dimension = parse_dimension(element[Attribute::linepick_annotation])};
  ElementContext own = context;
  own.transform = {};
  add_to(annotation, element, own);
  if (annotation.outlines.empty() && annotation.labels.empty()) return std::nullopt;

  const Color color = *(annotation.outlines.empty() ? annotation.labels.front().color
                                                    : annotation.outlines.front().color);
  annotation.inherit(color);
  Object shape =
      shape_holding({.annotation = std::make_shared<const Annotation>(std::move(annotation)),
                     .to_drawing = context.transform},
                    color);
  if (const auto fill =
          is_shape(element.tag) ? contexts_.resolve_fill(element, context) : std::nullopt)
    shape.fill->gradient = fill->gradient;
  fix_in_place(shape.fill->gradient);
  return shape;
}

}  // namespace linepick::svg
