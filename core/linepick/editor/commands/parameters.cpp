#include <linepick/editor/commands/parameters.hpp>

#include <fmt/core.h>

#include <linepick/editor/actions/anchor.hpp>
#include <linepick/editor/editor.hpp>
#include <linepick/editor/workspace/layer_names.hpp>
#include <linepick/io/text/css_color.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/platform/encodings.hpp>

namespace linepick::takes {
namespace {

// `wanted` completes the message "TEXT is not ...".
template <class Value>
Value value_or_throw(const std::optional<Value>& value, std::string_view text,
                     std::string_view wanted) {
  if (!value) throw Error(fmt::format("{} is not {}", excerpt(text), wanted));
  return *value;
}

Argument read_length(std::string_view text, const Workspace& workspace) {
  return require_length(text, workspace.properties().unit);
}

Argument read_size(std::string_view text, const Workspace& workspace) {
  return require_non_negative_length(text, workspace.properties().unit);
}

Argument read_degrees(std::string_view text, const Workspace& /*workspace*/) {
  const std::string_view number = text.substr(0, text.size() - (text.ends_with("deg") ? 3 : 0));
  return value_or_throw(parse_quantity(number), text, "a number of degrees");
}

Argument read_factor(std::string_view text, const Workspace& /*workspace*/) {
  const std::string_view trimmed = trim(text);
  const bool percent = trimmed.ends_with('%');
  auto factor = parse_quantity(trimmed.substr(0, trimmed.size() - (percent ? 1 : 0)));
  if (factor <= 0) factor.reset();
  return value_or_throw(factor, text, "a factor above 0, such as 2, 1/3 or 150%") /
         (percent ? 100 : 1);
}

Argument read_color(std::string_view text, const Workspace& /*workspace*/) {
  const std::string trimmed(trim(text));
  const auto color = parse_color(trimmed);
  return value_or_throw(color ? color : parse_color('#' + trimmed), text,
                        "a colour such as #ff8000, #ff800080 or orange");
}

Argument read_color_or_none(std::string_view text, const Workspace& workspace) {
  if (to_lower(trim(text)) == "none") return std::optional<Color>();
  return std::optional(std::get<Color>(read_color(text, workspace)));
}

Argument read_fill_rule(std::string_view text, const Workspace& /*workspace*/) {
  std::string name = to_lower(trim(text));
  std::erase(name, '-');
  if (name == "nonzero") return FillRule::nonzero;
  if (name == "evenodd") return FillRule::even_odd;
  throw Error(excerpt(text) + " is not nonzero or evenodd");
}

Argument read_cap(std::string_view text, const Workspace& /*workspace*/) {
  return value_or_throw(cap_named(to_lower(trim(text))), text, "butt, round or square");
}

Argument read_join(std::string_view text, const Workspace& /*workspace*/) {
  const std::string name = to_lower(trim(text));
  return value_or_throw(name == "mitre" ? Join::miter : join_named(name), text,
                        "mitre, round or bevel");
}

// Accepts a pattern's name, or a list of the lengths of dashes and gaps.
Argument read_dashes(std::string_view text, const Workspace& workspace) {
  const std::string name = to_lower(trim(text));
  const auto* const known = std::ranges::find(dash_pattern_names, name == "none" ? "solid" : name);
  if (known != dash_pattern_names.end())
    return DashChoice{static_cast<DashPattern>(known - dash_pattern_names.begin())};
  constexpr const char* wanted = "solid, dashed, dotted, dash-dot, or dashes and gaps such as 3,1";
  std::optional<DashChoice> choice;
  if (!name.empty() && !is_letter(name.front())) choice.emplace();
  // A length may have a space before its unit, so spaces separate the lengths only in a list of
  // plain numbers with no commas.
  const bool is_spaced = name.find_first_not_of("0123456789. ") == std::string::npos;
  for (std::string_view rest = name; choice && !rest.empty(); rest = trim(rest)) {
    choice->lengths.push_back(require_non_negative_length(take_until(rest, is_spaced ? ' ' : ','),
                                                          workspace.properties().unit));
    check_number(choice->lengths.back());
  }
  return value_or_throw(choice, text, wanted);
}

Argument read_unit(std::string_view text, const Workspace& /*workspace*/) {
  auto unit = unit_named(to_lower(trim(text)));
  if (unit == Unit::none) unit.reset();
  return value_or_throw(unit, text, "px, pt, mm, cm, m, in or ft");
}

Argument read_name(std::string_view text, const Workspace& /*workspace*/) {
  if (text.empty()) throw Error("a name cannot be empty");
  if (!decode(text, "UTF-8")) throw Error(excerpt(text) + " is not UTF-8 text");
  return std::string(text);
}

Argument read_layer(std::string_view text, const Workspace& workspace) {
  return layers_named(workspace.drawing(), text);
}

std::vector<std::string> anchor_choices(const Workspace& /*workspace*/) {
  std::vector<std::string> names(anchor_names.begin(), anchor_names.end());
  names.emplace_back("none");
  return names;
}

Argument read_anchor(std::string_view text, const Workspace& workspace) {
  std::string name = to_lower(trim(text));
  std::ranges::replace(name, ' ', '-');
  const std::vector<std::string> names = anchor_choices(workspace);
  const auto found =
      std::ranges::find(names, name == "center" || name == "middle" ? "centre" : name);
  return value_or_throw(
      found != names.end() ? std::optional(static_cast<int>(found - names.begin())) : std::nullopt,
      text, "top-left, top, centre, bottom-right or the like, or none");
}

std::vector<std::string> unit_names(const Workspace& /*workspace*/) {
  std::vector<std::string> names;
  // The first of `all_units` is `none`.
  for (const Unit unit : std::span(all_units).subspan(1)) names.emplace_back(name_of(unit));
  return names;
}

std::vector<std::string> layers_top_first(const Workspace& workspace) {
  std::vector<std::string> names;
  for (std::size_t id = workspace.properties().layers.size(); id-- > 0;)
    names.push_back(full_layer_name(workspace.drawing(), id));
  return names;
}

std::string current_layer_full_name(Editor& editor) {
  return full_layer_name(editor.workspace.drawing(), editor.workspace.pen.layer_id());
}

struct NamedPaper {
  std::string_view name;
  Point size;  // in mm, in portrait orientation
};

// The sizes are those of ISO 216 and ANSI.
constexpr auto named_papers = std::to_array<NamedPaper>({{"a4", {210, 297}},
                                                         {"a3", {297, 420}},
                                                         {"a5", {148, 210}},
                                                         {"a6", {105, 148}},
                                                         {"a2", {420, 594}},
                                                         {"a1", {594, 841}},
                                                         {"a0", {841, 1189}},
                                                         {"letter", {215.9, 279.4}},
                                                         {"legal", {215.9, 355.6}},
                                                         {"tabloid", {279.4, 431.8}}});

Argument read_paper(std::string_view text, const Workspace& /*workspace*/) {
  const std::string typed = to_lower(trim(text));
  for (const auto& [name, size] : named_papers) {
    if (!typed.starts_with(name)) continue;
    std::string_view orientation = std::string_view(typed).substr(name.size());
    orientation.remove_prefix(std::min(orientation.find_first_not_of(" -_"), orientation.size()));
    if (orientation.empty() || orientation == "portrait") return size;
    if (orientation == "landscape") return Point{size.y, size.x};
  }
  const auto size = parse_size(typed, Unit::mm);
  if (size && size->x > 0 && size->y > 0) return *size;
  throw Error(excerpt(text) + " is not a paper such as a4, a3-landscape, letter or 200x150mm");
}

std::vector<std::string> paper_choices(const Workspace& /*workspace*/) {
  std::vector<std::string> names;
  for (const NamedPaper& named : named_papers)
    names.insert(names.end(), {std::string(named.name), std::string(named.name) + "-landscape"});
  return names;
}

}  // namespace

ParameterOf<double> length(std::string_view symbol, std::string_view label) {
  return {{symbol, label, read_length, "0"}};
}

ParameterOf<double> size(std::string_view symbol, std::string_view label) {
  return {{symbol, label, read_size, "10"}};
}

ParameterOf<double> degrees(std::string_view symbol, std::string_view label) {
  return {{symbol, label, read_degrees, "45"}};
}

ParameterOf<double> factor(std::string_view symbol, std::string_view label) {
  return {{symbol, label, read_factor, "2"}};
}

ParameterOf<int> whole_number(std::string_view symbol, std::string_view label, int least, int most,
                              std::string_view example) {
  const auto read = [=](std::string_view text, const Workspace& /*workspace*/) -> Argument {
    auto number = parse_quantity(text);
    if (number < least || number > most || *number != std::round(*number)) number.reset();
    return static_cast<int>(
        value_or_throw(number, text, fmt::format("a whole number from {} to {}", least, most)));
  };
  return {{symbol, label, read, example}};
}

ParameterOf<Color> color() {
  return ParameterOf<Color>{{"#RRGGBB", "Colour", read_color, "#000000"}}.taking_commas();
}

ParameterOf<std::optional<Color>> color_or_none() {
  return ParameterOf<std::optional<Color>>{
      {"COLOUR", "Colour, or none", read_color_or_none, "#000000"}}
      .taking_commas();
}

ParameterOf<FillRule> fill_rule() {
  return ParameterOf<FillRule>{{"RULE", "Rule", read_fill_rule, "evenodd"}}.offering(
      {"nonzero", "evenodd"});
}

ParameterOf<Cap> cap() {
  return ParameterOf<Cap>{{"CAP", "Cap", read_cap, "round"}}.offering({"butt", "round", "square"});
}

ParameterOf<Join> join(std::string_view symbol, std::string_view label) {
  return ParameterOf<Join>{{symbol, label, read_join, "mitre"}}.offering(
      {"mitre", "round", "bevel"});
}

ParameterOf<int> anchor() {
  return ParameterOf<int>{{"PLACE", "Anchor", read_anchor, "centre"}}.offering(anchor_choices);
}

ParameterOf<DashChoice> dashes() {
  return ParameterOf<DashChoice>{{"PATTERN", "Pattern", read_dashes, "dashed"}}.taking_commas();
}

ParameterOf<Unit> unit() {
  return ParameterOf<Unit>{{"UNIT", "Unit", read_unit, "mm"}}.offering(unit_names);
}

ParameterOf<std::string> name() {
  return ParameterOf<std::string>{{"NAME", "Name", read_name, "Outline"}}.taking_commas();
}

ParameterOf<NamedLayers> layer() {
  return ParameterOf<NamedLayers>{{"NAME", "Layer", read_layer, "Layer 1"}}
      .prefilled_with(current_layer_full_name)
      .offering(layers_top_first)
      .taking_commas();
}

ParameterOf<Point> paper() {
  return ParameterOf<Point>{{"PAPER", "Paper", read_paper, "a4"}}.offering(paper_choices);
}

ParameterOf<double> margin() {
  const auto read = [](std::string_view text, const Workspace& /*workspace*/) -> Argument {
    return require_non_negative_length(text, Unit::mm);
  };
  return {{"MARGIN", "Margin, mm", read, "15"}};
}

}  // namespace linepick::takes
