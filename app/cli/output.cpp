#include "cli/output.hpp"

#include <set>

#include <fmt/ranges.h>

#include <linepick/backdrop/raster/codecs.hpp>
#include <linepick/backdrop/whole_drawing.hpp>
#include <linepick/edit/arranging/copying.hpp>
#include <linepick/editor/export/map_export.hpp>
#include <linepick/editor/export/png_export.hpp>
#include <linepick/editor/layer_names.hpp>
#include <linepick/editor/quantity.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/desktop/user_folders.hpp>
#include <linepick/platform/disk.hpp>

#include "cli/interruption.hpp"
#include "render/export_image.hpp"
#include "render/offscreen.hpp"

namespace linepick::cli {
namespace {

namespace fs = std::filesystem;

bool ends_in(const fs::path& path, std::string_view extension) {
  return same_ignoring_case(path.extension().string(), extension);
}

// With their sublayers. One that is hidden, or is not for the machine, comes only if the layer that
// was named is so too.
std::vector<LayerId> layers_meant_by(const Drawing& drawing, const std::string& name,
                                     bool is_for_a_machine) {
  const std::vector<Layer>& all = drawing.properties().layers;
  std::set<LayerId> layers;
  for (const LayerId named : layers_named(drawing, name)) {
    const auto end = static_cast<LayerId>(end_of_sublayers(drawing, named));
    for (LayerId id = named; id < end; ++id) {
      const bool is_kept_back =
          is_for_a_machine && !is_output(drawing, id) && is_output(drawing, named);
      if ((all[id].visible || !all[named].visible) && !is_kept_back &&
          drawing.layer_range(id).size() > 0)
        layers.insert(id);
    }
  }
  if (layers.empty()) throw Error("--layer: " + excerpt(name) + " has no lines");
  return {layers.begin(), layers.end()};
}

bool sizes_a_map(const ParsedArguments& arguments) {
  return !arguments.square.empty() || arguments.pixels_per_square > 0;
}

void write_png(const ParsedArguments& arguments, const fs::path& path, const Drawing& drawing,
               const Source* source) {
  PngOptions choices{{}, arguments.backdrop, arguments.grid};
  if (!arguments.size.empty())
    choices.size = with_error_prefix(
        "--size", [&] { return parse_png_size(arguments.size, drawing.properties().unit); });
  if (runs_off_the_page(drawing))
    fmt::print(stderr, "{}: What is off the page is cut off\n", path.string());
  if (drawing.setup().underlay && !arguments.backdrop)
    fmt::print(stderr, "{}: The picture under the lines is left out, without --backdrop\n",
               path.string());
  const OffscreenContext context;
  with_file_in_errors(path, [&] {
    const std::string bytes = encode_png(
        render_image(drawing, image_request_for(drawing, source, choices)), choices.size.dpi);
    const HeldSignals until_it_is_written;
    write_bytes(path, bytes);
  });
}

MapExport painted_map(const ParsedArguments& arguments, const Drawing& drawing,
                      const Source* source) {
  const double square =
      arguments.square.empty() ? usual_square_of(drawing) : with_error_prefix("--square", [&] {
        return typed_above_zero(arguments.square, drawing.properties().unit);
      });
  MapExport map(drawing, {square, arguments.pixels_per_square});
  const auto offscreen = [](const Drawing& shown, const ImageRequest& request) {
    const OffscreenContext context;
    return render_image(shown, request);
  };
  map.paint(offscreen, source);
  return map;
}

}  // namespace

bool is_an_export(const ParsedArguments& arguments) {
  return !arguments.machine.empty() || arguments.layer || arguments.each_layer ||
         !arguments.dxf_version.empty() || sizes_a_map(arguments) ||
         (arguments.backdrop && ends_in(arguments.out, ".svg")) ||
         plot::usual_machine_for(arguments.out) != nullptr;
}

OutputTarget::OutputTarget(const ParsedArguments& arguments) : arguments_(arguments) {
  if (const std::string version = to_lower(arguments.dxf_version); !version.empty()) {
    is_r12_ = version == "r12" || version == "12";
    if (!is_r12_ && version != "r2007" && version != "2007")
      throw Error("--dxf-version: " + excerpt(version) + " is not r12 or r2007");
    if (!ends_in(arguments.out, ".dxf")) throw Error("--dxf-version: it is only for a DXF");
  }
  choose_machine();
  const Format* format = format_of(arguments.out);
  const bool is_a_png = ends_in(arguments.out, ".png");
  if (!machine_ && !is_a_png && (format == nullptr || format->write == nullptr))
    throw Error(arguments.out +
                ": the name must end in .svg, .dxf, .csv, .maze, .dd2vtt or .png, or for a plotter "
                "in .gcode or .hpgl");
  if (arguments.backdrop && !is_a_png && !is_a_map(arguments.out) &&
      !ends_in(arguments.out, ".svg"))
    throw Error("--backdrop: it is only for a PNG, an SVG or a map");
  if (arguments.grid && !is_a_png) throw Error("--grid: it is only for a PNG");
  if (sizes_a_map(arguments) && !is_a_map(arguments.out))
    throw Error("--square and --pixels-per-square are only for a map");
  if (arguments.backdrop && (!arguments.flatten.empty() || arguments.layer || arguments.each_layer))
    throw Error("--backdrop: it cannot be had with --flatten, --layer or --each-layer");
}

void OutputTarget::choose_machine() {
  if (arguments_.machine.empty()) {
    if (const plot::Machine* const usual = plot::usual_machine_for(arguments_.out))
      machine_ = *usual;
    return;
  }
  machine_ = plot::machine_named(arguments_.machine, plot::machines_folder(config_folder()));
  const auto extensions = extensions_of(machine_->language);
  if (std::ranges::none_of(extensions, [this](auto one) { return ends_in(arguments_.out, one); }))
    throw Error(fmt::format("{}: for {}, the name must end in {}", arguments_.out, machine_->name,
                            fmt::join(extensions, " or ")));
  if (!arguments_.dxf_version.empty())
    machine_->language = is_r12_ ? plot::Language::dxf_r12 : plot::Language::dxf;
}

std::vector<plot::LayerFile> OutputTarget::portions_of(const Drawing& drawing) const {
  const auto usual_layers = machine_ ? plot::layers_to_plot : plot::shown_layers;
  const plot::LayerFile all{arguments_.out,
                            arguments_.layer
                                ? layers_meant_by(drawing, *arguments_.layer, machine_.has_value())
                                : usual_layers(drawing)};
  if (arguments_.each_layer && all.layers.empty()) throw Error("no visible layer has any lines");
  std::vector<plot::LayerFile> portions =
      arguments_.each_layer ? plot::one_file_a_layer(drawing, all) : std::vector{all};
  for (std::error_code ignored; const plot::LayerFile& portion : portions) {
    if (fs::equivalent(arguments_.file, portion.path, ignored))
      throw Error(
          portion.path.string() +
          ": an export may not hold all that it does, so it is not overwritten; give another name");
  }
  return portions;
}

void OutputTarget::write_afresh(const fs::path& path, const Drawing& drawing,
                                const Source* source) const {
  if (ends_in(path, ".png")) return write_png(arguments_, path, drawing, source);
  std::optional<MapExport> map;
  if (is_a_map(path))
    map = with_file_in_errors(path, [&] { return painted_map(arguments_, drawing, source); });
  const auto write_format = is_r12_ ? write_dxf_r12 : format_of(path)->write;
  const LossReport losses = unless_interrupted([&](const Progress& progress) {
    return write_file_with(path, {false, progress}, [&](Output& out) {
      if (map) return map->write(out);
      return arguments_.backdrop ? write_svg_with_backdrop(drawing, source, out)
                                 : write_format(drawing, out);
    });
  });
  print_losses(path, losses, drawing.properties().unit);
}

void OutputTarget::write(const ReadWithSource& read) const {
  const Drawing& drawing = read.drawing;
  const bool is_a_new_map =
      is_a_map(arguments_.out) && !can_save_in_place(read.source.get(), drawing, arguments_.out);
  if (std::error_code ignored;
      is_a_new_map && fs::equivalent(arguments_.file, arguments_.out, ignored))
    throw Error(arguments_.out +
                ": a fresh map would lack what was not read of it, so it is not overwritten; give "
                "another name");
  if (!is_an_export(arguments_) && !is_a_new_map) {
    if (ends_in(arguments_.out, ".png"))
      return write_afresh(arguments_.out, drawing, read.source.get());
    return write_output(arguments_, read);
  }

  const std::vector<plot::LayerFile> portions = portions_of(drawing);
  if (machine_) {
    const auto notes = unless_interrupted([&](const Progress& progress) {
      return plot::export_for(*machine_, drawing, portions, progress);
    });
    for (const std::string& note : notes) fmt::print(stderr, "{}: {}\n", arguments_.out, note);
  } else if (arguments_.layer || arguments_.each_layer) {
    for (const auto& [path, layers] : portions)
      write_afresh(path, drawing_of_layers(drawing, layers, drawing.properties()), nullptr);
  } else {
    write_afresh(arguments_.out, drawing, read.source.get());
  }
  if (!arguments_.each_layer) return;
  for (const plot::LayerFile& portion : portions) fmt::print("{}\n", portion.path.string());
}

}  // namespace linepick::cli
