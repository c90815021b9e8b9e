#include <linepick/editor/export/export.hpp>

#include <set>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/editor/workspace/layer_names.hpp>
#include <linepick/io/patch/save_in_place.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/platform/disk.hpp>
#include <linepick/plot/plot.hpp>

namespace linepick {

namespace fs = std::filesystem;

namespace {

std::vector<plot::LayerFile> split_by_layer(const Drawing& drawing, const plot::LayerFile& all) {
  if (all.layers.empty()) throw Error("no visible layer has any lines");
  const std::size_t digits = std::to_string(all.layers.size()).size();
  std::vector<plot::LayerFile> files;
  for (const LayerId layer : all.layers) {
    // The name is cut to about 60 bytes. It may keep hyphens and characters beyond ASCII.
    const std::string safe_name = sanitize_name(drawing.layer(layer).name, 60,
                                                [](char32_t c) { return c == '-' || c >= 0xA1; });
    const std::string name =
        fmt::format("{}-{:0{}}-{}{}", all.path.stem().string(), files.size() + 1, digits, safe_name,
                    all.path.extension().string());
    files.push_back({all.path.parent_path() / name, {layer}});
  }
  return files;
}

bool chooses_layers(const ExportOptions& options) {
  return options.layers || options.one_file_a_layer;
}

bool is_a_plain_copy(const ExportOptions& options) {
  return options.format.paint == nullptr && !options.names_a_version && !options.machine &&
         !options.with_underlay && !chooses_layers(options);
}

// Applies the part of the overwriting rule that can be decided before anything is written.
void check_may_replace_input(const ExportOptions& options, const fs::path& path) {
  const auto refuse = [&](std::string_view why) {
    throw WouldReplaceInput(
        fmt::format("{}: {}, so it is not overwritten; give another name", path.string(), why));
  };
  // A tabletop map's file may hold things, such as lights, that are not read into the drawing.
  if (options.format.kind == FormatKind::map && options.format.paint != nullptr)
    refuse("a fresh map would lack what was not read of it");
  if (!is_a_plain_copy(options)) refuse("an export may not hold all that it does");
  if (!options.input.was_read_whole && !options.input.may_lose_content)
    refuse("it would lose what was left out or approximated");
}

// Whether the input may be replaced only if the writer reports no loss. The exception is a file
// that had no unit until the user gave it one. Any loss then comes from that unit, which the file
// never held.
bool must_be_written_whole(const InputFile& input) {
  return !input.may_lose_content &&
         (!input.was_given_a_unit || read_file(input.path).drawing.properties().unit != Unit::none);
}

FileWriter prepare_writer(const Drawing& drawing, const ExportOptions& options,
                          const RenderImage& render_image) {
  const ExportFormat& format = options.format;
  if (format.paint != nullptr) return format.paint(drawing, options, render_image);
  return [drawing, format](Output& out) { return write_as(format, drawing, out); };
}

// Returns nothing, and writes nothing, if the changes cannot be made in it.
std::optional<LossReport> try_to_patch(const fs::path& path, const Source& source,
                                       const Drawing& drawing, const Progress& progress) {
  try {
    return save_in_place(path, source, drawing, progress);
  } catch (const CannotSaveInPlace&) {
    return std::nullopt;
  }
}

ExportTask prepare_file(const fs::path& path, const Drawing& drawing, const SharedSource& source,
                        const ExportOptions& options, const RenderImage& render_image) {
  const FileWriter writer =
      with_file_in_errors(path, [&] { return prepare_writer(drawing, options, render_image); });
  const bool only_if_whole =
      is_same_file(options.input.path, path) && must_be_written_whole(options.input);
  const bool is_a_picture = options.format.kind == FormatKind::picture;
  const bool cuts_off_lines = is_a_picture && runs_off_the_page(drawing);
  const bool lacks_underlay = is_a_picture && drawing.setup().underlay && !options.with_underlay;
  const bool patches = copies_the_source(drawing, source.get(), options);
  return [=](const Progress& progress) {
    if (const auto losses = patches ? try_to_patch(path, *source, drawing, progress) : std::nullopt)
      return ExportResult{path, *losses};
    LossReport losses = write_file_with(path, {only_if_whole, progress}, writer);
    if (patches && !source->map.items.empty())
      losses.add_notice(
          "The changes cannot be made in a copy, so what linepick cannot show is left out");
    const bool is_written = !only_if_whole || losses.empty();
    return ExportResult{path, losses, is_written, cuts_off_lines, lacks_underlay};
  };
}

ExportTask prepare_plot(const std::vector<plot::LayerFile>& files, const Drawing& drawing,
                        const ExportOptions& options) {
  return
      [files, drawing, path = options.path, machine = *options.machine](const Progress& progress) {
        ExportResult result{path};
        for (std::string& note : plot::write_plot_files(machine, drawing, files, progress))
          result.losses.add_notice(std::move(note));
        return result;
      };
}

}  // namespace

bool copies_the_source(const Drawing& drawing, const Source* source, const ExportOptions& options) {
  return source != nullptr && (has_content(source->drawing) || !source->map.items.empty()) &&
         !options.names_a_version && !options.machine && !chooses_layers(options) &&
         can_save_in_place(source, drawing, options.path);
}

std::vector<plot::LayerFile> export_drawing(const Drawing& drawing, const SharedSource& source,
                                            const ExportOptions& options,
                                            const RenderImage& render_image,
                                            const std::function<void(const ExportTask&)>& run) {
  std::vector<plot::LayerFile> files = list_export_files(drawing, options);
  for (const plot::LayerFile& file : files) {
    if (is_same_file(options.input.path, file.path)) check_may_replace_input(options, file.path);
  }
  if (options.machine) {
    run(prepare_plot(files, drawing, options));
  } else if (chooses_layers(options)) {
    for (const auto& [path, layers] : files) {
      const Drawing part = drawing_of_layers(drawing, layers, drawing.properties());
      run(prepare_file(path, part, nullptr, options, render_image));
    }
  } else {
    run(prepare_file(options.path, drawing, source, options, render_image));
  }
  return files;
}

std::vector<plot::LayerFile> list_export_files(const Drawing& drawing,
                                               const ExportOptions& options) {
  const auto usual_layers = options.machine ? plot::layers_to_plot : plot::shown_layers;
  plot::LayerFile all{options.path, options.layers ? *options.layers : usual_layers(drawing)};
  if (!options.format.holds.fills && options.format.paint == nullptr)
    std::erase_if(all.layers, [&](LayerId layer) { return !plot::has_lines(drawing, layer); });
  return options.one_file_a_layer ? split_by_layer(drawing, all) : std::vector{all};
}

std::vector<LayerId> find_layers_to_export(const Drawing& drawing, std::string_view name,
                                           bool is_for_a_machine) {
  std::set<LayerId> layers;
  for (const LayerId named : layers_named(drawing, name)) {
    const auto end = static_cast<LayerId>(end_of_sublayers(drawing, named));
    for (LayerId id = named; id < end; ++id) {
      const bool is_hidden = !drawing.layer(id).visible && drawing.layer(named).visible;
      const bool is_kept_back =
          is_for_a_machine && !is_output(drawing, id) && is_output(drawing, named);
      const bool has_content =
          is_for_a_machine ? plot::has_lines(drawing, id) : drawing.layer_range(id).size() > 0;
      if (!is_hidden && !is_kept_back && has_content) layers.insert(id);
    }
  }
  return {layers.begin(), layers.end()};
}

}  // namespace linepick
