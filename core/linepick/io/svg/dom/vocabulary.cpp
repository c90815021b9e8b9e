#include <linepick/io/svg/dom/vocabulary.hpp>

#include <algorithm>
#include <array>
#include <ranges>
#include <span>

namespace linepick::svg {

namespace {

template <class Thing>
using Name = std::pair<std::string_view, Thing>;

// A name's length and two of its letters tell most apart, at far less cost than a full hash.
template <class Thing>
class NameTable {
 public:
  constexpr explicit NameTable(std::span<const Name<Thing>> names) {
    for (const Name<Thing>& name : names) slots_[slot_of(name.first)] = name;
  }

  std::optional<Thing> find(std::string_view name) const {
    if (name.empty()) return std::nullopt;
    const auto& [known, thing] = slots_[slot_of(name)];
    return known.empty() ? std::nullopt : std::optional(thing);
  }

 private:
  // Its own, or else an empty one.
  constexpr std::size_t slot_of(std::string_view name) const {
    std::size_t slot = 37 * name.size() + static_cast<std::size_t>(11 * name.front() + name.back());
    for (;; ++slot) {
      const std::string_view known = slots_[slot % slots_.size()].first;
      if (known.empty() || std::ranges::equal(known, name, std::equal_to{}))
        return slot % slots_.size();
    }
  }

  std::array<Name<Thing>, 256> slots_{};
};

// clang-format off
namespace tags {
using enum Tag;
constexpr auto names = std::to_array<Name<Tag>>({
    {"svg", svg}, {"g", g}, {"a", a}, {"switch", switch_group}, {"use", use}, {"symbol", symbol},
    {"style", style}, {"stop", stop}, {"line", line}, {"polyline", polyline},
    {"polygon", polygon}, {"rect", rect}, {"circle", circle}, {"ellipse", ellipse},
    {"path", path}, {"text", text}, {"flowRoot", text}, {"textArea", text}, {"image", image},
    {"foreignObject", foreign_object}, {"animate", animation}, {"animateColor", animation},
    {"animateMotion", animation}, {"animateTransform", animation}, {"set", animation},
    {"script", animation}, {"defs", defs}, {"marker", definition}, {"clipPath", clip},
    {"mask", mask}, {"pattern", definition}, {"linearGradient", definition},
    {"radialGradient", definition}, {"filter", filter}, {"font", definition},
    {"font-face", definition}, {"view", definition}, {"color-profile", definition},
    {"cursor", definition}, {"title", remark}, {"desc", remark}, {"metadata", remark}});
}  // namespace tags

namespace attributes {
using enum Attribute;
constexpr auto names = std::to_array<Name<Attribute>>({
    {"stroke", stroke}, {"stroke-width", stroke_width}, {"stroke-opacity", stroke_opacity},
    {"stroke-linecap", stroke_linecap}, {"stroke-linejoin", stroke_linejoin},
    {"stroke-miterlimit", stroke_miterlimit}, {"stroke-dasharray", stroke_dasharray},
    {"fill", fill}, {"fill-opacity", fill_opacity}, {"color", color}, {"stop-color", stop_color},
    {"opacity", opacity}, {"display", display}, {"visibility", visibility},
    {"overflow", overflow}, {"font-size", font_size}, {"vector-effect", vector_effect},
    {"-inkscape-stroke", inkscape_stroke}, {"marker", marker}, {"marker-start", marker_start},
    {"marker-mid", marker_mid}, {"marker-end", marker_end}, {"clip-path", clip_path},
    {"mask", mask}, {"filter", filter}, {"transform", transform},
    {"transform-origin", transform_origin}, {"transform-box", transform_box}, {"font", font},
    {"id", id}, {"xml:id", id}, {"class", classes}, {"style", inline_style}, {"href", href},
    {"xlink:href", href}, {"x", x}, {"y", y}, {"width", width}, {"height", height}, {"x1", x1},
    {"y1", y1}, {"x2", x2}, {"y2", y2}, {"cx", cx}, {"cy", cy}, {"r", r}, {"rx", rx}, {"ry", ry},
    {"d", d}, {"points", points}, {"viewBox", view_box},
    {"preserveAspectRatio", preserve_aspect_ratio}, {"requiredExtensions", required_extensions},
    {"systemLanguage", system_language}, {"data-name", data_name},
    {"inkscape:groupmode", group_mode}, {"inkscape:label", label},
    {"sodipodi:insensitive", insensitive}, {"linepick:version", own_version},
    {"linepick:unit", own_unit}, {"linepick:y", own_y}, {"linepick:page", own_page},
    {"linepick:token", own_token}, {"linepick:goal", own_goal},
    {"linepick:hairline", own_hairline}, {"linepick:name", own_name},
    {"linepick:path", own_path}, {"linepick:cap", own_cap}, {"linepick:cad", own_cad},
    {"linepick:exact", own_exact}, {"linepick:group", own_group}, {"fill-rule", fill_rule},
    {"linepick:taper", own_taper}, {"stroke-dashoffset", stroke_dashoffset},
    {"pathLength", path_length}, {"clip-rule", clip_rule}, {"clipPathUnits", clip_units},
    {"linepick:grid", own_grid}, {"linepick:wall", own_wall}, {"linepick:picture", own_picture},
    {"linepick:output", own_output}, {"linepick:unnamed", own_unnamed}, {"linepick:edge", own_edge},
    {"linepick:map", own_map}, {"mask-type", mask_type}, {"maskUnits", mask_units},
    {"maskContentUnits", mask_content_units}, {"filterUnits", filter_units},
    {"gradientUnits", paint_units}, {"patternUnits", paint_units},
    {"inkscape:version", inkscape_version}, {"version", formality}, {"baseProfile", formality},
    {"xml:space", formality}, {"type", formality}});
}  // namespace attributes
// clang-format on

}  // namespace

Tag tag_named(std::string_view name) {
  static constexpr NameTable<Tag> table(tags::names);
  return table.find(name).value_or(Tag::unknown);
}

std::optional<Attribute> attribute_named(std::string_view name) {
  static constexpr NameTable<Attribute> table(attributes::names);
  return table.find(name);
}

std::string_view name_of(Tag tag) {
  return std::ranges::find(tags::names, tag, &Name<Tag>::second)->first;
}

std::string_view name_of(Attribute attribute) {
  static constexpr auto by_number = [] {
    std::array<std::string_view, 256> names;
    names.fill("");
    for (const auto& [name, named] : std::views::reverse(attributes::names))
      names[static_cast<std::size_t>(named)] = name;
    return names;
  }();
  return by_number[static_cast<std::size_t>(attribute)];
}

std::string_view usual_prefix(std::string_view namespace_name) {
  if (namespace_name == svg_namespace || namespace_name.empty()) return "svg";
  if (namespace_name == xlink_namespace) return "xlink";
  if (namespace_name == inkscape_namespace) return "inkscape";
  if (namespace_name.ends_with("/DTD/sodipodi-0.dtd")) return "sodipodi";
  return namespace_name == linepick_namespace ? "linepick" : "other";
}

}  // namespace linepick::svg
