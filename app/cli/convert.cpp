#include <fmt/core.h>

#include <linepick/io/patch/save_in_place.hpp>

#include "cli/interruption.hpp"
#include "cli/output.hpp"

namespace linepick::cli {
namespace {

void write_source(const ParsedArguments& arguments, const ReadWithSource& read) {
  try {
    const LossReport losses = unless_interrupted([&](const Progress& progress) {
      return save_in_place(arguments.out, *read.source, read.drawing, progress);
    });
    print_losses(arguments.out, losses, read.drawing.properties().unit);
  } catch (const CannotSaveInPlace& refusal) {
    throw CannotSaveInPlace(
        fmt::format("{}: the changes cannot be made in it, so nothing is written: {}. With "
                    "--backdrop a fresh SVG gets the lines over the file's text, fills and "
                    "pictures, and with --lines-only any fresh file gets the lines alone",
                    arguments.file, refusal.what()));
  }
}

}  // namespace

int convert(const ParsedArguments& arguments) {
  const OutputTarget target(arguments);
  target.write(read_input(arguments));
  return 0;
}

void write_output(const ParsedArguments& arguments, const ReadWithSource& read) {
  if (can_save_in_place(read.source.get(), read.drawing, arguments.out))
    return write_source(arguments, read);
  std::error_code ignored;
  const bool in_place = std::filesystem::equivalent(arguments.file, arguments.out, ignored);
  if (in_place && !read.losses.empty()) {
    throw Error(arguments.out +
                ": it would lose what was left out or approximated, so it is not overwritten; give "
                "another name");
  }
  // What the format cannot say about a unit that was only just given, the file never held.
  const bool only_if_whole =
      in_place &&
      (arguments.unit.empty() || read_file(arguments.file).drawing.properties().unit != Unit::none);
  const LossReport losses = unless_interrupted([&](const Progress& progress) {
    return write_file(arguments.out, read.drawing, {only_if_whole, progress});
  });
  print_losses(arguments.out, losses, read.drawing.properties().unit);
  if (only_if_whole && !losses.empty())
    throw Error(arguments.out +
                ": it would lose that, so it is not overwritten; give another name");
}

}  // namespace linepick::cli
