#include <fmt/core.h>

#include <linepick/io/hand_back.hpp>
#include <linepick/io/text.hpp>
#include <linepick/platform/desktop/signals.hpp>

#include "cli/commands.hpp"
#include "render/offscreen.hpp"
#include "render/snapshot.hpp"

namespace linepick::cli {
namespace {

bool is_png(const std::filesystem::path& path) {
  return detail::same_ignoring_case(path.extension().string(), ".png");
}

// A signal stops the writing, and ends the program only once the draft has been cleared away.
template <class Write>
LossReport unless_interrupted(Write write) {
  const HeldSignals signals;
  return write([&](double /*fraction*/) {
    if (signals.any_waits()) throw Error("interrupted");
  });
}

void write_source(const Arguments& arguments, const ReadWithSource& read) {
  try {
    const LossReport losses = unless_interrupted([&](const Progress& progress) {
      return hand_back(arguments.out, *read.source, read.drawing, progress);
    });
    report(arguments.out, losses, read.drawing.properties().unit);
  } catch (const CannotHandBack& refusal) {
    throw CannotHandBack(
        fmt::format("{}: the changes cannot be made in it, so nothing is written: {}. With "
                    "--lines-only a fresh file gets the lines alone",
                    arguments.file, refusal.what()));
  }
}

}  // namespace

int convert(const Arguments& arguments) {
  check_output_name(arguments);
  write_drawing_or_picture(arguments, read_input(arguments));
  return 0;
}

void check_output_name(const Arguments& arguments) {
  const Format* format = format_of(arguments.out);
  if (!is_png(arguments.out) && (format == nullptr || format->write == nullptr))
    throw Error(arguments.out + ": the name must end in .svg, .dxf, .csv or .png");
  if (arguments.backdrop && !is_png(arguments.out)) throw Error("--backdrop: it is only for a PNG");
  if (arguments.backdrop && !arguments.flatten.empty())
    throw Error("--backdrop: it cannot be had with --flatten");
}

void write_drawing_or_picture(const Arguments& arguments, const ReadWithSource& read) {
  if (!is_png(arguments.out)) return write_output(arguments, read);
  if (detail::runs_off_the_page(read.drawing))
    fmt::print(stderr, "{}: What is off the page is cut off\n", arguments.out);
  const OffscreenContext context;
  write_png(arguments.out, read.drawing, arguments.size > 0 ? arguments.size : default_png_size,
            read.source.get());
}

void write_output(const Arguments& arguments, const ReadWithSource& read) {
  if (can_hand_back(read.source.get(), read.drawing, arguments.out))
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
  report(arguments.out, losses, read.drawing.properties().unit);
  if (only_if_whole && !losses.empty())
    throw Error(arguments.out +
                ": it would lose that, so it is not overwritten; give another name");
}

}  // namespace linepick::cli
