#include <linepick/io/svg/css/computed_style.hpp>

#include <span>

#include <linepick/io/svg/shapes/placed_outline.hpp>
#include <linepick/io/svg/shapes/shapes.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>

namespace linepick::svg {
namespace {

// This and `set` return whether the value could be read, which is the result that `apply` needs.
template <class T>
bool assign(T& property, const std::optional<T>& value) {
  if (value) property = *value;
  return value.has_value();
}

bool set(bool& property, bool value) {
  property = value;
  return true;
}

std::optional<double> parse_opacity(std::string_view text) {
  const auto length = parse_length(text);
  if (!length) return std::nullopt;
  return std::clamp(length->in_px(1), 0.0, 1.0);
}

std::optional<Length> parse_width(std::string_view text) {
  const auto length = parse_length(text);
  return length && length->value >= 0 ? length : std::nullopt;
}

std::optional<double> parse_miter_limit(std::string_view text) {
  const auto limit = NumberScanner(text).number();
  return limit ? std::optional(std::clamp(*limit, 1.0, largest_coordinate)) : std::nullopt;
}

// Returns a null pointer for a solid line, and nothing for text that cannot be read.
std::optional<std::shared_ptr<const std::vector<Length>>> parse_dashes(std::string_view text) {
  if (same_ignoring_case(text, "none")) return nullptr;
  constexpr std::string_view separators = ", \t\r\n";
  std::vector<Length> lengths;
  for (std::size_t at = 0;
       (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
    const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
    const auto length = parse_width(word);
    if (!length) return std::nullopt;
    lengths.push_back(*length);
    at += word.size();
  }
  if (std::ranges::count(lengths, 0, &Length::value) == std::ssize(lengths)) return nullptr;
  return std::make_shared<const std::vector<Length>>(std::move(lengths));
}

// SVG 2's "miter-clip" and "arcs" are both read as mitres.
std::optional<Join> parse_join(std::string_view text) {
  return text == "miter-clip" || text == "arcs" ? Join::miter : join_named(text);
}

// Two properties are other ways to set one of the `font_properties`.
void apply_font_property(Attribute property, std::string_view value, FontProperties& font) {
  if (is_a_font_property(property)) font.set(property, value);
  if (property == Attribute::alignment_baseline && value != "auto" && value != "baseline")
    font.set(Attribute::dominant_baseline, value);
  if (property == Attribute::white_space && (value == "pre" || value == "pre-wrap"))
    font.set(Attribute::xml_space, "preserve");
}

// Takes "url(#id)" off the front, and returns "#id". It returns an empty string for any other text.
std::string take_url(std::string_view& text) {
  if (!text.starts_with("url(")) return "";
  std::string address(take_until(text, ')').substr(4));
  std::erase_if(address, [](char c) { return c == '"' || c == '\''; });
  return address;
}

// A plain colour may be followed by an ICC or a device colour. Returns the offset of that second
// colour, or `npos`.
std::size_t start_of_spot_color(std::string_view paint) {
  return std::min(paint.find(" icc-"), paint.find(" device-"));
}

// Implements the keywords "inherit", "unset" and "initial".
void copy_property(Attribute property, const ComputedStyle& from, ComputedStyle& to) {
  switch (property) {
    using enum Attribute;
    case stroke: to.stroke = from.stroke; break;
    case stroke_width: to.stroke_width = from.stroke_width; break;
    case stroke_opacity: to.stroke_opacity = from.stroke_opacity; break;
    case stroke_linecap: to.cap = from.cap; break;
    case stroke_linejoin: to.join = from.join; break;
    case stroke_miterlimit: to.miter_limit = from.miter_limit; break;
    case stroke_dasharray: to.dashes = from.dashes; break;
    case stroke_dashoffset: to.dash_offset = from.dash_offset; break;
    case fill: to.fill = from.fill; break;
    case fill_opacity: to.fill_opacity = from.fill_opacity; break;
    case color: to.color = from.color; break;
    case visibility: to.visible = from.visible; break;
    case font:
    case font_size: to.font_size = from.font_size; break;
    case inkscape_stroke: to.hairline = from.hairline; break;
    case marker: to.markers = from.markers; break;
    case marker_start: to.markers[0] = from.markers[0]; break;
    case marker_mid: to.markers[1] = from.markers[1]; break;
    case marker_end: to.markers[2] = from.markers[2]; break;
    case stop_color: to.stop_color = from.stop_color; break;
    case stop_opacity: to.stop_opacity = from.stop_opacity; break;
    case paint_order: to.strokes_under_fill = from.strokes_under_fill; break;
    case opacity: to.opacity = from.opacity; break;
    case display: to.displayed = from.displayed; break;
    case overflow: to.overflows = from.overflows; break;
    case vector_effect: to.non_scaling_stroke = from.non_scaling_stroke; break;
    case clip_path: std::tie(to.clipped, to.clip) = std::pair{from.clipped, from.clip}; break;
    case clip_rule: to.clip_rule = from.clip_rule; break;
    case fill_rule: to.fill_rule = from.fill_rule; break;
    case mask: std::tie(to.masked, to.mask) = std::pair{from.masked, from.mask}; break;
    case filter: std::tie(to.filtered, to.filter) = std::pair{from.filtered, from.filter}; break;
    case transform_box: to.transform_box = from.transform_box; break;
    case transform: to.transform = from.transform; break;
    case image_rendering: to.smooths_pictures = from.smooths_pictures; break;
    default:
      if (is_a_font_property(property)) to.font.set(property, from.font[property]);
  }
}

// Returns the style that an element has before anything is declared for it.
ComputedStyle inherited_from(const InheritedStyle& parent) {
  return {parent};
}

std::shared_ptr<const CssVariables> with_variables(std::span<const Declaration> declarations,
                                                   std::shared_ptr<const CssVariables> inherited) {
  if (std::ranges::count(declarations, Attribute::variable, &Declaration::property) == 0)
    return inherited;
  CssVariables variables{std::move(inherited)};
  for (const Declaration& declaration : declarations) {
    if (declaration.property == Attribute::variable)
      variables.own[std::string(declaration.name)] = declaration.value;
  }
  return std::make_shared<const CssVariables>(std::move(variables));
}

std::optional<ComputedStyle::TransformBox> parse_transform_box(std::string_view text) {
  using enum ComputedStyle::TransformBox;
  if (text == "fill-box" || text == "content-box") return fill;
  if (text == "stroke-box" || text == "border-box") return stroke;
  return text == "view-box" ? std::optional(view) : std::nullopt;
}

std::optional<Point> parse_origin(std::string_view text, const LengthBasis& basis) {
  std::string_view x = take_until(text, ' ');
  text = trim(text);
  std::string_view y = text.empty() ? "center" : take_until(text, ' ');
  if (x == "top" || x == "bottom" || y == "left" || y == "right") std::swap(x, y);

  const auto along = [&](std::string_view word, double whole) -> std::optional<double> {
    if (word == "left" || word == "top") return 0;
    if (word == "center") return whole / 2;
    if (word == "right" || word == "bottom") return whole;
    const auto length = parse_length(word);
    return length ? std::optional(length->in_px(whole, basis)) : std::nullopt;
  };
  const auto across = along(x, basis.viewport.x);
  const auto down = along(y, basis.viewport.y);
  if (!across || !down) return std::nullopt;
  return Point{*across, *down};
}

}  // namespace

std::optional<SvgPaint> StyleResolver::parse_paint(std::string_view text) const {
  if (same_ignoring_case(text, "none")) return SvgPaint{};
  if (text == "context-stroke") return SvgPaint{SvgPaint::Kind::context_stroke};
  if (text == "context-fill") return SvgPaint{SvgPaint::Kind::context_fill};
  if (same_ignoring_case(text, "currentColor")) return SvgPaint{SvgPaint::Kind::current_color};
  if (text.starts_with("url(")) {
    const std::string address = take_url(text);
    return SvgPaint{SvgPaint::Kind::server, parse_color(text).value_or(Color{}),
                    tree_.target_of(address), parse_color(text).has_value()};
  }
  const auto color = parse_color(text.substr(0, start_of_spot_color(text)));
  if (!color) return std::nullopt;
  return SvgPaint{SvgPaint::Kind::plain, *color};
}

// A reference to nothing gives the root, which is no marker, so that the shape still counts as
// marked.
const Element* StyleResolver::parse_marker(std::string_view text) const {
  if (same_ignoring_case(text, "none")) return nullptr;
  const Element* const target = tree_.target_of(take_url(text));
  return target != nullptr ? target : &tree_.root();
}

// Returns false, and leaves the style as it was, for a value that cannot be read.
bool StyleResolver::apply(Attribute property, std::string_view value, const ComputedStyle& parent,
                          const LengthBasis& basis, ComputedStyle& style) const {
  const auto is = [&](std::string_view keyword) { return same_ignoring_case(value, keyword); };
  if (is("inherit") || is("initial")) {
    copy_property(property, is("initial") ? ComputedStyle{} : parent, style);
    return true;
  }
  if (is("unset") || is("revert")) {
    copy_property(property, inherited_from(parent), style);
    return true;
  }
  switch (property) {
    using enum Attribute;
    case stroke: return assign(style.stroke, parse_paint(value));
    case fill: return assign(style.fill, parse_paint(value));
    case color: return is("currentColor") || assign(style.color, parse_color(value));
    case stop_color:
      if (!is("currentColor") && !parse_color(value)) return false;
      style.stop_color = parse_color(value);
      return true;
    case stop_opacity: return assign(style.stop_opacity, parse_opacity(value));
    case paint_order:
      return set(style.strokes_under_fill, value.find("stroke") < value.find("fill"));
    case mix_blend_mode: return set(style.is_blended, !is("normal"));
    case stroke_width: return assign(style.stroke_width, parse_width(value));
    case stroke_opacity: return assign(style.stroke_opacity, parse_opacity(value));
    case fill_opacity: return assign(style.fill_opacity, parse_opacity(value));
    case opacity: return assign(style.opacity, parse_opacity(value));
    case stroke_linecap: return assign(style.cap, cap_named(value));
    case stroke_linejoin: return assign(style.join, parse_join(value));
    case stroke_miterlimit: return assign(style.miter_limit, parse_miter_limit(value));
    case transform: return assign(style.transform, parse_transform(value));
    case stroke_dasharray: return assign(style.dashes, parse_dashes(value));
    case stroke_dashoffset: return assign(style.dash_offset, parse_length(value));
    case display: return set(style.displayed, !is("none"));
    case visibility: return set(style.visible, !is("hidden") && !is("collapse"));
    case overflow: return set(style.overflows, is("visible") || is("auto"));
    case vector_effect: return set(style.non_scaling_stroke, is("non-scaling-stroke"));
    case inkscape_stroke: return set(style.hairline, is("hairline"));
    case clip_path:
      style.clipped = !is("none");
      style.is_clipped_by_a_css_shape = style.clipped && !value.starts_with("url(");
      style.clip = tree_.target_of(take_url(value));
      return true;
    case clip_rule:
    case fill_rule:
      (property == clip_rule ? style.clip_rule : style.fill_rule) =
          is("evenodd") ? FillRule::even_odd : FillRule::nonzero;
      return true;
    case mask:
      style.masked = !is("none");
      style.mask = tree_.target_of(take_url(value));
      return true;
    case mask_type: return set(style.masks_by_alpha, is("alpha"));
    case filter:
      style.filtered = !is("none");
      style.filter = tree_.target_of(take_url(value));
      return true;
    case marker_start: style.markers[0] = parse_marker(value); return true;
    case marker_mid: style.markers[1] = parse_marker(value); return true;
    case marker_end: style.markers[2] = parse_marker(value); return true;
    case marker: style.markers.fill(parse_marker(value)); return true;
    case transform_box: return assign(style.transform_box, parse_transform_box(value));
    case font:
    case font_size:
      if (const auto size =
              property == font ? style.font.set_shorthand(value) : parse_font_size(value))
        style.font_size = size->in_px(parent.font_size, {{}, parent.font_size, basis.dpi});
      return true;
    case image_rendering:
      return set(style.smooths_pictures,
                 !is("pixelated") && !is("crisp-edges") && !is("optimizeSpeed"));
    default: apply_font_property(property, value, style.font); return true;
  }
}

// Returns the point about which the element is transformed, in its user space. `stated` is the
// value of `transform-origin`, which must be valid or empty.
Point StyleResolver::origin_of_transform(const Element& element, const ComputedStyle& style,
                                         std::string_view stated, LengthBasis basis) {
  Box box{{}, basis.viewport};
  if (style.transform_box != ComputedStyle::TransformBox::view)
    box = bounding_box(element, style, basis);
  if (box.empty()) return {};
  if (style.transform_box == ComputedStyle::TransformBox::stroke &&
      style.stroke.kind != SvgPaint::Kind::none)
    box = box.grown(style.stroke_width.in_px(basis.diagonal(), basis) / 2);
  basis.viewport = box.size();
  return box.min + (stated.empty() ? Point{} : *parse_origin(stated, basis));
}

ComputedStyle StyleResolver::compute(const Element& element, const ComputedStyle& parent,
                                     LengthBasis basis) {
  const std::vector<Declaration>& declarations = sheet_.cascade(element);
  ComputedStyle style = inherited_from(parent);
  style.variables = with_variables(declarations, std::move(style.variables));
  std::string origin;
  const auto take = [&](Attribute property, std::string_view value) {
    basis.font_size = style.font_size;
    if (property != Attribute::transform_origin)
      return apply(property, value, parent, basis, style);
    if (!parse_origin(value, basis)) return false;
    origin = value;
    return true;
  };
  for (const auto& [property, value, important, name] : declarations) {
    if (property == Attribute::variable) losses_.add(Loss::definitions);
    // `marker` is only a CSS property, and an attribute has no CSS name.
    const bool is_ignored = property == Attribute::marker && name.empty();
    if (value.empty() || property == Attribute::variable || is_ignored) continue;
    if (property == Attribute::stroke && start_of_spot_color(value) != std::string_view::npos)
      losses_.add(Loss::attributes);
    if (value.find("var(") == std::string_view::npos) {
      if (!take(property, value)) losses_.add(Loss::unread_styles);
    } else if (const auto plain = substitute_variables(value, style.variables.get());
               !plain || !take(property, trim(*plain))) {
      losses_.add(Loss::unread_styles);
      // A web page that embeds the file may set the variable. A line in the wrong colour is better
      // than no line.
      if (property == Attribute::stroke) style.stroke = {SvgPaint::Kind::plain};
    }
  }
  if ((!origin.empty() || style.transform_box != ComputedStyle::TransformBox::view) &&
      style.transform != Transform{}) {
    if (const Point centre = origin_of_transform(element, style, origin, basis); centre != Point{})
      style.transform = style.transform.about(centre);
  }
  // A width in ems is inherited as the length that it comes to here.
  if (style.stroke_width.base == Length::Base::font_size) {
    style.stroke_width = {style.stroke_width.in_px(0, {.font_size = style.font_size})};
  }
  return style;
}

ComputedStyle StyleResolver::compute_in_place(const Element& element, const LengthBasis& basis) {
  return compute(
      element,
      element.parent != nullptr ? compute_in_place(*element.parent, basis) : ComputedStyle{},
      basis);
}

const std::vector<GradientStop>& StyleResolver::stops_of(const Element& gradient) {
  const auto [known, is_new] = stops_.try_emplace(&gradient);
  std::vector<GradientStop>& stops = known->second;
  const Element* const holder = is_new ? tree_.find_in_templates(&gradient, has_stops) : nullptr;
  if (holder == nullptr) return stops;

  const ComputedStyle outer = compute_in_place(*holder, {});
  for (const Element& stop : holder->children()) {
    if (stop.tag != TagName::stop) continue;
    const ComputedStyle style = compute(stop, outer, {});
    const double offset = parse_length(stop[Attribute::offset]).value_or(Length{}).in_px(1);
    const Color color = style.stop_color.value_or(style.color);
    // An offset that is less than the one before is raised to it.
    stops.push_back({std::clamp(offset, stops.empty() ? 0 : stops.back().offset, 1.0),
                     with_alpha(color, to_byte(color.alpha / 255.0 * style.stop_opacity))});
  }
  return stops;
}

Color StyleResolver::color_of(const SvgPaint& paint, const InheritedStyle& style) {
  if (paint.kind == SvgPaint::Kind::current_color) return style.color;
  if (paint.server == nullptr) return paint.color;
  const std::vector<GradientStop>& stops = stops_of(*paint.server);
  if (stops.empty()) return paint.color;
  // With only one stop there is no gradient to hold that stop's opacity.
  return stops.size() == 1 ? stops.front().color : with_alpha(stops.front().color, 255);
}

Box StyleResolver::bounding_box(const Element& element, const ComputedStyle& style,
                                const LengthBasis& basis) {
  has_measured_ = true;
  if (is_shape(element.tag)) {
    PlacedOutline outline({}, Unit::none);
    draw_shape(element, basis, outline);
    return outline.bounds();
  }

  const Element* const target =
      element.tag == TagName::use ? tree_.target_of(element[Attribute::href]) : nullptr;
  if ((target == nullptr && element.first_child == nullptr) || box_depth_ > max_nesting) return {};
  // The entry is made before the recursion, which stops an element that refers to itself.
  if (const auto [known, is_new] = boxes_.try_emplace(element.bytes.begin); !is_new)
    return known->second;

  Box box;
  const auto include = [&](const Element& inner, const Transform& to_group) {
    if (!may_draw(inner.tag)) return;
    const ComputedStyle own = compute(inner, style, basis);
    const Box its = own.displayed ? bounding_box(inner, own, basis) : Box{};
    if (its.empty()) return;
    for (const Point corner : its.corners()) box.include(to_group(own.transform(corner)));
  };
  ++box_depth_;
  if (target != nullptr) include(*target, translation_of_use(element, basis));
  for (const Element& child : element.children()) include(child, {});
  --box_depth_;
  return boxes_[element.bytes.begin] = box;
}

}  // namespace linepick::svg
