#include <fmt/core.h>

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
}

void write_drawing_or_picture(const Arguments& arguments, const ReadResult& read) {
  if (!is_png(arguments.out)) return write_output(arguments, read);
  if (detail::runs_off_the_page(read.drawing))
    fmt::print(stderr, "{}: What is off the page is cut off\n", arguments.out);
  const OffscreenContext context;
  write_png(arguments.out, read.drawing, arguments.size > 0 ? arguments.size : default_png_size);
}

void write_output(const Arguments& arguments, const ReadResult& read) {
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
  const LossReport losses = [&] {
    // A signal stops the writing, and ends the program only once the draft has been cleared away.
    const HeldSignals signals;
    const auto stop_if_told = [&](double) {
      if (signals.any_waits()) throw Error("interrupted");
    };
    return write_file(arguments.out, read.drawing, {only_if_whole, stop_if_told});
  }();
  report(arguments.out, losses, read.drawing.properties().unit);
  if (only_if_whole && !losses.empty())
    throw Error(arguments.out +
                ": it would lose that, so it is not overwritten; give another name");
}

}  // namespace linepick::cli
