#include <linepick/plot/machine/plot_files.hpp>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/io/dxf/dxf.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

std::string as_part_of_a_file_name(std::string_view name) {
  return plain_name(name, 60, [](char32_t c) { return c == '-' || c >= 0xA1; });
}

constexpr std::size_t most_listed = 8;

// HPGL has no names, so this is all that says which pen goes where.
std::string list_of_pens(const Plot& plot, const Machine& machine) {
  const std::vector<std::size_t> numbers = pen_numbers(plot.drawing, plot.pens, machine);
  std::string list;
  for (std::size_t i = 0; i < std::min(plot.pens.size(), most_listed); ++i) {
    const PenWork& pen = plot.pens[i];
    list += fmt::format("{} {} is #{:06x} of {}", i == 0 ? "Pen" : ",", numbers[i],
                        rgb_of(pen.color), excerpt(plot.drawing.layer(pen.layer).name));
  }
  if (plot.pens.size() > most_listed)
    list += fmt::format(", and there are {} in all", plot.pens.size());
  return list;
}

// Empty if there are none.
std::string list_of_layers_left_out(const Drawing& drawing, std::span<const LayerId> exported) {
  std::string list;
  for (std::size_t count = 0; const LayerId layer : shown_layers(drawing)) {
    if (is_output(drawing, layer) || std::ranges::binary_search(exported, layer)) continue;
    if (++count > most_listed) return list + " and more";
    list += (list.empty() ? "Layers that are not sent to the machine: " : ", ") +
            excerpt(drawing.layer(layer).name);
  }
  return list;
}

// Hairlines, since a cutter's software may take a wide polyline for an area.
Drawing build_cut_drawing(const Plot& plot, std::span<const LayerId> layers,
                          const Transform& frame) {
  Drawing cut =
      drawing_of_layers(plot.drawing, layers, {.unit = Unit::mm, .y_up = true}, [&](Line& line) {
        line = transformed(std::move(line), frame, Unit::mm);
        line.segment.style = {.width = 0, .color = faded(line.segment.style.color, 255)};
        line.stroke = {};
      });
  // Whatever is in the file is meant for the machine, and its program needs none of our notes.
  Edit edit{.name = "", .properties = cut.properties()};
  change_setup(edit, cut).unit_evidence = {};
  for (Layer& layer : edit.properties->layers) layer.output.reset();
  cut.exchange(edit);
  return cut;
}

}  // namespace

std::vector<LayerFile> one_file_a_layer(const Drawing& drawing, const LayerFile& all) {
  std::vector<LayerFile> files;
  const std::size_t digits = std::to_string(all.layers.size()).size();
  for (const LayerId layer : all.layers) {
    const std::string name = fmt::format(
        "{}-{:0{}}-{}{}", all.path.stem().string(), files.size() + 1, digits,
        as_part_of_a_file_name(drawing.layer(layer).name), all.path.extension().string());
    files.push_back({all.path.parent_path() / name, {layer}});
  }
  return files;
}

std::vector<std::string> export_for(const Machine& machine, const Drawing& drawing,
                                    std::span<const LayerFile> files, const Progress& progress) {
  std::vector<LayerId> layers;
  for (const LayerFile& file : files) std::ranges::copy(file.layers, std::back_inserter(layers));
  const Plot plot = plot_of(drawing, layers, files.size() > 1);
  const BedPlacement placement = check_machine_can_take(plot, machine, files.size() > 1);

  std::vector<std::string> notes;
  if (plot.pens.size() > 1 && files.size() == 1 && !is_a_dxf(machine))
    notes.push_back(list_of_pens(plot, machine));
  if (std::string left_out = list_of_layers_left_out(drawing, layers); !left_out.empty())
    notes.push_back(std::move(left_out));
  const auto& page = drawing.properties().page;
  if (!page)
    notes.emplace_back("There is no page, so the origin is at the lines' bottom left corner");
  if (page && distance(placement.frame.origin, plot.frame.origin) > rounding_in_mm) {
    notes.emplace_back("Some lines are off the page, so all are moved to positive coordinates");
  } else if (page && !placement.is_within(page->size * plot.frame.x_axis.x)) {
    notes.emplace_back(is_a_dxf(machine)
                           ? "Some lines are off the page; Crop cuts them off"
                           : "Some lines are up to 1 mm off the page; Crop cuts them off");
  }

  for (const LayerFile& file : files) {
    const PlotProgram program{plot.drawing, pens_on(plot, file.layers), placement.frame, machine};
    const LossReport losses = write_file_with(file.path, {false, progress}, [&](Output& out) {
      if (!is_a_dxf(machine)) {
        machine.language == Language::gcode ? write_gcode(program, out) : write_hpgl(program, out);
        return LossReport();
      }
      const Drawing lines = build_cut_drawing(plot, file.layers, placement.frame);
      return machine.language == Language::dxf ? write_dxf(lines, out) : write_dxf_r12(lines, out);
    });
    for (std::string& sentence : losses.sentences(Unit::mm)) {
      if (std::ranges::count(notes, sentence) == 0) notes.push_back(std::move(sentence));
    }
  }
  return notes;
}

}  // namespace linepick::plot
