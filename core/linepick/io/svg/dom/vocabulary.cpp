#include <linepick/io/svg/dom/vocabulary.hpp>

#include <algorithm>
#include <array>
#include <ranges>
#include <span>

namespace linepick::svg {

namespace {

template <class Id>
using NameEntry = std::pair<std::string_view, Id>;

// A hash table with linear probing, built at compile time. The hash is a name's length and its
// first and last letters, which tells most names apart far more cheaply than a full hash.
template <class Id>
class NameTable {
 public:
  constexpr explicit NameTable(std::span<const NameEntry<Id>> names) {
    for (const NameEntry<Id>& name : names) slots_[slot_of(name.first)] = name;
  }

  std::optional<Id> find(std::string_view name) const {
    if (name.empty()) return std::nullopt;
    const auto& [known, number] = slots_[slot_of(name)];
    return known.empty() ? std::nullopt : std::optional(number);
  }

 private:
  // Returns the name's slot, or else the empty one where it would go.
  constexpr std::size_t slot_of(std::string_view name) const {
    std::size_t slot = 37 * name.size() + static_cast<std::size_t>(11 * name.front() + name.back());
    for (;; ++slot) {
      const std::string_view known = slots_[slot % slots_.size()].first;
      if (known.empty() || std::ranges::equal(known, name, std::equal_to{}))
        return slot % slots_.size();
    }
  }

  std::array<NameEntry<Id>, 512> slots_{};
};

// clang-format off
namespace tags {
using enum TagName;
constexpr auto names = std::to_array<NameEntry<TagName>>({
    {"svg", svg}, {"g", g}, {"a", a}, {"switch", switch_group}, {"use", use}, {"symbol", symbol},
    {"style", style}, {"stop", stop}, {"line", line}, {"polyline", polyline},
    {"polygon", polygon}, {"rect", rect}, {"circle", circle}, {"ellipse", ellipse},
    {"path", path}, {"text", text}, {"tspan", tspan}, {"textPath", text_path}, {"image", image},
    {"flowRoot", flowed_text}, {"textArea", flowed_text},
    {"foreignObject", foreign_object}, {"animate", animation}, {"animateColor", animation},
    {"animateMotion", animation}, {"animateTransform", animation}, {"set", animation},
    {"script", animation}, {"defs", defs}, {"marker", marker}, {"clipPath", clip},
    {"mask", mask}, {"pattern", definition}, {"linearGradient", linear_gradient},
    {"radialGradient", radial_gradient}, {"filter", filter}, {"font", definition},
    {"font-face", definition}, {"view", definition}, {"color-profile", definition},
    {"cursor", definition}, {"title", metadata}, {"desc", metadata}, {"metadata", metadata}});
}  // namespace tags

namespace attributes {
using enum Attribute;
constexpr auto names = std::to_array<NameEntry<Attribute>>({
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
    {"sodipodi:insensitive", insensitive}, {"linepick:version", linepick_version},
    {"linepick:unit", linepick_unit}, {"linepick:y", linepick_y}, {"linepick:page", linepick_page},
    {"linepick:token", linepick_token}, {"linepick:goal", linepick_goal},
    {"linepick:hairline", linepick_hairline}, {"linepick:name", linepick_name},
    {"linepick:path", linepick_path}, {"linepick:cap", linepick_cap}, {"linepick:cad", linepick_cad},
    {"linepick:exact", linepick_exact}, {"linepick:group", linepick_group}, {"fill-rule", fill_rule},
    {"linepick:taper", linepick_taper}, {"stroke-dashoffset", stroke_dashoffset},
    {"pathLength", path_length}, {"clip-rule", clip_rule}, {"clipPathUnits", clip_units},
    {"linepick:grid", linepick_grid}, {"linepick:wall", linepick_wall}, {"linepick:picture", linepick_picture},
    {"linepick:output", linepick_output}, {"linepick:unnamed", linepick_unnamed}, {"linepick:edge", linepick_edge},
    {"linepick:map", linepick_map}, {"mask-type", mask_type}, {"maskUnits", mask_units},
    {"maskContentUnits", mask_content_units}, {"filterUnits", filter_units},
    {"gradientUnits", paint_units}, {"patternUnits", paint_units},
    {"stop-opacity", stop_opacity}, {"paint-order", paint_order}, {"mix-blend-mode", mix_blend_mode},
    {"offset", offset}, {"fx", fx}, {"fy", fy}, {"fr", fr}, {"spreadMethod", spread_method},
    {"gradientTransform", paint_transform}, {"patternTransform", paint_transform},
    {"markerUnits", marker_units},
    {"markerWidth", marker_width}, {"markerHeight", marker_height}, {"refX", ref_x}, {"refY", ref_y},
    {"orient", orient}, {"linepick:boundary", linepick_boundary}, {"linepick:object", linepick_object},
    {"linepick:hatch", linepick_hatch}, {"linepick:annotation", linepick_annotation},
    {"linepick:lettering", linepick_lettering}, {"image-rendering", image_rendering},
    {"font-family", font_family}, {"font-weight", font_weight}, {"font-style", font_style},
    {"text-anchor", text_anchor}, {"letter-spacing", letter_spacing}, {"word-spacing", word_spacing},
    {"dominant-baseline", dominant_baseline}, {"alignment-baseline", alignment_baseline},
    {"baseline-shift", baseline_shift}, {"direction", direction}, {"white-space", white_space},
    {"text-decoration", text_decoration}, {"text-decoration-line", text_decoration},
    {"xml:space", xml_space}, {"dx", dx}, {"dy", dy}, {"rotate", rotate},
    {"textLength", text_length}, {"lengthAdjust", length_adjust}, {"startOffset", start_offset},
    {"inkscape:version", inkscape_version}, {"version", ignorable}, {"baseProfile", ignorable},
    {"type", ignorable}});
}  // namespace attributes
// clang-format on

}  // namespace

TagName tag_named(std::string_view name) {
  static constexpr NameTable<TagName> table(tags::names);
  return table.find(name).value_or(TagName::unknown);
}

std::optional<Attribute> attribute_named(std::string_view name) {
  static constexpr NameTable<Attribute> table(attributes::names);
  return table.find(name);
}

std::string_view name_of(TagName tag) {
  return std::ranges::find(tags::names, tag, &NameEntry<TagName>::second)->first;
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
