#include <linepick/io/svg/writing/content_element.hpp>

#include <utility>

#include <fmt/ranges.h>

#include <linepick/io/patch/file_coordinate_mapper.hpp>
#include <linepick/io/svg/extensions/content_attributes.hpp>
#include <linepick/io/svg/writing/positioned_text.hpp>
#include <linepick/io/svg/xml/escaping.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>

namespace linepick::svg {
namespace {

std::string short_number(double value) {
  return fmt::format("{}", without_float_noise(value));
}

// An alpha includes the opacity of the elements around, which is therefore divided out.
std::string opacity_text(std::uint8_t alpha, double opacity) {
  const double fraction = alpha / 255.0;
  return fmt::format("{:.3g}", fraction < opacity ? fraction / opacity : 1);
}

void append(PropertyValues& properties, PropertyValues more) {
  std::ranges::move(more, std::back_inserter(properties));
}

std::string path_data_of(const Outline& outline, const Transform& placing) {
  std::string data;
  const auto add = [&](char command, std::span<const Point> points) {
    for (const Point point : points) {
      const Point placed = placing(point);
      data += fmt::format("{}{},{}", std::exchange(command, ' '), short_number(placed.x),
                          short_number(placed.y));
    }
  };
  for (const OutlinePath& path : outline.paths()) {
    add('M', path.edges.front().controls().first(1));
    for (const Bezier& edge : path.edges) add("LQC"[edge.degree - 1], edge.controls().subspan(1));
    if (path.is_closed) data += 'Z';
  }
  return data;
}

// States a placing as a transform, unless it only translates. Returns what is then left to be added
// to the element's coordinates.
Point state_placing(Transform placing, ContentElement& element) {
  const double size = placing.largest_scale();
  for (double* entry : {&placing.x_axis.x, &placing.x_axis.y, &placing.y_axis.x, &placing.y_axis.y})
    *entry = std::abs(*entry) < 1e-14 * size ? 0 : without_float_noise(*entry);
  placing.origin = without_float_noise(placing.origin);
  if (placing == Transform::translation(placing.origin)) return placing.origin;
  element.attributes.emplace_back(Attribute::transform, matrix_text(placing));
  return {};
}

// Writes the spans of a `text`. A `tspan` starts wherever the style changes or a letter has a place
// of its own, so no list of positions is needed, which not every program reads.
class SpanWriter {
 public:
  SpanWriter(const Text& text, Point anchor, Color color, const ContentScope& scope,
             Definitions& definitions)
      : text_(text), anchor_(anchor), color_(color), scope_(scope), definitions_(definitions) {}

  // `base` is the style that the `text` element states.
  std::string write(const TextStyle& base) && {
    std::size_t index = 0;
    for (const TextSpan& span : text_.spans) {
      enter_path(span.style.path.get());
      for (std::u32string_view rest = span.letters; !rest.empty();) {
        ContentElement element{TagName::tspan, font_differences(span.style, base)};
        append(element.attributes,
               text_paint_differences(span.style, base, color_, scope_.opacity));
        if (span.style.rise != 0)
          element.attributes.emplace_back(Attribute::baseline_shift, short_number(span.style.rise));
        const std::size_t count = std::min(take_place(index, element), rest.size());
        element.children = escaped(to_utf8(rest.substr(0, count)), {.to_ascii = scope_.to_ascii});
        markup_ += element.attributes.empty() ? element.children : element.text(scope_);
        rest.remove_prefix(count);
        index += count;
      }
    }
    enter_path(nullptr);
    return std::move(markup_);
  }

 private:
  // States the place of the letter, if it has one. Returns how many letters can share the element.
  std::size_t take_place(std::size_t index, ContentElement& element) {
    if (next_ != text_.places.end() && next_->index == index) {
      const LetterPlace& place = *next_++;
      const auto add = [&](bool is_stated, Attribute attribute, double value) {
        if (is_stated) element.attributes.emplace_back(attribute, short_number(value));
      };
      add(place.x.has_value(), Attribute::x, place.x.value_or(0) + anchor_.x);
      add(place.y.has_value(), Attribute::y, place.y.value_or(0) + anchor_.y);
      add(place.shift.x != 0, Attribute::dx, place.shift.x);
      add(place.shift.y != 0, Attribute::dy, place.shift.y);
      add(place.degrees != 0, Attribute::rotate, place.degrees);
      if (place.degrees != 0) return 1;
    }
    return next_ != text_.places.end() ? next_->index - index : SIZE_MAX;
  }

  void enter_path(const TextPath* path) {
    if (path == path_) return;
    if (std::exchange(path_, path) != nullptr)
      markup_ += fmt::format("</{}textPath>", scope_.prefix);
    if (path == nullptr) return;
    markup_ += fmt::format(R"(<{}textPath xmlns:xlink="{}" xlink:href="#{}" startOffset="{}{}">)",
                           scope_.prefix, xlink_namespace,
                           definitions_.define_path(path_data_of(path->outline, {})),
                           short_number(path->start * (path->start_is_a_share ? 100 : 1)),
                           path->start_is_a_share ? "%" : "");
  }

  const Text& text_;
  Point anchor_;
  Color color_;
  const ContentScope& scope_;
  Definitions& definitions_;
  std::vector<LetterPlace>::const_iterator next_ = text_.places.begin();
  const TextPath* path_ = nullptr;  // the one whose element is open
  std::string markup_;
};

// `to_parent` leads from the text's coordinates, and `scope.to_user_space` from its gradient's.
ContentElement plan_text(const TypesetText& set, const Transform& to_parent, const Fill& own,
                         const ContentScope& scope, Definitions& definitions) {
  using enum Attribute;
  const auto [text, to_text] = positioned(set);
  const Transform placing = to_parent * to_text;
  ContentElement element{TagName::text};
  Point anchor;
  if (std::ranges::any_of(text.spans, [](const TextSpan& span) { return !!span.style.path; })) {
    element.attributes.emplace_back(transform, matrix_text(placing));
  } else {
    anchor = state_placing(placing, element);
    append(element.attributes, {{x, short_number(anchor.x)}, {y, short_number(anchor.y)}});
  }

  TextStyle base = text.first_style();
  base.color.reset();
  // Other programs fall back to a serif font, so the usual one is stated too.
  PropertyValues of_font = font_differences(base, scope.inherited);
  if (scope.inherited.fonts.empty() &&
      std::ranges::count(of_font, font_family, &PropertyValues::value_type::first) == 0)
    element.attributes.emplace_back(font_family, "sans-serif");
  append(element.attributes, std::move(of_font));
  const Transform to_own_space = Transform::translation(anchor) *
                                 placing.inverse().value_or(Transform{}) * scope.to_user_space;
  element.attributes.emplace_back(
      fill, own.color.alpha == 0 ? "none" : definitions.paint_for(own, {}, to_own_space));
  TextStyle inherited = scope.inherited;
  inherited.color = with_alpha(own.color, inherited.color.value_or(Color{}).alpha);
  if (own.color.alpha > 0 || base.stroke || inherited.stroke) {
    PropertyValues paint = text_paint_differences(base, inherited, own.color, scope.opacity);
    std::erase_if(paint, [](const auto& property) { return property.first == fill; });
    append(element.attributes, std::move(paint));
  }
  if (text.is_right_to_left != scope.is_right_to_left)
    element.attributes.emplace_back(direction, text.is_right_to_left ? "rtl" : "ltr");
  if (text.fitted_length) {
    element.attributes.emplace_back(text_length, short_number(*text.fitted_length));
    if (text.fit != Text::Fit::spacing)
      element.attributes.emplace_back(length_adjust, "spacingAndGlyphs");
  }
  if (has_collapsible_spaces(text.letters()))
    element.attributes.emplace_back(xml_space, "preserve");
  element.children = SpanWriter(text, anchor, own.color, scope, definitions).write(base);
  return element;
}

// A picture that is larger than its window fills that, and is cut off at one or both of its ends.
std::string fit_of(const Picture& picture) {
  if (picture.place == picture.window) return "none";
  const auto alignment = [&](double Point::* axis) {
    const double before = picture.window.min.*axis - picture.place.min.*axis;
    const double after = picture.place.max.*axis - picture.window.max.*axis;
    return before < after / 2 ? "Min" : (after < before / 2 ? "Max" : "Mid");
  };
  return fmt::format("x{}Y{} slice", alignment(&Point::x), alignment(&Point::y));
}

ContentElement plan_picture(const Object& shape, const ContentScope& scope) {
  using enum Attribute;
  const Picture& picture = *shape.content->picture;
  ContentElement element{TagName::image};
  const Point corner =
      state_placing(scope.to_user_space * shape.content->to_drawing, element) + picture.window.min;
  append(element.attributes, {{x, short_number(corner.x)},
                              {y, short_number(corner.y)},
                              {width, short_number(picture.window.size().x)},
                              {height, short_number(picture.window.size().y)},
                              {preserve_aspect_ratio, fit_of(picture)}});
  if (const std::string own = opacity_text(shape.fill->color.alpha, scope.opacity); own != "1")
    element.attributes.emplace_back(opacity, own);
  if (!picture.is_smoothed) element.attributes.emplace_back(image_rendering, "optimizeSpeed");
  element.attributes.emplace_back(
      href, picture.base64 ? fmt::format("data:{};base64,{}",
                                         Picture::media_type_of(*picture.base64), *picture.base64)
                           : picture.address);
  return element;
}

ContentElement plan_outline(const PaintedOutline& outline, const Fill& paint, double hairline,
                            const ContentScope& scope, Definitions& definitions) {
  using enum Attribute;
  ContentElement path{TagName::path, {{d, path_data_of(*outline.outline, outline.placing)}}};
  const bool is_stroked = outline.stroke_width.has_value();
  append(path.attributes,
         {{is_stroked ? fill : stroke, "none"},
          {is_stroked ? stroke : fill, definitions.paint_for(paint, {}, scope.to_user_space)}});
  if (paint.color.alpha < 255)
    path.attributes.emplace_back(is_stroked ? stroke_opacity : fill_opacity,
                                 opacity_text(paint.color.alpha, scope.opacity));
  if (outline.rule != FillRule::nonzero) path.attributes.emplace_back(fill_rule, "evenodd");
  if (outline.stroke_width == 0)
    path.attributes.emplace_back(linepick_hairline, short_number(hairline));
  if (is_stroked)
    path.attributes.emplace_back(
        stroke_width, short_number(outline.stroke_width == 0 ? hairline : *outline.stroke_width));
  return path;
}

ContentElement plan_annotation(const Object& shape, const ContentScope& scope,
                               Definitions& definitions) {
  using enum Attribute;
  const Content& content = *shape.content;
  ContentElement group{TagName::g,
                       {{linepick_annotation, annotation_attribute(*content.annotation)},
                        {transform, matrix_text(scope.to_user_space * content.to_drawing)},
                        {fill_opacity, "1"},
                        {stroke, "none"},
                        {stroke_opacity, "1"},
                        {stroke_linecap, "round"},
                        {stroke_linejoin, "round"}}};
  ContentScope inside = scope;
  inside.to_user_space = content.to_drawing.inverse().value_or(Transform{});
  inside.inherited.color.reset();
  inside.inherited.stroke.reset();
  const auto paint_of = [&](std::optional<Color> own) { return own ? Fill{*own} : *shape.fill; };
  const double hairline = scope.hairline / content.to_drawing.mean_scale();
  for (const PaintedOutline& outline : content.annotation->outlines)
    group.children +=
        plan_outline(outline, paint_of(outline.color), hairline, inside, definitions).text(scope);
  for (const Label& label : content.annotation->labels)
    group.children +=
        plan_text(*label.text, label.placing, paint_of(label.color), inside, definitions)
            .text(scope);
  return group;
}

}  // namespace

std::string ContentElement::text(const ContentScope& scope) const {
  std::string markup = fmt::format("<{}{}", scope.prefix, name_of(tag));
  for (const auto& [attribute, value] : attributes) {
    if (attribute == Attribute::href)
      markup += fmt::format(R"( xmlns:xlink="{}")", xlink_namespace);
    markup +=
        fmt::format(R"( {}="{}")", attribute == Attribute::href ? "xlink:href" : name_of(attribute),
                    escaped(value, {.to_ascii = scope.to_ascii}));
  }
  if (children.empty()) return markup + "/>";
  return fmt::format("{}>{}</{}{}>", markup, children, scope.prefix, name_of(tag));
}

ContentElement plan_content(const Object& shape, const ContentScope& scope,
                            Definitions& definitions) {
  const Content& content = *shape.content;
  if (content.picture) return plan_picture(shape, scope);
  if (content.annotation) return plan_annotation(shape, scope, definitions);
  return plan_text(*content.text, scope.to_user_space * content.to_drawing, *shape.fill, scope,
                   definitions);
}

PropertyValues text_paint_differences(const TextStyle& wanted, const TextStyle& inherited,
                                      Color own, double group_opacity) {
  using enum Attribute;
  PropertyValues properties;
  const Color shade = wanted.color.value_or(own);
  const Color present = inherited.color.value_or(own);
  if (shade.alpha == 0 ? present.alpha > 0
                       : with_alpha(shade, present.alpha) != present || present.alpha == 0)
    properties.emplace_back(fill, shade.alpha == 0 ? "none" : hex_of(shade));
  if (shade.alpha > 0 && shade.alpha != present.alpha)
    properties.emplace_back(fill_opacity, opacity_text(shade.alpha, group_opacity));
  if (wanted.stroke == inherited.stroke) return properties;
  properties.emplace_back(stroke, wanted.stroke ? hex_of(wanted.stroke->color) : "none");
  if (wanted.stroke)
    append(properties, {{stroke_opacity, opacity_text(wanted.stroke->color.alpha, group_opacity)},
                        {stroke_width, short_number(wanted.stroke->width)},
                        {paint_order, wanted.stroke->is_under_the_fill ? "stroke" : "normal"}});
  return properties;
}

}  // namespace linepick::svg
