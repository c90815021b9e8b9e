#include "cli/input.hpp"

#include <fmt/core.h>

#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/text/installed_fonts.hpp>

namespace linepick::cli {
namespace {

void print_advice_on_size(const std::string& file, const Drawing& drawing) {
  const UnitEvidence& evidence = drawing.setup().unit_evidence;
  if (evidence.certain) return;
  if (evidence.dpi && evidence.dpi != 96)
    fmt::print(stderr, "{}: If that is wrong, give --dpi; browsers count 96\n", file);
  if (format_of(file)->has_unreliable_unit && !units_to_ask_about(drawing).empty())
    fmt::print(stderr, "{}: Give --unit to say what its numbers are in\n", file);
}

// Scales a maze so that its cells have the width that was typed.
Drawing scale_to_pitch(Drawing drawing, std::string_view typed) {
  const double pitch = require_non_negative_length(typed, drawing.properties().unit);
  check_number(pitch);
  Edit scaling = set_unit_and_page(drawing, scaling_for_pitch(drawing, pitch));
  Document scaled(std::move(drawing));
  scaled.submit(std::move(scaling));
  return scaled.drawing();
}

}  // namespace

ReadResult read_lines(const ParsedArguments& arguments) {
  ReadResult read = read_file(arguments.file, parse_read_options(arguments));
  finish_reading(arguments, read.losses, read.drawing);
  return read;
}

ReadWithSource read_objects(const ParsedArguments& arguments, bool keeps_source) {
  ReadOptions options = parse_read_options(arguments);
  options.objects = true;
  options.shaper = &installed_fonts();
  return keeps_source ? read_source(arguments.file, options)
                      : ReadWithSource{read_file(arguments.file, options), nullptr};
}

void finish_reading(const ParsedArguments& arguments, const LossReport& losses, Drawing& drawing) {
  print_losses(arguments.file, losses, drawing.properties().unit);
  print_advice_on_size(arguments.file, drawing);
  if (!arguments.pitch.empty())
    drawing = with_error_prefix(
        "--pitch", [&] { return scale_to_pitch(std::move(drawing), arguments.pitch); });
}

void print_losses(const std::string& file, const LossReport& losses, Unit unit) {
  for (const std::string& sentence : losses.sentences(unit))
    fmt::print(stderr, "{}: {}\n", file, sentence);
  for (const std::string& notice : losses.notices()) fmt::print(stderr, "{}: {}\n", file, notice);
}

}  // namespace linepick::cli
