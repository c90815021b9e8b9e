#include "cli/input.hpp"

#include <fmt/core.h>

#include <linepick/edit/setup/unit_and_page.hpp>
#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/importing/true_size.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/model/editing/document.hpp>
#include <linepick/model/limits.hpp>
#include <linepick/model/setup/setup.hpp>

#include "cli/output.hpp"

namespace linepick::cli {
namespace {

void print_notices(const std::string& file, const LossReport& losses) {
  for (const std::string& notice : losses.notices()) fmt::print(stderr, "{}: {}\n", file, notice);
}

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

ReadWithSource read_input(const ParsedArguments& arguments, OtherContent other) {
  const bool may_save_in_place = other == OtherContent::saved_in_place && !arguments.lines_only &&
                                 !asks_for_an_export(arguments) &&
                                 format_of(arguments.file) == format_of(arguments.out);
  const ReadOptions options = parse_read_options(arguments);
  ReadWithSource read = may_save_in_place || arguments.backdrop
                            ? read_source(arguments.file, options)
                            : ReadWithSource{read_file(arguments.file, options), nullptr};
  // What the reader left out is no loss if it reaches the output by way of the source.
  if (can_save_in_place(read.source.get(), read.drawing, arguments.out) ||
      (arguments.backdrop && read.source)) {
    print_notices(arguments.file, read.losses);
  } else {
    print_losses(arguments.file, read.losses, read.drawing.properties().unit);
  }
  print_advice_on_size(arguments.file, read.drawing);
  if (!arguments.pitch.empty())
    read.drawing = with_error_prefix(
        "--pitch", [&] { return scale_to_pitch(std::move(read.drawing), arguments.pitch); });
  return read;
}

void print_losses(const std::string& file, const LossReport& losses, Unit unit) {
  for (const std::string& sentence : losses.sentences(unit))
    fmt::print(stderr, "{}: {}\n", file, sentence);
  print_notices(file, losses);
}

}  // namespace linepick::cli
