#include "cli/output.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include <linepick/editor/quantities/quantity.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/objects/objects.hpp>
#include <linepick/platform/desktop/signals.hpp>
#include <linepick/platform/desktop/user_folders.hpp>
#include <linepick/plot/machine/languages.hpp>

#include "cli/input.hpp"
#include "render/export_image.hpp"
#include "render/offscreen.hpp"

namespace linepick::cli {
namespace {

// Calls `write` with a progress callback that throws if a signal such as Ctrl+C has come. So a
// signal stops the writing, and ends the program only after the temporary file has been removed.
template <class Write>
auto unless_interrupted(const Write& write) {
  const HeldSignals signals;
  return write([&](double /*fraction*/) {
    if (signals.is_any_pending()) throw Error("interrupted");
  });
}

Image render_offscreen(const Drawing& drawing, const ImageRequest& request) {
  const OffscreenContext context;
  return render_image(drawing, request);
}

// A map is a file for a virtual tabletop, which has a picture and a grid of squares.
bool has_map_size_options(const ParsedArguments& arguments) {
  return !arguments.square.empty() || arguments.pixels_per_square > 0;
}

std::string name_formats_of_kind(FormatKind kind) {
  return list_in_words(export_formats_of_kind({kind}), &Format::with_article);
}

// Returns null if the output's name is not that of any format.
const ExportFormat* parse_format(const ParsedArguments& arguments) {
  if (arguments.dxf_version.empty()) return export_format_of(arguments.out);
  const std::string typed = to_lower(arguments.dxf_version);
  const std::string version = typed.starts_with('r') ? typed : 'r' + typed;
  FormatList known = export_formats_where([](const Format& one) { return !one.version.empty(); });
  std::ranges::sort(known, {}, &Format::version);
  if (std::ranges::count(known, version, &Format::version) == 0)
    throw Error(fmt::format("--dxf-version: {} is not {}", excerpt(typed),
                            list_in_words(known, &Format::version)));
  if (const ExportFormat* const format = export_format_of(arguments.out, version)) return format;
  throw Error("--dxf-version: it is only for " + list_in_words(known, &Format::with_article));
}

// `format` may be null. Returns nothing if the output is not for a machine.
std::optional<plot::Machine> parse_machine(const ParsedArguments& arguments, const Format* format) {
  if (arguments.machine.empty()) {
    if (format == nullptr || format->kind != FormatKind::machine_code) return std::nullopt;
    return plot::default_machine_for(*plot::language_of(*format));
  }
  plot::Machine machine =
      plot::machine_named(arguments.machine, plot::machines_folder(config_folder()));
  const Format& own_format = machine.language->format;
  if (format == nullptr || !own_format.is_written_to(arguments.out))
    throw Error(fmt::format("{}: for {}, the name must end in {}", arguments.out, machine.name,
                            fmt::join(writable_extensions({&own_format}), " or ")));
  if (!arguments.dxf_version.empty()) machine.language = plot::language_of(*format);
  return machine;
}

[[noreturn]] void refuse_name(const std::string& path) {
  const FormatList usual = export_formats_where(
      [](const Format& format) { return format.kind != FormatKind::machine_code; });
  const FormatList for_machines = export_formats_of_kind({FormatKind::machine_code});
  throw Error(fmt::format("{}: the name must end in {}, or for a plotter in {}", path,
                          list_in_words(usual, &Format::extension),
                          list_in_words(for_machines, &Format::extension)));
}

// Parses the options whose meaning depends on the drawing's layers or unit.
void parse_drawing_options(const ParsedArguments& arguments, const Drawing& drawing,
                           ExportOptions& options) {
  const Unit unit = drawing.properties().unit;
  if (arguments.layer) {
    options.layers = find_layers_to_export(drawing, *arguments.layer, options.machine.has_value());
    if (options.layers->empty())
      throw Error("--layer: " + excerpt(*arguments.layer) + " has no lines");
  }
  if (!arguments.size.empty() && options.format.kind == FormatKind::picture)
    options.png_size =
        with_error_prefix("--size", [&] { return parse_png_size(arguments.size, unit); });
  if (!arguments.square.empty())
    options.map_size.square = with_error_prefix(arguments.out + ": --square", [&] {
      return require_positive_length(arguments.square, unit);
    });
}

void print_export_result(const ExportResult& result, Unit unit) {
  const std::string path = result.path.string();
  if (result.cuts_off_lines) fmt::print(stderr, "{}: What is off the page is cut off\n", path);
  if (result.lacks_underlay)
    fmt::print(stderr, "{}: The picture under the lines is left out, without --backdrop\n", path);
  print_losses(path, result.losses, unit);
  if (!result.is_written)
    throw Error(path + ": it would lose that, so it is not overwritten; give another name");
}

void write_export(const ParsedArguments& arguments, const ReadWithSource& read,
                  ExportOptions options) {
  options.input = {.path = arguments.file,
                   .was_read_whole = read.losses.empty(),
                   .was_given_a_unit = !arguments.unit.empty()};
  const auto run_now = [&](const ExportTask& task) {
    print_export_result(unless_interrupted(task), read.drawing.properties().unit);
  };
  const auto files = export_drawing(read.drawing, read.source, options, render_offscreen, run_now);
  if (!options.one_file_a_layer) return;
  for (const plot::LayerFile& file : files) fmt::print("{}\n", file.path.string());
}

void write_in_place(const ParsedArguments& arguments, const ReadWithSource& read) {
  try {
    const LossReport losses = unless_interrupted([&](const Progress& progress) {
      return save_in_place(arguments.out, *read.source, read.drawing, progress);
    });
    print_losses(arguments.out, losses, read.drawing.properties().unit);
  } catch (const CannotSaveInPlace& refusal) {
    throw CannotSaveInPlace(
        fmt::format("{}: the changes cannot be made in it, so nothing is written: {}. With "
                    "--backdrop a fresh SVG gets all that linepick shows of it, "
                    "and with --lines-only any fresh file gets the lines alone",
                    arguments.file, refusal.what()));
  }
}

LossReport only_notices_of(const LossReport& losses) {
  LossReport notices;
  for (const std::string& notice : losses.notices()) notices.add_notice(notice);
  return notices;
}

// Returns what the drawing loses when only its lines are written.
LossReport losses_without_objects(const Drawing& drawing) {
  LossReport losses;
  if (!has_shapes(drawing)) return losses;
  losses.add(Loss::fills, count_fills(drawing));
  add_lost_content(drawing, drawing.paint_order(), losses);
  for_each_run(drawing, drawing.paint_order(), [&](std::span<const SegmentId> run) {
    const Object& shape = object_of(drawing, run.front());
    if (is_boundary(drawing, run.front())) return;
    if (shape.markers) losses.add(Loss::markers);
    if (shape.stroke_gradient) losses.add(Loss::gradients);
  });
  return losses;
}

}  // namespace

OutputTarget::OutputTarget(const ParsedArguments& arguments, SameFormat same_format)
    : arguments_(arguments), same_format_(same_format) {
  const ExportFormat* const format = parse_format(arguments);
  std::optional<plot::Machine> machine = parse_machine(arguments, format);
  if (format == nullptr) refuse_name(arguments.out);
  options_ = {.path = arguments.out,
              .format = *format,
              .names_a_version = !arguments.dxf_version.empty(),
              .one_file_a_layer = arguments.each_layer,
              .machine = std::move(machine),
              .with_underlay = arguments.backdrop,
              .with_grid = arguments.grid,
              .map_size = {.pixels = arguments.pixels_per_square}};
  check_options_suit_format();
}

void OutputTarget::check_options_suit_format() const {
  if (arguments_.backdrop && !options_.format.takes_underlay()) {
    FormatList able = export_formats_where(&ExportFormat::takes_underlay);
    // Pictures are named first, as they are the option's main use.
    std::ranges::stable_partition(
        able, [](const Format* one) { return one->kind == FormatKind::picture; });
    throw Error("--backdrop: it is only for " + list_in_words(able, &Format::with_article));
  }
  if (arguments_.grid && format().kind != FormatKind::picture)
    throw Error("--grid: it is only for " + name_formats_of_kind(FormatKind::picture));
  if (has_map_size_options(arguments_) && format().kind != FormatKind::map)
    throw Error("--square and --pixels-per-square are only for " +
                name_formats_of_kind(FormatKind::map));
  if (arguments_.backdrop && (arguments_.layer || arguments_.each_layer))
    throw Error("--backdrop: it cannot be had with --layer or --each-layer");
}

bool OutputTarget::may_save_in_place() const {
  return same_format_ == SameFormat::saved_in_place && !arguments_.lines_only &&
         !asks_for_an_export(arguments_) && format_of(arguments_.file) == format_of(arguments_.out);
}

bool OutputTarget::saves_in_place(const ReadWithSource& read) const {
  return may_save_in_place() && can_save_in_place(read.source.get(), read.drawing, arguments_.out);
}

ReadWithSource OutputTarget::read() const {
  const bool may_patch = !takes_only_lines() && !arguments_.layer && !arguments_.each_layer &&
                         format_of(arguments_.file) == format_of(arguments_.out);
  ReadWithSource read = read_objects(arguments_, may_patch);
  const bool is_patched =
      saves_in_place(read) || copies_the_source(read.drawing, read.source.get(), options_);
  if (!is_patched) read.source.reset();
  // What the reader left out is no loss if it reaches the output by way of the source.
  finish_reading(arguments_, is_patched ? only_notices_of(read.losses) : read.losses, read.drawing);
  return read;
}

void OutputTarget::write(ReadWithSource read) const {
  if (saves_in_place(read)) return write_in_place(arguments_, read);
  if (takes_only_lines()) {
    LossReport dropped = losses_without_objects(read.drawing);
    if (options_.machine && dropped.count(Loss::text) > 0)
      dropped.add_notice(std::string(plot::advice_on_text));
    print_losses(arguments_.file, dropped, read.drawing.properties().unit);
    for (const auto& [kind, count] : dropped.counts()) read.losses.add(kind, count);
    read.drawing = lines_only(std::move(read.drawing));
  }
  ExportOptions options = options_;
  parse_drawing_options(arguments_, read.drawing, options);
  write_export(arguments_, read, std::move(options));
}

bool asks_for_an_export(const ParsedArguments& arguments) {
  if (!arguments.machine.empty() || arguments.layer || arguments.each_layer ||
      !arguments.dxf_version.empty() || has_map_size_options(arguments))
    return true;
  const ExportFormat* const format = export_format_of(arguments.out);
  return format != nullptr &&
         (format->kind == FormatKind::machine_code || (arguments.backdrop && format->is_native));
}

}  // namespace linepick::cli
