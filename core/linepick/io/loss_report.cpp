#include <linepick/io/loss_report.hpp>

#include <algorithm>

#include <fmt/core.h>

#include <linepick/io/loss_wording.hpp>

namespace linepick {
namespace {

struct LossDescription {
  std::string_view name;
  Severity severity = Severity::left_out;
  // A format string. Its arguments are the count, the curves' tolerance and the unit's name.
  std::string_view sentence;
  // The words to use if saves will patch the original file, which then keeps what the reader
  // skipped. They are empty if the loss makes no difference to someone who edits the lines.
  std::string_view when_kept{};
};

// This is a switch so that the compiler reports a kind that has no row.
constexpr LossDescription describe_loss(Loss kind) {
  using enum Severity;
  switch (kind) {
    case Loss::curves:
      return {"curves", approximated,
              "Curves turned into straight lines, true to {1:.3g} {2}: {0}"};
    case Loss::outlines:
      return {"outlines", approximated, "Filled shapes with no stroke, opened as outlines: {}",
              "Fills with no stroke, shown with an outline"};
    case Loss::fills:
      return {"fills", left_out, "Fills and hatches left out: {}", "Fills and hatches"};
    case Loss::text: return {"text", left_out, "Pieces of text left out: {}", "Pieces of text"};
    case Loss::images: return {"images", left_out, "Images left out: {}", "Images"};
    case Loss::dashes:
      return {"dashes", approximated, "Dash patterns made solid or plain: {}",
              "Dash patterns, shown solid or plain"};
    case Loss::markers:
      return {"markers", left_out, "Shapes whose arrowheads or markers were left out: {}",
              "Lines' arrowheads and markers"};
    case Loss::clips:
      return {"clips", left_out, "Clips and masks ignored, so that more may show: {}",
              "Clips and masks, not shown on lines"};
    case Loss::filters:
      return {"filters", left_out, "Filter effects left out: {}",
              "Filter effects, not shown on lines"};
    case Loss::gradients:
      return {"gradients", approximated, "Gradients and patterns made one colour: {}",
              "Lines' gradients, shown in one colour"};
    case Loss::animations:
      return {"animations", left_out, "Animations and scripts left out: {}",
              "Animations and scripts"};
    case Loss::stretched_widths:
      return {"stretched_widths", approximated, "Stretched or tapered strokes made even: {}",
              "Stretched strokes, shown even"};
    case Loss::unpainted: return {"unpainted", unseen, "Shapes that paint nothing left out: {}"};
    case Loss::unread_styles:
      return {"unread_styles", left_out, "Style rules that were not understood: {}",
              "Style rules that were not understood"};
    case Loss::malformed:
      return {"malformed", left_out, "Faulty values skipped, or shapes cut short at one: {}",
              "Faulty values"};
    case Loss::references:
      return {"references", left_out, "References to other files, or to nothing, not followed: {}",
              "References, not followed"};
    case Loss::unknown:
      return {"unknown", left_out, "Objects of other kinds left out: {}",
              "Objects of other kinds, not shown"};
    case Loss::columns: return {"columns", left_out, "Extra columns ignored: {}"};
    case Loss::notes: return {"notes", unseen, "Title and comment rows ignored: {}"};
    case Loss::unknown_walls: return {"unknown_walls", left_out, "Unknown walls left open: {}"};
    case Loss::blocks:
      return {"blocks", approximated, "Blocks and symbols broken up into their lines: {}"};
    case Loss::dimensions:
      return {"dimensions", left_out, "Dimensions and leaders left out: {}",
              "Dimensions and leaders"};
    case Loss::points: return {"points", unseen, "Definition points of dimensions left out: {}"};
    case Loss::paper_space:
      return {"paper_space", left_out, "Objects on paper-space layouts left out: {}",
              "Objects in paper space, not shown"};
    case Loss::heights:
      return {"heights", approximated, "Objects off the plane, flattened onto it: {}",
              "Heights off the plane"};
    case Loss::converted_unit:
      return {"converted_unit", approximated,
              "The numbers are converted to another unit; the size is the same"};
    case Loss::unit: return {"unit", left_out, "The unit is not kept"};
    case Loss::y_axis: return {"y_axis", left_out, "That y points up is not kept"};
    case Loss::page: return {"page", left_out, "The page is not kept"};
    case Loss::token: return {"token", left_out, "The token is not kept"};
    case Loss::hidden_lines:
      return {"hidden_lines", left_out, "Lines on hidden layers left out: {}"};
    case Loss::layer_details:
      return {"layer_details", left_out,
              "Layers that are renamed or dropped, or lose a setting: {}"};
    case Loss::joins: return {"joins", approximated, "Paths whose corner style is not kept: {}"};
    case Loss::closed_paths:
      return {"closed_paths", left_out, "Open paths whose ends meet, and will close: {}"};
    case Loss::caps: return {"caps", approximated, "Paths whose cap is not kept: {}"};
    case Loss::split_paths:
      return {"split_paths", left_out, "Paths cut where their colour changes: {}"};
    case Loss::negated_y:
      return {"negated_y", approximated,
              "Every y is negated, as the format needs; the picture is the same"};
    case Loss::metadata:
      return {"metadata", unseen, "Titles, descriptions and comments left out: {}"};
    case Loss::names: return {"names", unseen, "Ids, classes and labels left out: {}"};
    case Loss::guides: return {"guides", unseen, "Guides left out: {}"};
    case Loss::pages:
      return {"pages", left_out, "Pages after the first left out; their lines are kept: {}",
              "Pages after the first"};
    case Loss::definitions:
      return {"definitions", unseen, "Symbols, blocks and other definitions left out: {}"};
    case Loss::attributes: return {"attributes", unseen, "Other attributes left out: {}"};
    case Loss::extended_data: return {"extended_data", unseen, "Other programs' data left out: {}"};
    case Loss::settings: return {"settings", unseen, "Other programs' settings left out: {}"};
    case Loss::hidden_objects:
      return {"hidden_objects", approximated, "Shapes moved to a layer named Hidden: {}"};
    case Loss::broad_curves:
      return {"broad_curves", approximated,
              "Curves that other programs will show only 2.11 mm wide: {}"};
    case Loss::colors:
      return {"colors", approximated, "Lines whose colour or opacity is only the nearest: {}"};
    case Loss::grid: return {"grid", unseen, "The grid is not kept"};
    case Loss::clipped:
      return {"clipped", unseen, "Shapes cropped to their clips: {}",
              "Shapes that a clip hides some or all of"};
    case Loss::lights: return {"lights", left_out, "Lights left out: {}", "Lights, not shown"};
    case Loss::picture: return {"picture", left_out, "The picture under the lines is not kept"};
    case Loss::looks:
      return {"looks", approximated, "Lines whose thickness, colour or dashes are not kept: {}"};
    case Loss::no_walls: return {"no_walls", left_out, "Lines that are no walls left out: {}"};
    case Loss::off_lattice: return {"off_lattice", left_out, "Walls off the lattice left out: {}"};
    case Loss::groups: return {"groups", unseen, "Groups left out; what is in them is kept: {}"};
    case Loss::split_text:
      return {"split_text", approximated,
              "Texts written as several, one for each line or letter: {}"};
    case Loss::text_looks:
      return {"text_looks", approximated,
              "Texts and dimensions whose crop, gradient, outline or spacing is not kept: {}"};
  }
  return {};
}

}  // namespace

std::string_view name_of(Loss kind) {
  return describe_loss(kind).name;
}

Severity severity_of(Loss kind) {
  return describe_loss(kind).severity;
}

void LossReport::add_curve(double tolerance) {
  add(Loss::curves);
  curve_tolerance_ = std::max(curve_tolerance_, tolerance);
}

std::vector<std::string> LossReport::sentences(Unit unit) const {
  const std::string_view unit_name = unit == Unit::none ? "units" : name_of(unit);
  std::vector<std::string> all;
  all.reserve(counts_.size());
  for (const auto& [kind, count] : counts_) {
    const auto sentence = fmt::runtime(describe_loss(kind).sentence);
    all.push_back(fmt::format(sentence, count, curve_tolerance_, unit_name));
  }
  return all;
}

std::vector<std::string> kept_sentences_of(const LossReport& losses) {
  std::vector<std::string> sentences;
  for (const auto& [kind, count] : losses.counts()) {
    if (const std::string_view words = describe_loss(kind).when_kept; !words.empty())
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
