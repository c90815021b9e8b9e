#include <linepick/io/loss_report.hpp>

#include <fmt/core.h>

#include <linepick/io/loss_wording.hpp>

namespace linepick {
namespace {

struct Wording {
  std::string_view name;
  std::string_view sentence;
  bool counted = true;
};

constexpr Wording wording_of(Loss kind) {
  switch (kind) {
    case Loss::curves: return {"curves", "Curves turned into straight lines"};
    case Loss::outlines: return {"outlines", "Filled shapes with no stroke, opened as outlines"};
    case Loss::fills: return {"fills", "Fills and hatches left out"};
    case Loss::text: return {"text", "Pieces of text left out"};
    case Loss::images: return {"images", "Images left out"};
    case Loss::dashes: return {"dashes", "Dash patterns made solid or plain"};
    case Loss::markers: return {"markers", "Shapes whose arrowheads or markers were left out"};
    case Loss::clips: return {"clips", "Clips and masks ignored, so that more may show"};
    case Loss::clipped: return {"clipped", "Shapes cropped to their clips"};
    case Loss::grid: return {"grid", "The grid is not kept", false};
    case Loss::filters: return {"filters", "Filter effects left out"};
    case Loss::gradients: return {"gradients", "Gradients and patterns made one colour"};
    case Loss::animations: return {"animations", "Animations and scripts left out"};
    case Loss::stretched_widths:
      return {"stretched_widths", "Stretched or tapered strokes made even"};
    case Loss::unpainted: return {"unpainted", "Shapes that paint nothing left out"};
    case Loss::unread_styles: return {"unread_styles", "Style rules that were not understood"};
    case Loss::malformed: return {"malformed", "Faulty values skipped, or shapes cut short at one"};
    case Loss::references:
      return {"references", "References to other files, or to nothing, not followed"};
    case Loss::unknown: return {"unknown", "Objects of other kinds left out"};
    case Loss::columns: return {"columns", "Extra columns ignored"};
    case Loss::notes: return {"notes", "Title and comment rows ignored"};
    case Loss::unknown_walls: return {"unknown_walls", "Unknown walls left open"};
    case Loss::blocks: return {"blocks", "Blocks and symbols broken up into their lines"};
    case Loss::dimensions: return {"dimensions", "Dimensions and leaders left out"};
    case Loss::points: return {"points", "Definition points of dimensions left out"};
    case Loss::paper_space: return {"paper_space", "Objects on paper-space layouts left out"};
    case Loss::heights: return {"heights", "Objects off the plane, flattened onto it"};
    case Loss::converted_unit:
      return {"converted_unit", "The numbers are converted to another unit; the size is the same",
              false};
    case Loss::unit: return {"unit", "The unit is not kept", false};
    case Loss::y_axis: return {"y_axis", "That y points up is not kept", false};
    case Loss::page: return {"page", "The page is not kept", false};
    case Loss::token: return {"token", "The token is not kept", false};
    case Loss::hidden_lines: return {"hidden_lines", "Lines on hidden layers left out"};
    case Loss::layer_details:
      return {"layer_details", "Layers that are renamed or dropped, or lose a setting"};
    case Loss::joins: return {"joins", "Paths whose corner style is not kept"};
    case Loss::caps: return {"caps", "Paths whose cap is not kept"};
    case Loss::split_paths: return {"split_paths", "Paths cut where their colour changes"};
    case Loss::negated_y:
      return {"negated_y", "Every y is negated, as the format needs; the picture is the same",
              false};
    case Loss::metadata: return {"metadata", "Titles, descriptions and comments left out"};
    case Loss::names: return {"names", "Ids, classes and labels left out"};
    case Loss::guides: return {"guides", "Guides left out"};
    case Loss::pages: return {"pages", "Pages after the first left out; their lines are kept"};
    case Loss::definitions:
      return {"definitions", "Symbols, blocks and other definitions left out"};
    case Loss::attributes: return {"attributes", "Other attributes left out"};
    case Loss::extended_data: return {"extended_data", "Other programs' data left out"};
    case Loss::settings: return {"settings", "Other programs' settings left out"};
    case Loss::hidden_objects: return {"hidden_objects", "Shapes moved to a layer named Hidden"};
    case Loss::broad_curves:
      return {"broad_curves", "Curves that other programs will show only 2.11 mm wide"};
    case Loss::colors: return {"colors", "Lines whose colour or opacity is only the nearest"};
    case Loss::lights: return {"lights", "Lights left out"};
    case Loss::picture: return {"picture", "The picture under the lines is not kept", false};
    case Loss::looks: return {"looks", "Lines whose thickness, colour or dashes are not kept"};
    case Loss::no_walls: return {"no_walls", "Lines that are no walls left out"};
    case Loss::off_lattice: return {"off_lattice", "Walls off the lattice left out"};
    case Loss::closed_paths: return {"closed_paths", "Open paths whose ends meet, and will close"};
  }
  return {};
}

// Empty for what makes no difference to someone who edits the lines.
constexpr std::string_view kept_wording_of(Loss kind) {
  switch (kind) {
    case Loss::text: return "Pieces of text";
    case Loss::fills: return "Fills and hatches";
    case Loss::outlines: return "Fills with no stroke, shown with an outline";
    case Loss::images: return "Images";
    case Loss::lights: return "Lights, not shown";
    case Loss::dimensions: return "Dimensions and leaders";
    case Loss::markers: return "Lines' arrowheads and markers";
    case Loss::dashes: return "Dash patterns, shown solid or plain";
    case Loss::gradients: return "Lines' gradients, shown in one colour";
    case Loss::stretched_widths: return "Stretched strokes, shown even";
    case Loss::clips: return "Clips and masks, not shown on lines";
    case Loss::clipped: return "Shapes that a clip hides some or all of";
    case Loss::filters: return "Filter effects, not shown on lines";
    case Loss::heights: return "Heights off the plane";
    case Loss::animations: return "Animations and scripts";
    case Loss::unread_styles: return "Style rules that were not understood";
    case Loss::malformed: return "Faulty values";
    case Loss::references: return "References, not followed";
    case Loss::paper_space: return "Objects in paper space, not shown";
    case Loss::pages: return "Pages after the first";
    case Loss::unknown: return "Objects of other kinds, not shown";
    default: return "";
  }
}

}  // namespace

std::string_view name_of(Loss kind) {
  return wording_of(kind).name;
}

void LossReport::add_curve(double tolerance) {
  add(Loss::curves);
  curve_tolerance_ = std::max(curve_tolerance_, tolerance);
}

std::vector<std::string> LossReport::sentences(Unit unit) const {
  std::vector<std::string> all;
  for (const auto& [kind, count] : counts_) {
    const Wording wording = wording_of(kind);
    std::string& sentence = all.emplace_back(wording.sentence);
    if (kind == Loss::curves) {
      sentence += fmt::format(", true to {:.3g} {}", curve_tolerance_,
                              unit == Unit::none ? "units" : name_of(unit));
    }
    if (wording.counted) sentence += fmt::format(": {}", count);
  }
  return all;
}

Severity severity_of(Loss kind) {
  switch (kind) {
    using enum Loss;
    case curves:
    case broad_curves:
    case colors:
    case looks:
    case outlines:
    case dashes:
    case gradients:
    case stretched_widths:
    case blocks:
    case joins:
    case caps:
    case heights:
    case converted_unit:
    case negated_y:
    case hidden_objects: return Severity::approximated;
    case unpainted:
    case clipped:
    case grid:
    case notes:
    case points:
    case metadata:
    case names:
    case guides:
    case definitions:
    case attributes:
    case extended_data:
    case settings: return Severity::unseen;
    default: return Severity::left_out;
  }
}

std::vector<std::string> kept_sentences_of(const LossReport& losses) {
  std::vector<std::string> sentences;
  for (const auto& [kind, count] : losses.counts()) {
    if (const std::string_view words = kept_wording_of(kind); !words.empty())
      sentences.push_back(fmt::format("{}: {}", words, count));
  }
  return sentences;
}

std::vector<std::string> sentences_of(const LossReport& losses, Severity severity, Unit unit) {
  std::vector<std::string> chosen;
  auto entry = losses.counts().begin();
  for (std::string& sentence : losses.sentences(unit)) {
    if (severity_of((entry++)->first) == severity) chosen.push_back(std::move(sentence));
  }
  return chosen;
}

}  // namespace linepick
