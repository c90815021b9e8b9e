#include <linepick/plot/machine/plot_files.hpp>

#include <linepick/edit/arranging/copying.hpp>
#include <linepick/io/formats.hpp>
#include <linepick/io/text/text.hpp>
#include <linepick/model/layers.hpp>
#include <linepick/model/lines.hpp>
#include <linepick/model/objects/frames.hpp>
#include <linepick/model/setup/setup.hpp>
#include <linepick/plot/machine/checking.hpp>
#include <linepick/plot/machine/languages.hpp>

namespace linepick::plot {
namespace {

// A note names at most this many pens or layers.
constexpr std::size_t most_listed = 8;

// An HPGL file has no names in it, so only this note tells the user which pen to load where.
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

// Lists the visible layers that are marked as not for the machine. It is empty if there are none.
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

bool has_text_on(const Drawing& drawing, std::span<const LayerId> layers) {
  return has_content(drawing) && std::ranges::any_of(drawing.paint_order(), [&](SegmentId id) {
           const Content* const content = content_of(drawing, id);
           return content != nullptr && content->text &&
                  std::ranges::find(layers, drawing[id].layer) != layers.end();
         });
}

// Returns the layers in the machine's coordinates, as solid hairlines: a cutter's software may take
// a wide polyline for an area to fill.
Drawing build_cut_drawing(const Plot& plot, std::span<const LayerId> layers,
                          const Transform& frame) {
  Drawing cut =
      drawing_of_layers(plot.drawing, layers, {.unit = Unit::mm, .y_up = true}, [&](Line& line) {
        line = transformed(std::move(line), frame, Unit::mm);
        line.segment.style = {.width = 0, .color = with_alpha(line.segment.style.color, 255)};
        line.stroke = {};
      });
  // These settings would be written as linepick's own data, which the cutter has no use for.
  Edit edit{.name = "", .properties = cut.properties()};
  change_setup(edit, cut).unit_evidence = {};
  for (Layer& layer : edit.properties->layers) layer.output.reset();
  cut.exchange(edit);
  return cut;
}

}  // namespace

std::vector<std::string> write_plot_files(const Machine& machine, const Drawing& drawing,
                                          std::span<const LayerFile> files,
                                          const Progress& progress) {
  std::vector<LayerId> layers;
  for (const LayerFile& file : files) std::ranges::copy(file.layers, std::back_inserter(layers));
  const bool one_file_a_layer = files.size() > 1;
  const Plot plot = plot_of(drawing, layers, one_file_a_layer);
  const BedPlacement placement = check_machine_can_take(plot, machine, one_file_a_layer);

  const Language& language = *machine.language;
  std::vector<std::string> notes;
  if (plot.pens.size() > 1 && files.size() == 1 && language.drives_the_machine())
    notes.push_back(list_of_pens(plot, machine));
  if (std::string left_out = list_of_layers_left_out(plot.drawing, layers); !left_out.empty())
    notes.push_back(std::move(left_out));
  if (has_text_on(drawing, layers)) notes.emplace_back(advice_on_text);
  const auto& page = drawing.properties().page;
  if (!page)
    notes.emplace_back("There is no page, so the origin is at the lines' bottom left corner");
  if (page && distance(placement.frame.origin, plot.frame.origin) > rounding_in_mm) {
    notes.emplace_back("Some lines are off the page, so all are moved to positive coordinates");
  } else if (page && !placement.is_within(page->size * plot.mm_per_unit())) {
    notes.emplace_back(language.drives_the_machine()
                           ? "Some lines are up to 1 mm off the page; Crop cuts them off"
                           : "Some lines are off the page; Crop cuts them off");
  }

  for (const LayerFile& file : files) {
    const LossReport losses = write_file_with(file.path, {.progress = progress}, [&](Output& out) {
      if (!language.drives_the_machine())
        return language.format.write(build_cut_drawing(plot, file.layers, placement.frame), out);
      language.write_program({plot.drawing, pens_on(plot, file.layers), placement.frame, machine},
                             out);
      return LossReport();
    });
    for (std::string& sentence : losses.sentences(Unit::mm)) {
      if (std::ranges::count(notes, sentence) == 0) notes.push_back(std::move(sentence));
    }
  }
  return notes;
}

}  // namespace linepick::plot
