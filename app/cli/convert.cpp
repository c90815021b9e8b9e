#include <fmt/core.h>

#include <linepick/io/text.hpp>
#include <linepick/platform/signals.hpp>

#include "cli/commands.hpp"
#include "render/offscreen.hpp"
#include "render/snapshot.hpp"

namespace linepick::cli {

int convert(const Arguments& arguments) {
  const std::filesystem::path out = arguments.out;
  const bool to_png = detail::same_ignoring_case(out.extension().string(), ".png");
  const Format* format = format_of(out);
  if (!to_png && (format == nullptr || format->write == nullptr)) {
    throw Error(arguments.out + ": the name must end in .svg, .dxf, .csv or .png");
  }

  const ReadResult read = read_input(arguments);
  if (to_png) {
    if (detail::runs_off_the_page(read.drawing))
      fmt::print(stderr, "{}: What is off the page is cut off\n", arguments.out);
    const OffscreenContext context;
    write_png(out, read.drawing, arguments.size > 0 ? arguments.size : default_png_size);
  } else {
    write_output(arguments, read);
  }
  return 0;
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
